import { atomically } from '../../db/query.ts';
import type { MoveRequest } from '../../rules/move.ts';
import type { Source } from '../../rules/place.ts';
import { gameOf, inGroup, type OnGame } from '../core/command.ts';
import type { Actor, Play } from '../core/context.ts';
import { Outdated, Refusal } from '../core/refusal.ts';
import { keepOnOffer } from '../practice/unfinished.ts';
import { ownGame } from './access.ts';
import { makeMove, redo, restart, swapLastMove, tap, typeMoves, undo } from './edit.ts';
import { type Game, type GameRef, lastStep } from './game.ts';

/** The second half of a double press gets the same game as the first, so the other places stay on offer. */
function tapOnce(play: Play, actor: Actor, ref: GameRef, from: Source): Game {
  try {
    return tap(play, actor, ref, from);
  } catch (error) {
    if (!(error instanceof Outdated)) throw error;
    const { current } = error;
    const isEcho =
      current.id === ref.id && current.revision === ref.revision + 1 && current.cursor === current.steps.length;
    if (!isEcho || lastStep(current)?.move.from !== from) throw error;
    return current;
  }
}

function moving<Fields, Changed = Game>(change: (play: Play, actor: Actor, ref: GameRef, fields: Fields) => Changed) {
  return inGroup((play, actor, fields: OnGame & Fields) => change(play, actor, gameOf(play, actor, fields), fields));
}

export type Edit =
  | { readonly do: 'move' | 'swap'; readonly move: MoveRequest }
  | { readonly do: 'undo' | 'redo'; readonly count: number }
  | { readonly do: 'restart' };

function edit(play: Play, actor: Actor, ref: GameRef, change: Edit): Game {
  if (change.do === 'restart') return restart(play, actor, ref);
  if ('move' in change) return (change.do === 'move' ? makeMove : swapLastMove)(play, actor, ref, change.move);
  return (change.do === 'undo' ? undo : redo)(play, actor, ref, change.count);
}

interface Edits {
  readonly game: GameRef;
  readonly edits: readonly Edit[];
}

interface Edited {
  readonly game: Game;
  readonly refusal: Refusal | null;
}

/** Those before a refused edit stand. */
function editOn(play: Play, actor: Actor, from: Game, edits: readonly Edit[]): Edited {
  let game = from;
  try {
    for (const change of edits) game = edit(play, actor, game, change);
  } catch (error) {
    if (error instanceof Refusal) return { game, refusal: error };
    throw error;
  }
  return { game, refusal: null };
}

/** For a client that plays ahead of the server. */
function editInOrder(play: Play, actor: Actor, { game, edits: [first, ...rest] }: Edits): Edited {
  return atomically(play.db, () => editOn(play, actor, edit(play, actor, game, first), rest));
}

/** For edits that come after the player has turned to another game, which stays the one in hand. */
function catchUp(play: Play, actor: Actor, { game: ref, edits }: Edits): Edited {
  const game = ownGame(play, actor, ref.id);
  if (game.revision !== ref.revision) return { game, refusal: null };
  // A daily counts in the servers where it was opened, and this may be another.
  const guildId = game.kind === 'daily' ? null : actor.guildId;
  return atomically(play.db, () => {
    const edited = editOn(play, { ...actor, guildId, isCatchingUp: true }, game, edits);
    if (edited.game !== game) keepOnOffer(play, edited.game);
    return edited;
  });
}

/** Each changes a game's position, and every change raises its revision by one. */
export const MOVE_COMMANDS = {
  tap: moving<{ from: Source }>((play, actor, ref, { from }) => tapOnce(play, actor, ref, from)),
  move: moving<{ move: MoveRequest }>((play, actor, ref, { move }) => makeMove(play, actor, ref, move)),
  swap: moving<{ move: MoveRequest }>((play, actor, ref, { move }) => swapLastMove(play, actor, ref, move)),
  type: moving((play, actor, ref, { text }: { text: string }) => typeMoves(play, actor, ref, text)),
  undo: moving<{ count?: number }>((play, actor, ref, { count }) => undo(play, actor, ref, count)),
  redo: moving<{ count?: number }>((play, actor, ref, { count }) => redo(play, actor, ref, count)),
  edit: inGroup(editInOrder),
  catchUp: inGroup(catchUp),
  restart: moving<object>((play, actor, ref) => restart(play, actor, ref)),
};
