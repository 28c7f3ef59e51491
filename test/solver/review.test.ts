import { describe, expect, test } from 'vitest';
import { numberedDeal } from '../../src/rules/deal.ts';
import { endOf, winsFrom } from '../../src/rules/line.ts';
import { type Move, sameMove } from '../../src/rules/move.ts';
import type { Position } from '../../src/rules/position.ts';
import { VARIANTS } from '../../src/rules/ruleset.ts';
import type { Step } from '../../src/rules/step.ts';
import { hint, lastWinnable } from '../../src/solver/hint.ts';
import { review } from '../../src/solver/review.ts';
import { decide, shorten } from '../../src/solver/search.ts';
import { positionsAlong, turningPoint } from '../../src/solver/turning-point.ts';
import type { WinnablePoint } from '../../src/solver/verdict.ts';
import { randomLine, seededPick } from '../support/games.ts';
import { canBeWon, tightEndgame } from './exhaustive.ts';

/** Games that begin winnable and end lost. The solver only picks those that are small enough to judge quickly. */
function* lostGames(count: number) {
  const pick = seededPick(6);
  for (let made = 0; made < count; ) {
    const start = tightEndgame(pick, { cells: pick(5), variant: VARIANTS[pick(2)] }, 5);
    if (decide(start, 100).result.verdict !== 'solved') continue;
    const steps = randomLine(start, 8, pick);
    if (decide(endOf(start, steps), 20).result.verdict !== 'impossible') continue;
    made++;
    yield { start, steps, moves: steps.map(({ move }) => move) };
  }
}

/** Only one move of a game has a win before it and, by exhaustive search, none after it. */
function expectLosingMove(steps: readonly Step[], { played, moves }: WinnablePoint): void {
  expect(winsFrom(steps[played].before, moves)).toBe(true);
  expect(canBeWon(steps[played].after)).toBe(false);
}

function win(position: Position): readonly Move[] {
  const result = hint(position);
  if (result.verdict !== 'solved') throw new Error(`The verdict is ${result.verdict}`);
  return result.moves;
}

const move = (from: Move['from'], to: Move['to']): Move => ({ from, to, count: 1 });

/** A deal's last moves, where a review is quick. */
function ending(deal: number, moves: number): Position {
  const start = numberedDeal(deal);
  return positionsAlong(start, win(start)).at(-1 - moves) ?? start;
}

describe('a lost game', () => {
  test('is lost at the move that an exhaustive search names, in 200 games', { tags: 'slow' }, () => {
    const losingMoves = new Set<number>();
    for (const { start, steps, moves } of lostGames(200)) {
      const { finding, movesNeeded } = review(start, moves, []);
      if (finding.kind !== 'lost') throw new Error(`The game is ${finding.kind}`);
      expectLosingMove(steps, finding.lastWinnable);
      const losing = finding.lastWinnable.played;
      expect(movesNeeded.indexOf(null)).toBe(losing + 1);
      expect(movesNeeded).toHaveLength(moves.length + 1);
      losingMoves.add(losing);
    }
    expect(losingMoves.size).toBeGreaterThan(4);
  });

  test('has a last winnable position, unless that one is already known', () => {
    for (const { start, steps, moves } of lostGames(10)) {
      const winnable = lastWinnable(start, moves, -1);
      if (!winnable) throw new Error('The start can be won');
      expectLosingMove(steps, winnable);
      expect(lastWinnable(start, moves, winnable.played)).toBeNull();
    }
  });

  test('is not blamed on the player when the deal could never be won', () => {
    const start = numberedDeal(1, { cells: 1, variant: 'freecell' });
    expect(review(start, [move('1', 'a')], [])).toEqual({
      movesNeeded: [null, null],
      mistakes: [],
      finding: { kind: 'never-winnable' },
    });
  });

  test('is not called lost when the budget is too small for a proof', () => {
    expect(turningPoint([numberedDeal(11982)], -1, 0)).toEqual({ winnable: null, lostBy: null });
  });
});

describe('a game that is not lost', () => {
  test('blames the wasted moves, most costly first, and reports its progress', () => {
    const start = ending(1, 10);
    const wasted = randomLine(start, 14, seededPick(2));
    const moves = [...wasted.map((step) => step.move), ...win(endOf(start, wasted))];
    const shares: number[] = [];
    const { finding, movesNeeded } = review(start, moves, [], (share) => shares.push(share));
    if (finding.kind !== 'won') throw new Error(`The game is ${finding.kind}`);

    const costs = moves.map((_, index) => Number(movesNeeded[index + 1]) + 1 - Number(movesNeeded[index]));
    expect(Math.min(...costs)).toBe(0);
    expect(movesNeeded.at(-1)).toBe(0);
    expect(finding.costliest.map(({ cost }) => cost)).toEqual(costs.toSorted((a, b) => b - a).slice(0, 3));
    expect(finding.costliest).toHaveLength(3);
    for (const { index, cost, better } of finding.costliest) {
      expect(cost).toBe(costs[index]);
      expect(sameMove(better, moves[index])).toBe(false);
    }
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(new Set(shares).size).toBeGreaterThan(10);
    expect(shares.at(-1)).toBe(1);
  });

  test('never blames the given solution, even when it is played through other cells', () => {
    const start = numberedDeal(1);
    const solution = shorten(start, win(start), 2500);
    const mirror = (place: string) => ({ a: 'd', b: 'c', c: 'b', d: 'a' })[place] ?? place;
    const moves = solution.slice(0, 6).map(({ from, to, count }) => ({ from: mirror(from), to: mirror(to), count }));
    expect(review(start, moves as Move[], solution)).toEqual({
      movesNeeded: Array.from({ length: 7 }, (_, played) => solution.length - played),
      mistakes: [],
      finding: { kind: 'winnable', costliest: [] },
    });
  });

  test('blames a move for no more than itself where the best line still wins after it', () => {
    // The ace would have gone home by itself, but a search from there alone finds a win three moves longer.
    const { mistakes } = review(numberedDeal(600336), [move('7', 'h')], []);
    expect(mistakes).toMatchObject([{ index: 0, cost: 1, reason: { kind: 'goesByItself' } }]);
  });

  test('ignores a given solution that does not win', () => {
    const start = ending(3, 8);
    expect(review(start, [], [move('1', '1')])).toEqual(review(start, [], []));
  });
});
