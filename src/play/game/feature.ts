import { atomically } from '../../db/query.ts';
import { type Edit, lastStep } from '../../rules/edit.ts';
import type { MoveRequest } from '../../rules/move.ts';
import type { Source } from '../../rules/place.ts';
import { type Actor, destroys, type Feature, inGroup, type Play, safe } from '../core/index.ts';
import {
  existingGame,
  gameOf,
  liveGame,
  type OnGame,
  Outdated,
  openGame,
  ownGame,
  refuseClosed,
  resume,
  turnTo,
} from './access.ts';
import { editGame, editInOrder, tap, typeMoves } from './edit.ts';
import type { Game, GameRef } from './game.ts';
import { kindOf } from './kind.ts';
import { showing, showingWith } from './view.ts';

/** For a command that is one edit. Its view is made after the commit, which others share. */
function editing<Fields = object>(editOf: (fields: Fields) => Edit) {
  return showing(
    inGroup((play, actor, fields: OnGame & Fields) =>
      editGame(play, actor, gameOf(play, actor, fields), editOf(fields)),
    ),
  );
}

/** The second half of a double press gets the same game as the first, so the other places stay on offer. */
function tapOnce(play: Play, actor: Actor, { game: ref, from }: { game: GameRef; from: Source }): Game {
  try {
    return tap(play, actor, liveGame(play, actor, ref), from);
  } catch (error) {
    if (!(error instanceof Outdated)) throw error;
    const { current } = error;
    const isEcho = current.id === ref.id && current.revision === ref.revision + 1 && !current.actions.redo.isReady;
    if (!isEcho || lastStep(current)?.move.from !== from) throw error;
    return existingGame(play, ref.id);
  }
}

interface Edits {
  readonly game: GameRef;
  readonly edits: readonly Edit[];
}

/** For a client that plays ahead of the server. */
function playAhead(play: Play, actor: Actor, { game: ref, edits: [first, ...rest] }: Edits) {
  const game = liveGame(play, actor, ref);
  return atomically(play.db, () => editInOrder(play, actor, editGame(play, actor, game, first), rest));
}

/** For edits that come after the player has turned to another game, which stays the one in hand. */
function catchUp(play: Play, actor: Actor, { game: ref, edits }: Edits) {
  const game = ownGame(play, actor, ref.id);
  if (game.revision !== ref.revision) return { game, refusal: null };
  const kind = kindOf(play, game);
  const ended = kind.ended?.(play, game);
  if (ended) return { game, refusal: ended };
  return atomically(play.db, () => {
    const edited = editInOrder(play, { ...actor, isCatchingUp: true }, game, edits);
    if (edited.game !== game) kind.onCatchUp?.(play, edited.game);
    return edited;
  });
}

function typeInto(play: Play, actor: Actor, fields: OnGame & { text: string }) {
  return typeMoves(play, actor, gameOf(play, actor, fields), fields.text);
}

/** Every change of position raises the game's revision by one. */
export const GAME = {
  commands: {
    tap: safe(showing(inGroup(tapOnce))),
    move: safe(editing(({ move }: { move: MoveRequest }) => ({ do: 'move', move }))),
    swap: safe(editing(({ move }: { move: MoveRequest }) => ({ do: 'swap', move }))),
    undo: safe(editing(({ count = 1 }: { count?: number }) => ({ do: 'undo', count }))),
    redo: safe(editing(({ count = 1 }: { count?: number }) => ({ do: 'redo', count }))),
    restart: destroys(editing(() => ({ do: 'restart' }))),
    type: safe(showingWith(inGroup(typeInto))),
    edit: safe(showingWith(inGroup(playAhead))),
    catchUp: safe(showingWith(inGroup(catchUp))),
    open: safe(
      showing((play, actor, { game }: { game: GameRef }) => openGame(play, actor, liveGame(play, actor, game))),
    ),
    resume: safe(showing((play, actor, { slot }: { slot: string | null }) => resume(play, actor, slot))),
    turnTo: safe((play, actor, { id }: { id: number }) => {
      const game = ownGame(play, actor, id);
      refuseClosed(play, game);
      return turnTo(play, actor, game);
    }),
  },
} satisfies Feature;
