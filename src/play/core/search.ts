import { WorkersBusy } from '../../workers/workers.ts';
import type { Actor, Play } from './context.ts';
import { refusal } from './refusal.ts';

export function refuseWhileSearching(play: Play, playerId: string): void {
  if (play.searching.has(playerId)) throw refusal('refusal.stillWorking');
}

/** A player has one search at a time, so nobody can fill the workers' queues alone. */
export async function searchFor<Value>(play: Play, actor: Actor, search: () => Promise<Value>): Promise<Value> {
  refuseWhileSearching(play, actor.playerId);
  play.searching.add(actor.playerId);
  try {
    const found = await search();
    // Help that nobody is there to see must cost nothing.
    if (actor.hasLeft?.()) throw refusal('refusal.outdated');
    return found;
  } catch (error) {
    if (!(error instanceof WorkersBusy)) throw error;
    throw refusal('refusal.solverBusy');
  } finally {
    play.searching.delete(actor.playerId);
  }
}
