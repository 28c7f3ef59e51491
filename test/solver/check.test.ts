import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatLine } from '../../src/notation/line.ts';
import { endOf, playLine } from '../../src/rules/line.ts';
import { CELLS, COLUMNS, HOME } from '../../src/rules/place.ts';
import { isWon } from '../../src/rules/position.ts';
import { checkWinQuickly, lineIfWon } from '../../src/solver/check.ts';
import { decide } from '../../src/solver/search.ts';
import { anyPosition, seededPick } from '../support/games.ts';

const SOURCES = [...COLUMNS, ...CELLS];

function byTheRules(position, moves): string | null {
  const steps = playLine(position, moves);
  return steps.ok && isWon(endOf(position, steps.value)) ? formatLine(steps.value) : null;
}

/** The win itself, and near misses of it. Some of those still win. */
function casesFrom(position, moves, pick) {
  const { ruleset, cells } = position;
  const altered = (change) => {
    const index = pick(moves.length);
    return [position, moves.toSpliced(index, 1, ...change(moves[index]))];
  };
  const changes = [
    () => [],
    (move) => [move, move],
    (move) => [{ ...move, from: SOURCES[pick(12)] }],
    (move) => [{ ...move, to: [...SOURCES, HOME][pick(13)] }],
    (move) => [{ ...move, count: 1 + pick(5) }],
    // There and back, which only an illegal move can spoil.
    (move) => {
      const [from, to, count] = [SOURCES[pick(12)], SOURCES[pick(12)], 1 + pick(3)];
      return [{ from, to, count }, { from: to, to: from, count }, move];
    },
  ];
  const cramped = { ...position, ruleset: { ...ruleset, cells: cells.length - 1 }, cells: cells.slice(0, -1) };
  return [
    [position, moves],
    [{ ...position, ruleset: { ...ruleset, variant: ruleset.variant === 'baker' ? 'freecell' : 'baker' } }, moves],
    ...(cells.at(-1) === null ? [[cramped, moves]] : []),
    ...changes.flatMap((change) => Array.from({ length: 4 }, () => altered(change))),
  ];
}

test('the quick check accepts exactly the lines that win by the rules, and writes them as the rules do', () => {
  const seen = { wins: 0, refused: 0 };
  const pick = seededPick(17);
  const property = fc.property(anyPosition, (start) => {
    const { result } = decide(start, 2000);
    if (result.verdict !== 'solved' || result.moves.length === 0) return;
    for (const [position, moves] of casesFrom(start, result.moves, pick)) {
      const line = byTheRules(position, moves);
      expect(lineIfWon(position, moves)).toBe(line);
      seen[line === null ? 'refused' : 'wins']++;
    }
  });
  fc.assert(property, { seed: 17, numRuns: 400 });
  expect(Math.min(seen.wins, seen.refused)).toBeGreaterThan(500);
});

test('a quick check throws on a line that leaves cards behind', () => {
  const [position] = fc.sample(anyPosition, { seed: 17, numRuns: 1 });
  expect(() => checkWinQuickly(position, [])).toThrow('cards are left');
});
