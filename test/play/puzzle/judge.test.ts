import { expect, test } from 'vitest';
import { stateAfter } from '../../../src/play/puzzle/judge.ts';
import { LAST_DEAL } from '../../../src/rules/deal.ts';
import { sharesAnEnding } from '../../../src/rules/likeness.ts';
import { legalMoves } from '../../../src/rules/move.ts';
import { isWon, positionKey } from '../../../src/rules/position.ts';
import { applyMove } from '../../../src/rules/step.ts';
import { puzzlesFrom } from '../../../src/solver/puzzle/make.ts';
import { stageKey, winsWithin } from '../../../src/solver/puzzle/short-win.ts';
import { STARTERS } from '../../support/puzzles.ts';

const WINS = STARTERS.filter(({ goal }) => goal.kind === 'win');

/** Every legal move from every position that a player can reach, whichever cell or column it fills. */
function misjudged({ start, goal }): string[] {
  const [known, seen, wrong] = [new Map(), new Set(), []];
  const lines = [[]];
  for (const line of lines) {
    const position = line.at(-1)?.after ?? start;
    for (const step of legalMoves(position).map((move) => applyMove(position, move))) {
      const left = goal.moves - line.length - 1;
      const searched = isWon(step.after) ? 'solved' : winsWithin(step.after, left, known) ? 'open' : 'missed';
      if (stateAfter(goal, [...line, step]) !== searched) wrong.push(positionKey(step.after));
      if (searched === 'open' && seen.size < seen.add(stageKey(step.after, left)).size) lines.push([...line, step]);
    }
  }
  return wrong;
}

test('a stored verdict is that of the search', () => {
  expect(WINS.slice(0, 12).flatMap(misjudged)).toEqual([]);
});

test('so it is in every starter, and in new puzzles', { tags: ['slow'] }, () => {
  const made = Array.from({ length: 40 }, (_, index) => puzzlesFrom(LAST_DEAL + 1 + index, 'win')).flat();
  expect(made.length).toBeGreaterThan(20);
  expect([...WINS, ...made].flatMap(misjudged)).toEqual([]);
});

test('an ending is seldom taken for that of another deal', () => {
  const alike = WINS.slice(0, 10).flatMap((one) =>
    STARTERS.filter((other) => other !== one && sharesAnEnding(other.start, one.start)),
  );
  expect(alike.length).toBeLessThan(0.01 * 10 * STARTERS.length);
});
