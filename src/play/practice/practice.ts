import { atomically } from '../../db/query.ts';
import type { Actor, Play } from '../core/context.ts';
import { refusal } from '../core/refusal.ts';
import { existingGame, liveGame, openGame, practiceGame } from '../game/access.ts';
import { type Deal, removeFromStock } from '../game/deals.ts';
import { findGame, type Game, type GameRef, isGameWon } from '../game/game.ts';
import { kindOf } from '../game/kind.ts';
import { insertGame, type NewGame } from '../game/saved-games.ts';
import { carryHelpOver } from '../help/record.ts';
import { ensurePlayer, loadPlayer, setPracticeGame } from '../player/players.ts';
import { chooseDeal, type DealWish } from './choose-deal.ts';
import { addSetAside, earlierGameIds, GAMES_KEPT, removeSetAside, setAsideGameIds } from './unfinished.ts';

/** A practice game, and the unfinished one that it has just set aside. */
export interface Started {
  readonly game: Game;
  readonly setAside: Game | null;
}

/** Puts a game in the practice slot, and keeps the one that was there if it has moves. */
export function takePracticeSlot(play: Play, actor: Actor, game: Game): Started {
  const { db } = play;
  const { playerId } = actor;
  return atomically(db, () => {
    const replaced = practiceGame(play, actor);
    if (replaced?.id === game.id) return { game: openGame(play, actor, game), setAside: null };
    const won = replaced && isGameWon(replaced) ? replaced : null;
    const setAside = replaced && !won && replaced.steps.length > 0 ? replaced : null;
    const { shelvedGame } = loadPlayer(db, playerId);
    setPracticeGame(db, playerId, game.id, won?.id ?? (shelvedGame === game.id ? null : shelvedGame));
    removeSetAside(db, game.id);
    if (setAside) addSetAside(db, playerId, setAside.id, GAMES_KEPT);
    return { game: openGame(play, actor, game), setAside };
  });
}

type Fields = Omit<NewGame, 'playerId'>;

export function startPractice(play: Play, actor: Actor, fields: Fields): Started {
  return atomically(play.db, () => {
    ensurePlayer(play.db, actor.playerId);
    if (removeFromStock(play.db, fields.deal)) play.onStockTaken?.();
    carryHelpOver(play, actor.playerId, fields.deal);
    const id = insertGame(play.db, { ...fields, playerId: actor.playerId }, play.now());
    return takePracticeSlot(play, actor, existingGame(play, id));
  });
}

/** Returns to the player's unfinished game on a deal that fits, if they have one. */
export function resumeDeal(play: Play, actor: Actor, fits: (deal: Deal) => boolean): Started | null {
  const { practiceGame: inHand } = loadPlayer(play.db, actor.playerId);
  for (const id of [inHand, ...setAsideGameIds(play.db, actor.playerId)]) {
    const game = findGame(play.db, id);
    if (game && fits(game.deal) && !isGameWon(game) && kindOf(game).takesResults(play, game))
      return takePracticeSlot(play, actor, game);
  }
  return null;
}

/** For a deal that is offered, and may be taken up twice: the second time must not throw the first game away. */
export function takeUp(play: Play, actor: Actor, fields: Fields): Started {
  return resumeDeal(play, actor, ({ id }) => id === fields.deal.id) ?? startPractice(play, actor, fields);
}

export async function takeUpDeal(play: Play, actor: Actor, wish: DealWish): Promise<Started> {
  const deal = await chooseDeal(play, actor, wish);
  return takeUp(play, actor, { deal, kind: 'practice', day: null, isPublic: false });
}

export async function newGame(play: Play, actor: Actor, wish: DealWish, isPublic: boolean): Promise<Started> {
  const deal = await chooseDeal(play, actor, wish);
  return startPractice(play, actor, { deal, kind: 'practice', day: null, isPublic });
}

/** Another deal like this one. It is dropped if the player has played on meanwhile. */
export async function nextGame(play: Play, actor: Actor, ref: GameRef): Promise<Started> {
  const { deal: last, kind, isPublic } = liveGame(play, actor, ref);
  const difficulty = kindOf({ kind }).setsDifficulty ? last.difficulty : null;
  const deal = await chooseDeal(play, actor, { ruleset: last.start.ruleset, difficulty });
  liveGame(play, actor, ref);
  return startPractice(play, actor, { deal, kind: 'practice', day: null, isPublic });
}

export function canTakeBack(play: Play, game: Game): boolean {
  return kindOf(game).slot === 'practice' && earlierGameIds(play, game.playerId).length > 0;
}

/** Returns to the game that was set aside last or, with none unfinished, to the last win. */
export function takeBack(play: Play, actor: Actor, ref: GameRef): Started {
  liveGame(play, actor, ref);
  const earlier = findGame(play.db, earlierGameIds(play, actor.playerId).at(0) ?? null);
  if (!earlier) throw refusal('refusal.nothingToTakeBack');
  return takePracticeSlot(play, actor, earlier);
}
