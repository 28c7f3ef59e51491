// A newcomer is offered the lessons once: on their first board, in the client that opened it, until they move.

import { query, scalar } from '../../db/query.ts';
import type { Actor, Play } from '../core/index.ts';
import { type Game, type GameView, kindOf, type Offer, READY } from '../game/index.ts';

declare module '../game/index.ts' {
  interface Actions {
    readonly learn?: Offer;
  }
}

/** A board on the clock is no place for it, so the offer waits for the next. */
export function noteFirstBoard(play: Play, actor: Actor, game: Game): void {
  if (game.revision > 0 || kindOf(play, game).isTimed) return;
  query(play.db, 'INSERT OR IGNORE INTO first_boards (player_id, game_id, at_table) VALUES (?, ?, ?)').run(
    game.playerId,
    game.id,
    Number(actor.isAtTable ?? false),
  );
}

export function withOffer({ db }: Play, actor: Actor, game: Game, view: GameView): GameView {
  if (game.revision > 0 || view.lesson) return view;
  const isFirst = `SELECT 1 FROM first_boards WHERE player_id = @playerId AND game_id = @id AND at_table = @atTable
    AND NOT EXISTS (SELECT 1 FROM lesson_games WHERE player_id = @playerId)`;
  const values = { playerId: game.playerId, id: game.id, atTable: Number(actor.isAtTable ?? false) };
  return scalar(db, isFirst, values) ? { ...view, actions: { ...view.actions, learn: READY } } : view;
}
