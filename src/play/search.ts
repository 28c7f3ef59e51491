import { WorkersBusy } from '../workers/workers.ts';
import type { Actor, Play } from './context.ts';
import { Refusal } from './refusal.ts';

export function refuseWhileSearching(play: Play, playerId: string): void {
  if (play.searching.has(playerId))
    throw new Refusal('I am still working on your last request. Try again in a moment.');
}

/** A player has one search at a time, so nobody can fill the workers' queues alone. */
export async function searchFor<Value>(play: Play, actor: Actor, search: () => Promise<Value>): Promise<Value> {
  refuseWhileSearching(play, actor.playerId);
  play.searching.add(actor.playerId);
  try {
    return await search();
  } catch (error) {
    if (!(error instanceof WorkersBusy)) throw error;
    throw new Refusal('The solver is busy just now. Your game is as it was: try again in a moment.');
  } finally {
    play.searching.delete(actor.playerId);
  }
}
