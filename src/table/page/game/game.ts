import { formatLine, parseLine } from '../../../notation/line.ts';
import type { Offer } from '../../../play/game/index.ts';
import { applyEdit, type Line, playedSteps } from '../../../rules/edit.ts';
import { playLine } from '../../../rules/line.ts';
import { sameMove } from '../../../rules/move.ts';
import type { Position } from '../../../rules/position.ts';
import { unwrap } from '../../../rules/result.ts';
import type { Step } from '../../../rules/step.ts';
import type { Snapshot } from '../../protocol.ts';
import type { TableEdit } from '../../server/game.ts';

/** Without what is read only through `judged`. Unsent moves outdate those parts, and version 1.1 stored none of them. */
export type Stored = Omit<Snapshot, 'actions' | 'notices' | 'outcome' | 'state' | 'goal' | 'isDecided'>;

/** The game as the server last gave it, and as the page shows it after the edits that the server has yet to confirm. */
export interface Game extends Line {
  readonly saved: Stored;
  readonly unsent: readonly TableEdit[];
}

export function stepsOf(start: Position, moves: string): Step[] {
  return unwrap(playLine(start, parseLine(moves)));
}

export function gameFrom(saved: Stored, unsent: readonly TableEdit[] = []): Game {
  const { start, moves, cursor } = saved;
  return unsent.reduce(withEdit, { saved, unsent: [], start, steps: stepsOf(start, moves), cursor });
}

/** A move must be legal. */
export function withEdit(game: Game, edit: TableEdit): Game {
  return { ...game, ...unwrap(applyEdit(game, edit)), unsent: [...game.unsent, edit] };
}

/** What leads from a wrong turn to the line that the player has tried since, as they may offline. None if they only played on. */
function editsToLeave(wrong: Line, since: Line): TableEdit[] {
  const moves = playedSteps(since).map(({ move }) => move);
  const shared = playedSteps(wrong).findIndex(({ move }, index) => !moves[index] || !sameMove(move, moves[index]));
  if (shared < 0) return [];
  return [
    { do: 'undo', count: wrong.cursor - shared },
    ...moves.slice(shared).map((move) => ({ do: 'move', move }) as const),
  ];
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
  // A quick player may have played on from the move that decided the game.
  const ranOn = saved.isDecided && unsent[0]?.do === 'move';
  if (!ranOn) return { ...game, saved, unsent };
  return gameFrom(saved, saved.lesson?.state === 'wrong' ? editsToLeave(expected, game) : []);
}

/** The server's word on the board as it stands. There is none on moves that it has yet to confirm. */
export function judged({ saved, unsent }: Game): Snapshot | null {
  return unsent.length === 0 && 'actions' in saved ? (saved as Snapshot) : null;
}

/** Unsent moves change what there is to act on, which `isReady` then says, but not what is barred. */
export function offerOn(game: Game, name: 'undo' | 'redo' | 'restart' | 'hint' | 'review', isReady: boolean): Offer {
  const offer = (game.saved as Partial<Snapshot>).actions?.[name];
  return offer && (offer.whyNot || judged(game)) ? offer : { isReady };
}

export function isDecided(game: Game): boolean {
  return judged(game)?.isDecided ?? false;
}
