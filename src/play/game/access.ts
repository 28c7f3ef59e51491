import { atomically } from '../../db/query.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import { type Actor, type Play, Refusal } from '../core/index.ts';
import { ensurePlayer, loadPlayer, setCurrentGame } from '../player/index.ts';
import { findGame, type Game, type GameRef } from './game.ts';
import type { GameView, Started } from './game-view.ts';
import { holderOf, kindOf, slotsOf } from './kind.ts';
import { insertGame, type NewGame } from './saved-games.ts';
import { titleOf, versionOf, viewOf } from './view.ts';

/** The board that was acted on is not the latest. */
export class Outdated extends Refusal {
  readonly current: GameView;

  constructor(current: GameView) {
    super(phrase('refusal.outdated'));
    this.current = current;
  }
}

export class NotYourGame extends Refusal {
  readonly game: GameView;

  constructor(game: GameView) {
    super(phrase('refusal.notYourGame'));
    this.game = game;
  }
}

export class NoGame extends Refusal {}

export function existingGame(play: Play, id: number): Game {
  const game = findGame(play.db, id);
  if (!game) throw new NoGame(phrase('refusal.gameGone'));
  return game;
}

export function ownGame(play: Play, actor: Actor, id: number): Game {
  const game = existingGame(play, id);
  if (game.playerId !== actor.playerId) throw new NotYourGame(viewOf(play, actor, game));
  return game;
}

/** For something that has gone stale. A game that has ended has no board to come back to, and says so. */
export function outdated(play: Play, actor: Actor, game: Game): Refusal {
  return kindOf(play, game).ended?.(play, game) ?? new Outdated(viewOf(play, actor, holderOf(play, game)));
}

/** The actor's own game, exactly as they saw it. Call it again after every `await`. */
export function seenGame(play: Play, actor: Actor, ref: GameRef): Game {
  const game = ownGame(play, actor, ref.id);
  if (game.revision !== ref.revision) throw outdated(play, actor, game);
  return game;
}

export function refuseClosed(play: Play, game: Game): void {
  const ended = kindOf(play, game).ended?.(play, game);
  if (ended) throw ended;
}

/** As `seenGame`, for a game that must still take moves. */
export function liveGame(play: Play, actor: Actor, ref: GameRef): Game {
  const game = seenGame(play, actor, ref);
  const holder = holderOf(play, game);
  if (holder !== game) throw new Outdated(viewOf(play, actor, holder));
  refuseClosed(play, game);
  return game;
}

/** The game that commands act on: the one last opened or played. */
export function currentGame(play: Play, actor: Actor): Game {
  const [awaited] = slotsOf(play).flatMap((slot) => slot.awaited?.(play, actor) ?? []);
  const game = awaited ?? findGame(play.db, loadPlayer(play.db, actor.playerId).currentGame);
  if (!game) throw new NoGame(phrase('refusal.noGame'));
  return game;
}

/** With no game named, a command acts on the one last opened or played. */
export interface OnGame {
  readonly game?: GameRef;
}

export function gameOf(play: Play, actor: Actor, { game }: OnGame): Game {
  return liveGame(play, actor, game ?? currentGame(play, actor));
}

/** Makes the game the one that commands act on, unless its moves are only being caught up with. */
export function openGame(play: Play, actor: Actor, game: Game): Game {
  return atomically(play.db, () => {
    if (!actor.isCatchingUp) {
      setCurrentGame(play.db, actor.playerId, game.id);
      for (const slot of slotsOf(play)) slot.onAnyOpen?.(play, actor.playerId);
    }
    kindOf(play, game).onOpen?.(play, actor, game);
    for (const feature of play.features) feature.onOpen?.(play, actor, game);
    play.changes.announce({ kind: 'game', playerId: actor.playerId, game: versionOf(play, game) });
    return game;
  });
}

/** Stores a new game of the actor's, which is not yet open. */
export function createGame(play: Play, { playerId }: Actor, fields: NewGame): Game {
  ensurePlayer(play.db, playerId);
  const game = existingGame(play, insertGame(play.db, { ...fields, playerId }, play.now()));
  for (const feature of play.features) feature.onCreate?.(play, game);
  return game;
}

/** Puts a game in its slot, and returns the title of an unfinished one that made way. */
export function holdGame(play: Play, game: Game): Phrase | null {
  const setAside = kindOf(play, game).slot.hold?.(play, game);
  return setAside ? titleOf(play, setAside) : null;
}

export function turnTo(play: Play, actor: Actor, game: Game): Started {
  const setAside = atomically(play.db, () => {
    const title = holdGame(play, game);
    openGame(play, actor, game);
    return title;
  });
  return { game: viewOf(play, actor, game), setAside };
}

/** With no slot named, the game last opened or played. */
export async function resume(play: Play, actor: Actor, slotName: string | null, key?: number): Promise<Game> {
  const slot = slotsOf(play).find(({ name }) => name === slotName);
  if (slot) return slot.resume(play, actor, key);
  const game = currentGame(play, actor);
  refuseClosed(play, game);
  return openGame(play, actor, game);
}
