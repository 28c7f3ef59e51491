import { formatLine, parseLine } from '../../../notation/line.ts';
import { endOf, playLine } from '../../../rules/line.ts';
import type { Position } from '../../../rules/position.ts';
import { unwrap } from '../../../rules/result.ts';
import { playMove, type Step } from '../../../rules/step.ts';
import type { Snapshot } from '../../protocol.ts';
import type { Edit } from '../../requests.ts';

interface Line {
  /** With what Redo would play. */
  readonly steps: readonly Step[];
  readonly cursor: number;
}

/** The game as the server last gave it, and as the page shows it after the edits that the server has yet to confirm. */
export interface Game extends Line {
  readonly saved: Snapshot;
  readonly unsent: readonly Edit[];
}

export function stepsOf(start: Position, moves: string): Step[] {
  return unwrap(playLine(start, parseLine(moves)));
}

export function gameFrom(saved: Snapshot, unsent: readonly Edit[] = []): Game {
  return unsent.reduce(withEdit, { saved, unsent: [], steps: stepsOf(saved.start, saved.moves), cursor: saved.cursor });
}

/** The same object for as long as the line leads there, so a position can be compared by identity. */
export function positionOf({ saved, steps, cursor }: Game): Position {
  return steps[cursor - 1]?.after ?? steps[0]?.before ?? saved.start;
}

function edited({ saved, steps, cursor }: Game, edit: Edit): Line {
  if ('move' in edit) {
    const kept = steps.slice(0, edit.do === 'swap' ? cursor - 1 : cursor);
    return { steps: [...kept, unwrap(playMove(endOf(saved.start, kept), edit.move))], cursor: kept.length + 1 };
  }
  if (edit.do === 'restart') return { steps, cursor: 0 };
  return {
    steps,
    cursor: edit.do === 'undo' ? Math.max(0, cursor - edit.count) : Math.min(steps.length, cursor + edit.count),
  };
}

/** A move must be legal. */
export function withEdit(game: Game, edit: Edit): Game {
  return { ...game, ...edited(game, edit), unsent: [...game.unsent, edit] };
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
