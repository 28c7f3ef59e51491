import type { Move } from '../rules/move.ts';
import type { Position } from '../rules/position.ts';
import { applyMove } from '../rules/step.ts';
import { decide, FULL_BUDGET } from './search.ts';
import type { Verdict, WinnablePoint } from './verdict.ts';

/** Even when the budget is spent, each step of a bisection gets this many states. */
const LEAST_BUDGET = 50_000;

interface TurningPoint {
  /** The latest position that was won. */
  readonly winnable: WinnablePoint | null;
  /** The fewest moves that were proved to leave no win. */
  readonly lostBy: number | null;
}

/** The position before each move, and the one after the last. */
export function positionsAlong(start: Position, moves: readonly Move[]): Position[] {
  const positions = [start];
  for (const move of moves) positions.push(applyMove(positions[positions.length - 1], move).after);
  return positions;
}

/**
 * Finds where a line stops being winnable, looking only after `known` moves. Every position before a winnable one is
 * winnable and every one after a lost one is lost, so bisection will do.
 */
export function turningPoint(
  positions: readonly Position[],
  known: number,
  budget: number,
  leastBudget = LEAST_BUDGET,
): TurningPoint {
  let winnable: WinnablePoint | null = null;
  let lostBy: number | null = null;
  let lastUnproved = known;
  let left = budget;

  const probe = (played: number): Verdict['verdict'] => {
    const { result, states } = decide(positions[played], Math.min(FULL_BUDGET, Math.max(leastBudget, left >> 1)));
    left -= states;
    if (result.verdict === 'solved') winnable = { played, moves: result.moves };
    if (result.verdict === 'impossible') lostBy = played;
    else lastUnproved = Math.max(lastUnproved, played);
    return result.verdict;
  };

  const last = positions.length - 1;
  if (last > known && probe(last) !== 'solved') {
    bisect(known, last, (played) => probe(played) === 'solved');
    if (lostBy !== null) bisect(lastUnproved, lostBy, (played) => probe(played) !== 'impossible');
  }
  return { winnable, lostBy };
}

/** Closes in on where `holds` turns false, between `low`, where it is true, and `high`, where it is not. */
function bisect(low: number, high: number, holds: (index: number) => boolean): void {
  if (high - low <= 1) return;
  const middle = (low + high) >> 1;
  if (holds(middle)) bisect(middle, high, holds);
  else bisect(low, middle, holds);
}
