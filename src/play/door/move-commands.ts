import type { MoveRequest } from '../../rules/move.ts';
import type { Source } from '../../rules/place.ts';
import { atomically } from '../../store/query.ts';
import type { Actor, Play } from '../context.ts';
import { type Game, type GameRef, lastStep } from '../game.ts';
import { makeMove, redo, restart, swapLastMove, tap, typeMoves, undo } from '../history.ts';
import { Outdated, Refusal } from '../refusal.ts';
import { gameOf, inGroup, type OnGame } from './command.ts';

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

/** For a client that plays ahead of the server. Those before a refused edit stand. */
function editInOrder(
  play: Play,
  actor: Actor,
  { game: ref, edits: [first, ...rest] }: { game: GameRef; edits: readonly Edit[] },
): { game: Game; refusal: Refusal | null } {
  let game = edit(play, actor, ref, first);
  try {
    for (const change of rest) game = edit(play, actor, game, change);
  } catch (error) {
    if (error instanceof Refusal) return { game, refusal: error };
    throw error;
  }
  return { game, refusal: null };
}

/** Each changes a game's position, and every change raises its revision by one. */
export const MOVE_COMMANDS = {
  tap: moving<{ from: Source }>((play, actor, ref, { from }) => tapOnce(play, actor, ref, from)),
  move: moving<{ move: MoveRequest }>((play, actor, ref, { move }) => makeMove(play, actor, ref, move)),
  swap: moving<{ move: MoveRequest }>((play, actor, ref, { move }) => swapLastMove(play, actor, ref, move)),
  type: moving((play, actor, ref, { text }: { text: string }) => typeMoves(play, actor, ref, text)),
  undo: moving<{ count?: number }>((play, actor, ref, { count }) => undo(play, actor, ref, count)),
  redo: moving<{ count?: number }>((play, actor, ref, { count }) => redo(play, actor, ref, count)),
  edit: inGroup((play, actor, fields: Parameters<typeof editInOrder>[2]) =>
    atomically(play.db, () => editInOrder(play, actor, fields)),
  ),
  restart: moving<object>((play, actor, ref) => restart(play, actor, ref)),
};
