import type { Move } from '../rules/move.ts';
import type { Position } from '../rules/position.ts';
import { checkWin } from './check.ts';
import { decide, shorten } from './search.ts';
import { positionsAlong, turningPoint } from './turning-point.ts';
import type { Verdict, WinnablePoint } from './verdict.ts';

const HINT_WIDTH = 48;
const LOOK_BACK_BUDGET = 1_000_000;

function hintLine(position: Position, win: readonly Move[]): readonly Move[] {
  const moves = shorten(position, win, HINT_WIDTH);
  checkWin(position, moves);
  return moves;
}

/** A short win from here, soon enough for someone who is waiting. */
export function hint(position: Position, budget?: number): Verdict {
  const { result } = decide(position, budget);
  return result.verdict === 'solved' ? { verdict: 'solved', moves: hintLine(position, result.moves) } : result;
}

/** The latest position of the line, later than `known` moves in, that a bounded search wins. -1 includes the start. */
export function lastWinnable(start: Position, moves: readonly Move[], known: number): WinnablePoint | null {
  const positions = positionsAlong(start, moves);
  return shortened(positions, turningPoint(positions, known, LOOK_BACK_BUDGET).winnable);
}

/** As `lastWinnable`, if `budget` states settle it beyond doubt. */
export function surelyLastWinnable(
  start: Position,
  moves: readonly Move[],
  known: number,
  budget: number,
): { winnable: WinnablePoint | null } | null {
  const positions = positionsAlong(start, moves);
  const { winnable, lostBy } = turningPoint(positions, known, budget, 0);
  const isSettled = (winnable?.played ?? known) + 1 >= (lostBy ?? positions.length);
  return isSettled ? { winnable: shortened(positions, winnable) } : null;
}

function shortened(positions: readonly Position[], winnable: WinnablePoint | null): WinnablePoint | null {
  return winnable && { played: winnable.played, moves: hintLine(positions[winnable.played], winnable.moves) };
}
