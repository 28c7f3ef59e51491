import { removeFromStock } from '../store/deals.ts';
import { insertGame, type NewGame } from '../store/games.ts';
import { ensurePlayer, loadPlayer, setPracticeGame } from '../store/players.ts';
import { atomically } from '../store/query.ts';
import { existingGame, liveGame, openGame, practiceGame } from './access.ts';
import { chooseDeal, type DealWish } from './choose-deal.ts';
import type { Actor, Play } from './context.ts';
import { findGame, type Game, type GameRef, isGameWon } from './game.ts';
import { Refusal } from './refusal.ts';

/** A practice game, and the unfinished one that it has just set aside. */
export interface Started {
  readonly game: Game;
  readonly setAside: Game | null;
}

/** Puts a game in the practice slot. Dealing twice in a row still keeps the last game that had moves. */
export function takePracticeSlot(play: Play, actor: Actor, game: Game): Started {
  return atomically(play.db, () => {
    const { shelvedGame } = loadPlayer(play.db, actor.playerId);
    const replaced = practiceGame(play, actor);
    if (replaced?.id === game.id) return { game: openGame(play, actor, game), setAside: null };
    const played = replaced !== null && replaced.steps.length > 0 ? replaced : null;
    const setAside = played && !isGameWon(played) ? played : null;
    const stillShelved = shelvedGame === game.id ? null : shelvedGame;
    // A win is kept too, for its Share and Review, unless that would push out a game dealt after it.
    const keepsShelf = !played || (!setAside && stillShelved !== null && stillShelved > played.id);
    setPracticeGame(play.db, actor.playerId, game.id, keepsShelf ? stillShelved : played.id);
    return { game: openGame(play, actor, game), setAside };
  });
}

export function startPractice(play: Play, actor: Actor, fields: Omit<NewGame, 'playerId'>): Started {
  return atomically(play.db, () => {
    ensurePlayer(play.db, actor.playerId);
    if (removeFromStock(play.db, fields.deal)) play.onStockTaken?.();
    const id = insertGame(play.db, { ...fields, playerId: actor.playerId }, play.now());
    return takePracticeSlot(play, actor, existingGame(play, id));
  });
}

export async function newGame(play: Play, actor: Actor, wish: DealWish, isPublic: boolean): Promise<Started> {
  const deal = await chooseDeal(play, actor, wish);
  return startPractice(play, actor, { deal, kind: 'practice', day: null, isPublic });
}

/** Another deal like this one. It is dropped if the player has played on meanwhile. */
export async function nextGame(play: Play, actor: Actor, ref: GameRef): Promise<Started> {
  const { deal: last, kind, isPublic } = liveGame(play, actor, ref);
  const difficulty = kind === 'import' ? null : last.difficulty;
  const deal = await chooseDeal(play, actor, { ruleset: last.start.ruleset, difficulty });
  liveGame(play, actor, ref);
  return startPractice(play, actor, { deal, kind: 'practice', day: null, isPublic });
}

export function canTakeBack(play: Play, game: Game): boolean {
  return game.kind !== 'daily' && loadPlayer(play.db, game.playerId).shelvedGame !== null;
}

/** Returns to the game that a new deal set aside. */
export function takeBack(play: Play, actor: Actor, ref: GameRef): Started {
  liveGame(play, actor, ref);
  const shelved = findGame(play.db, loadPlayer(play.db, actor.playerId).shelvedGame);
  if (!shelved) throw new Refusal('There is no earlier game to take back.');
  return takePracticeSlot(play, actor, shelved);
}
