// The coach is offered in one game: the first that the player learns is lost, of those in which it could work.

import { query, scalar } from '../../db/query.ts';
import { isDeadEnd } from '../../rules/dead-end.ts';
import { positionOf } from '../../rules/edit.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Actor, Play } from '../core/index.ts';
import {
  type Game,
  type GameRef,
  type GameView,
  holderOf,
  isGameWon,
  type Offer,
  offer,
  openGame,
  ownGame,
} from '../game/index.ts';
import { changePreferences } from '../player/index.ts';
import { whyNotCoached } from './bars.ts';

declare module '../game/index.ts' {
  interface Actions {
    /** Taken with the command `acceptCoach`. */
    readonly coach?: Offer;
  }
}

/** The setting is null until it is first turned on. */
const NEVER_COACHED = 'id = @playerId AND coach IS NULL';

function isOfferOwed({ db }: Play, { playerId }: Game): boolean {
  return scalar(db, `SELECT 1 FROM players WHERE ${NEVER_COACHED} AND coach_offer IS NULL`, { playerId }) !== null;
}

export function noteLoss(play: Play, actor: Actor, game: Game): void {
  if (!isOfferOwed(play, game) || holderOf(play, game).id !== game.id || whyNotCoached(play, actor, game)) return;
  query(play.db, 'UPDATE players SET coach_offer = ? WHERE id = ?').run(game.id, game.playerId);
}

export function noteDeadEnd(play: Play, actor: Actor, game: Game): void {
  if (game.cursor === 0 || !isOfferOwed(play, game) || isGameWon(game)) return;
  if (isDeadEnd(positionOf(game))) noteLoss(play, actor, game);
}

export function withCoachOffer(play: Play, actor: Actor, game: Game, view: GameView): GameView {
  const sql = `SELECT 1 FROM players WHERE ${NEVER_COACHED} AND coach_offer = @id`;
  if (view.state === 'won' || !view.actions.open.isReady) return view;
  if (!scalar(play.db, sql, { playerId: actor.playerId, id: game.id }) || whyNotCoached(play, actor, game)) return view;
  return { ...view, actions: { ...view.actions, coach: offer(true, null, phrase('coach.countsAsHelp')) } };
}

/** Turns the setting on, however the game has changed since the offer. Only a verdict marks it. */
export function acceptCoach(play: Play, actor: Actor, { game: ref }: { game: Pick<GameRef, 'id'> }): Game {
  const game = holderOf(play, ownGame(play, actor, ref.id));
  changePreferences(play, actor.playerId, { coach: true });
  return openGame(play, actor, game);
}
