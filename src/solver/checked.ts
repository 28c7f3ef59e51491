import { winsFrom } from '../rules/line.ts';
import type { Move } from '../rules/move.ts';
import type { Position } from '../rules/position.ts';

/** Every line leaves the solver through here, so that a fault in the packed rules can never reach a player. */
export function checked(position: Position, moves: readonly Move[]): readonly Move[] {
  if (!winsFrom(position, moves)) throw new Error('The solver found a line that does not win under the rules');
  return moves;
}
