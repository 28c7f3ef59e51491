import { changeCount } from '../../db/query.ts';
import { WorkersBusy } from '../../workers/workers.ts';
import { type Actor, type Handler, inMemory, type Play, type Risk } from './context.ts';
import { Refusal, refusal } from './refusal.ts';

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

export function refuseWhileSearching(play: Play, playerId: string): void {
  if (play.searching.has(playerId)) throw refusal('refusal.stillWorking');
}

const afterSearches = inMemory((play) => play.queue.addLine({ hasDeadline: true }));

/** After a search, so that the rest of the request is timed and charged. */
export async function backInQueue(play: Play, playerId: string): Promise<void> {
  await afterSearches(play).wait(playerId);
}

export function refuseIfBusy(error: unknown): never {
  throw error instanceof WorkersBusy ? refusal('refusal.solverBusy') : error;
}

/** A player has one search at a time, so nobody can fill the workers' queues alone. */
export async function searchFor<Value>(play: Play, actor: Actor, search: () => Promise<Value>): Promise<Value> {
  refuseWhileSearching(play, actor.playerId);
  play.searching.add(actor.playerId);
  try {
    const found = await search();
    await backInQueue(play, actor.playerId);
    // Help that nobody is there to see must cost nothing.
    if (actor.hasLeft?.()) throw refusal('refusal.outdated');
    return found;
  } catch (error) {
    refuseIfBusy(error);
  } finally {
    play.searching.delete(actor.playerId);
  }
}
