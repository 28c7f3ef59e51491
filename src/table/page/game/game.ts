import { formatLine, parseLine } from '../../../notation/line.ts';
import { applyEdit, type Line } from '../../../rules/edit.ts';
import { playLine } from '../../../rules/line.ts';
import type { Position } from '../../../rules/position.ts';
import { unwrap } from '../../../rules/result.ts';
import type { Step } from '../../../rules/step.ts';
import type { Snapshot } from '../../protocol.ts';
import type { TableEdit } from '../../server/game.ts';

/** The game as the server last gave it, and as the page shows it after the edits that the server has yet to confirm. */
export interface Game extends Line {
  readonly saved: Snapshot;
  readonly unsent: readonly TableEdit[];
}

export function stepsOf(start: Position, moves: string): Step[] {
  return unwrap(playLine(start, parseLine(moves)));
}

export function gameFrom(saved: Snapshot, unsent: readonly TableEdit[] = []): Game {
  const { start, moves, cursor } = saved;
  return unsent.reduce(withEdit, { saved, unsent: [], start, steps: stepsOf(start, moves), cursor });
}

/** A move must be legal. */
export function withEdit(game: Game, edit: TableEdit): Game {
  return { ...game, ...unwrap(applyEdit(game, edit)), unsent: [...game.unsent, edit] };
}

/**
 * Takes in the server's word. Each edit raises the revision by one, so the revision says how many of ours went in,
 * even if their answer was lost. Null if the snapshot is not what those edits lead to: the game has moved on.
 */
export function confirmed(game: Game, saved: Snapshot): Game | null {
  const count = saved.revision - game.saved.revision;
  if (saved.id !== game.saved.id || count < 0 || count > game.unsent.length) return null;
  const expected = count === game.unsent.length ? game : gameFrom(game.saved, game.unsent.slice(0, count));
  if (expected.cursor !== saved.cursor || formatLine(expected.steps) !== saved.moves) return null;
  const unsent = game.unsent.slice(count);
  // A quick player may have played on from the move that ended a puzzle.
  const ranOn = saved.puzzle && saved.puzzle.state !== 'open' && unsent[0]?.do === 'move';
  return ranOn ? gameFrom(saved) : { ...game, saved, unsent };
}

/** Only the server judges a puzzle, so there is no word on moves that it has yet to confirm. */
export function judgedPuzzle({ saved, unsent }: Game): Snapshot['puzzle'] {
  return unsent.length === 0 ? saved.puzzle : undefined;
}

export function isOverPuzzle(game: Game): boolean {
  return (judgedPuzzle(game)?.state ?? 'open') !== 'open';
}
