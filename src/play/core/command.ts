import { changeCount } from '../../db/query.ts';
import type { Handler, Risk } from './context.ts';
import { Refusal } from './refusal.ts';

function withRisk(risk: Risk) {
  return <Value, Fields = object>(run: Handler<Fields, Value>) => ({ risk, run });
}

/** Every command is made by one of these, so none can leave its risk unsaid. */
export const safe = withRisk('safe');
export const destroys = withRisk('destroys');
export const costs = withRisk('costs');

/** Moves are most of all commands, so those that arrive together are committed together. */
export function inGroup<Fields, Value>(handler: Handler<Fields, Value>): Handler<Fields, Promise<Value>> {
  return async (play, actor, fields) => {
    const result = await play.queue.commit(actor.playerId, () => {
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
