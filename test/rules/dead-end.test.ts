import { expect, test } from 'vitest';
import { parseLine } from '../../src/notation/line.ts';
import { unorderedKey } from '../../src/rules/choices.ts';
import { isDeadEnd } from '../../src/rules/dead-end.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import { endOf, playLine } from '../../src/rules/line.ts';
import { legalMoves } from '../../src/rules/move.ts';
import { cardsHome, type Position } from '../../src/rules/position.ts';
import { unwrap } from '../../src/rules/result.ts';
import { VARIANTS } from '../../src/rules/ruleset.ts';
import { applyMove } from '../../src/rules/step.ts';
import { randomLine, seededPick, sketch } from '../support/games.ts';

/** How many positions can be reached. Infinity beyond `most`, or if a card can be brought home. */
function reach(start: Position, most: number): number {
  const reached = new Map([[unorderedKey(start), start]]);
  for (const position of reached.values()) {
    for (const move of legalMoves(position)) {
      const { after } = applyMove(position, move);
      if (cardsHome(after) > cardsHome(start) || reached.set(unorderedKey(after), after).size > most) return Infinity;
    }
  }
  return reached.size;
}

test('deal 28 comes to a loop, and was not a dead end a move before', () => {
  const steps = unwrap(playLine(numberedDeal(28), parseLine('2a 5c 6d 2b d6 24 bd db 1d')));
  expect(legalMoves(steps[8].after)).not.toEqual([]);
  expect(steps.map(({ after }) => isDeadEnd(after))).toEqual([...Array(8).fill(false), true]);
});

test('a loop of several cards is a dead end, unless one of its positions leads out', () => {
  const columns = ['QS JH', 'QC', '9S 8H', '9C', '5H 4S', '5D', '2C', '2S'];
  expect(isDeadEnd(sketch({ columns, cells: '' }))).toBe(true);
  expect(isDeadEnd(sketch({ columns, cells: 'KD KH' }))).toBe(true);
  // The four leaves its five, which goes home.
  expect(isDeadEnd(sketch({ columns, cells: '', home: '4H' }))).toBe(false);
});

test("a free cell is no way out where every card can only go there and back, as in Baker's Game", () => {
  const columns = ['KC QC', 'KD QD', 'KH QH', 'KS QS', '9C 8C', '9D 8D', '9H 8H', '9S 8S'];
  expect(isDeadEnd(sketch({ columns, cells: '-', variant: 'baker' }))).toBe(true);
  expect(isDeadEnd(sketch({ columns: columns.with(0, 'KC 5C'), cells: '-', variant: 'baker' }))).toBe(false);
});

test('in careless games every small closed set is a dead end, and nothing else that leads anywhere', () => {
  const sizes = new Set<number>();
  for (let number = 1; number <= 150; number++) {
    const start = numberedDeal(number, { cells: number % 5, variant: VARIANTS[number % 2] });
    const steps = randomLine(start, 10, seededPick(number));
    for (const position of [endOf(start, steps.slice(0, -2)), endOf(start, steps)]) {
      if (isDeadEnd(position)) sizes.add(reach(position, 64));
      else expect(reach(position, 8)).toBe(Infinity);
    }
  }
  expect([...sizes]).toEqual(expect.arrayContaining([1, 2, 3, 4]));
  expect(sizes).not.toContain(Infinity);
});
