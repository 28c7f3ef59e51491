import { changeCount } from '../../db/query.ts';
import { currentGame } from '../game/access.ts';
import type { GameRef } from '../game/game.ts';
import type { Actor, Play } from './context.ts';
import { Refusal } from './refusal.ts';

export type Handler<Fields, Value> = (play: Play, actor: Actor, fields: Fields) => Value;

/** With no game named, a command acts on the one last opened or played. */
export interface OnGame {
  readonly game?: GameRef;
}

export function gameOf(play: Play, actor: Actor, { game }: OnGame): GameRef {
  return game ?? currentGame(play, actor);
}

/** Moves are most of all commands, so those that arrive together are committed together. */
export function inGroup<Fields, Value>(handler: Handler<Fields, Value>): Handler<Fields, Promise<Value>> {
  return async (play, actor, fields) => {
    const result = await play.inGroup(() => {
      const changesBefore = changeCount(play.db);
      try {
        return handler(play, actor, fields);
      } catch (error) {
        // Throwing would have the others in the group committed one by one.
        if (error instanceof Refusal && changeCount(play.db) === changesBefore) return error;
        throw error;
      }
    });
    if (result instanceof Refusal) throw result;
    return result;
  };
}
