import { formatLine } from '../notation/line.ts';
import { endOf, playLine } from '../rules/line.ts';
import type { Move } from '../rules/move.ts';
import { isWon, type Position } from '../rules/position.ts';
import type { Step } from '../rules/step.ts';
import { refereedWin } from './referee.ts';

// Every line is replayed here before it leaves the solver, so that a fault in the packed rules never reaches a player.

export function checkWin(position: Position, moves: readonly Move[]): Step[] {
  const steps = playLine(position, moves);
  if (steps.ok && isWon(endOf(position, steps.value))) return steps.value;
  throw new Error(`The solver's line does not win: ${steps.ok ? 'cards are left' : JSON.stringify(steps)}`);
}

/** Checks a win several times faster, and writes it out. A line that the referee refuses goes to the rules for the reason. */
export function checkWinQuickly(position: Position, moves: readonly Move[]): string {
  return refereedWin(position, moves) ?? formatLine(checkWin(position, moves));
}
