import { type Edit, lastStep } from '../../rules/edit.ts';
import type { MoveRequest } from '../../rules/move.ts';
import type { Source } from '../../rules/place.ts';
import { type Actor, destroys, type Feature, type Handler, inGroup, type Play, safe } from '../core/index.ts';
import { eraseRows } from '../player/index.ts';
import { gameOf, liveGame, type OnGame, Outdated, openGame, ownGame, refuseClosed, resume, turnTo } from './access.ts';
import { asArrived, editGame, editInOrder, type SentEdit, tap, typeMoves } from './edit.ts';
import type { Game, GameRef } from './game.ts';
import type { GameView } from './game-view.ts';
import { kindOf } from './kind.ts';
import { showing, viewOf } from './view.ts';

/** The view is made in the move's transaction, where a read costs least. */
function moving<Fields, Value extends { game: Game }>(run: Handler<Fields, Value>) {
  return inGroup((play, actor, fields: Fields) => {
    const value = run(play, actor, fields);
    return { ...value, game: viewOf(play, actor, value.game) };
  });
}

/** For a command that is one edit. */
function editing<Fields = object>(editOf: (fields: Fields) => Edit) {
  return inGroup((play, actor, fields: OnGame & Fields) =>
    viewOf(play, actor, editGame(play, actor, gameOf(play, actor, fields), editOf(fields))),
  );
}

/** The second half of a double press gets the same game as the first, so the other places stay on offer. */
function tapOnce(play: Play, actor: Actor, { game: ref, from }: { game: GameRef; from: Source }): GameView {
  try {
    return viewOf(play, actor, tap(play, actor, liveGame(play, actor, ref), from));
  } catch (error) {
    if (!(error instanceof Outdated)) throw error;
    const { current } = error;
    const isEcho = current.id === ref.id && current.revision === ref.revision + 1 && !current.actions.redo.isReady;
    if (!isEcho || lastStep(current)?.move.from !== from) throw error;
    return current;
  }
}

interface Edits {
  readonly game: GameRef;
  readonly edits: readonly SentEdit[];
}

/** For a client that plays ahead of the server. */
function playAhead(play: Play, actor: Actor, { game: ref, edits }: Edits) {
  const [first, ...rest] = asArrived(edits);
  const game = liveGame(play, actor, ref);
  return editInOrder(play, actor, editGame(play, actor, game, first), rest);
}

/** For edits that come after the player has turned to another game, which stays the one in hand. */
function catchUp(play: Play, actor: Actor, { game: ref, edits }: Edits) {
  const game = ownGame(play, actor, ref.id);
  if (game.revision !== ref.revision) return { game, refusal: null };
  const kind = kindOf(play, game);
  const ended = kind.ended?.(play, game);
  if (ended) return { game, refusal: ended };
  const edited = editInOrder(play, { ...actor, isCatchingUp: true }, game, asArrived(edits));
  if (edited.game !== game) kind.onCatchUp?.(play, edited.game);
  return edited;
}

function typeInto(play: Play, actor: Actor, fields: OnGame & { text: string }) {
  return typeMoves(play, actor, gameOf(play, actor, fields), fields.text);
}

/** Every change of position raises the game's revision by one. */
export const GAME = {
  commands: {
    tap: safe(inGroup(tapOnce)),
    move: safe(editing(({ move }: { move: MoveRequest }) => ({ do: 'move', move }))),
    swap: safe(editing(({ move }: { move: MoveRequest }) => ({ do: 'swap', move }))),
    undo: safe(editing(({ count = 1 }: { count?: number }) => ({ do: 'undo', count }))),
    redo: safe(editing(({ count = 1 }: { count?: number }) => ({ do: 'redo', count }))),
    restart: destroys(editing(() => ({ do: 'restart' }))),
    type: safe(moving(typeInto)),
    edit: safe(moving(playAhead)),
    catchUp: safe(moving(catchUp)),
    open: safe(
      showing((play, actor, { game }: { game: GameRef }) => openGame(play, actor, liveGame(play, actor, game))),
    ),
    resume: safe(
      showing((play, actor, { slot, key }: { slot: string | null; key?: number }) => resume(play, actor, slot, key)),
    ),
    turnTo: safe((play, actor, { id }: { id: number }) => {
      const game = ownGame(play, actor, id);
      refuseClosed(play, game);
      return turnTo(play, actor, game);
    }),
  },
  // The game of a challenge that is left says which post names its player.
  eraseSome: (play, playerId) =>
    eraseRows(
      play,
      playerId,
      `SELECT id FROM games WHERE player_id = @playerId AND updated_at < @settledAt
         AND deal_id NOT IN (SELECT deal_id FROM challengers WHERE player_id = @playerId)`,
      'DELETE FROM games WHERE id = @key',
    ),
} satisfies Feature;
