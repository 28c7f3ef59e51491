import type { MoveRequest } from './move.ts';
import type { Position } from './position.ts';
import { ok, type Result } from './result.ts';
import { playMove, type Step } from './step.ts';

export const MAX_GAME_MOVES = 2000;

/** The moves of a game, and how many of them are on the board. Those after the cursor are what Redo would play. */
export interface Line {
  readonly start: Position;
  readonly steps: readonly Step[];
  readonly cursor: number;
}

/** A swap plays a move in place of the last one. */
export type Edit =
  | { readonly do: 'move' | 'swap'; readonly move: MoveRequest }
  | { readonly do: 'undo' | 'redo'; readonly count: number }
  | { readonly do: 'restart' };

export function playedSteps({ steps, cursor }: Line): Step[] {
  return steps.slice(0, cursor);
}

export function lastStep({ steps, cursor }: Line): Step | undefined {
  return steps[cursor - 1];
}

export function positionOf(line: Line): Position {
  return lastStep(line)?.after ?? line.start;
}

/** The server and the page both change a game by this alone. Going back keeps the line, and a move drops the rest of it. */
export function applyEdit({ start, steps, cursor }: Line, edit: Edit): Result<Line> {
  const at = (moves: number): Line => ({ start, steps, cursor: Math.min(Math.max(moves, 0), steps.length) });
  switch (edit.do) {
    case 'undo':
      return ok(at(cursor - edit.count));
    case 'redo':
      return ok(at(cursor + edit.count));
    case 'restart':
      return ok(at(0));
    case 'move':
    case 'swap': {
      const before = at(edit.do === 'swap' ? cursor - 1 : cursor);
      const step = playMove(positionOf(before), edit.move);
      return step.ok ? ok({ start, steps: [...playedSteps(before), step.value], cursor: before.cursor + 1 }) : step;
    }
  }
}
