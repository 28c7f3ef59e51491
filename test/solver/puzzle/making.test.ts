import { expect, test } from 'vitest';
import { BAND_SIZE, BANDS, fits } from '../../../src/play/puzzle/pool.ts';
import { realMoves } from '../../../src/rules/choices.ts';
import { LAST_DEAL, numberedDeal } from '../../../src/rules/deal.ts';
import { isWon } from '../../../src/rules/position.ts';
import { applyMove } from '../../../src/rules/step.ts';
import { HIGHEST_OBVIOUS, obviousTap } from '../../../src/solver/puzzle/estimate.ts';
import { puzzlesFrom } from '../../../src/solver/puzzle/make.ts';
import { proveOnlyMove, proveWin } from '../../../src/solver/puzzle/prove.ts';
import { faultIn } from '../../../tools/puzzles/exhaustive.ts';
import { ONLY_MOVE, STARTERS, WIN_IN_2, WIN_IN_3 } from '../../support/puzzles.ts';

const isShort = ({ goal }) => goal.kind === 'only' || goal.moves <= 3;

test('what the generator makes passes an exhaustive search', { tags: ['slow'] }, () => {
  const made = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].flatMap((deal) => puzzlesFrom(LAST_DEAL + deal, 'win')).filter(isShort);
  expect(made.length).toBeGreaterThan(2);
  expect([...made, proveOnlyMove(ONLY_MOVE.start)].map(faultIn).filter(Boolean)).toEqual([]);
});

test('every starter passes an exhaustive search, up to Win in 4', { tags: ['slow'] }, () => {
  const checked = STARTERS.filter((puzzle) => isShort(puzzle) || puzzle.goal.moves === 4);
  expect(checked.length).toBeGreaterThan(30);
  expect(checked.map(faultIn).filter(Boolean)).toEqual([]);
});

test('the exhaustive search finds fault with puzzles that are not what they claim', () => {
  const { start, line } = WIN_IN_2;
  const toCell = { from: 'b', to: 'a', count: 1 };
  expect(faultIn({ ...WIN_IN_2, line: line.slice(0, 1) })).toBe('its line does not win');
  expect(faultIn({ start, goal: { kind: 'win', moves: 3 }, line: [toCell, ...line] })).toBe(
    'another first move wins in time',
  );
  expect(faultIn({ start, goal: { kind: 'win', moves: 3 }, line: [line[0], toCell, line[1]] })).not.toBeNull();
  const only = { kind: 'only', right: [line[0]], choices: realMoves(start).length };
  expect(faultIn({ start, goal: only, line })).toBe('another move keeps the game winnable');
});

test('a position is no puzzle if its win is out of reach or too short, or if a loss is not proved', () => {
  expect(proveWin(WIN_IN_3.start).goal).toEqual(WIN_IN_3.goal);
  expect(proveWin(numberedDeal(1))).toBeNull();
  expect(proveWin(applyMove(WIN_IN_2.start, WIN_IN_2.line[0]).after)).toBeNull();
  expect(proveOnlyMove(WIN_IN_2.start)).toBeNull();
  const deepest = STARTERS.filter(({ goal }) => goal.kind === 'only').sort((a, b) => b.estimate - a.estimate)[0];
  expect(proveOnlyMove(deepest.start).goal).toEqual(deepest.goal);
  expect(proveOnlyMove(deepest.start, 1)).toBeNull();
});

test('the starters fill every band, and obvious taps solve only the lowest rated', () => {
  for (const band of BANDS) expect(STARTERS.filter((puzzle) => fits(band, puzzle))).toHaveLength(BAND_SIZE);
  for (const { start, goal, estimate } of STARTERS.filter(({ goal }) => goal.kind === 'win')) {
    let position = start;
    for (let taps = 0; taps < goal.moves; taps++) position = obviousTap(position)?.after ?? position;
    expect(isWon(position)).toBe(estimate <= HIGHEST_OBVIOUS);
  }
});
