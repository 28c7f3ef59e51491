// A player has one search for a verdict running and one waiting, apart from their one search for anything else.

import type { Position } from '../../rules/position.ts';
import type { Verdict } from '../../solver/verdict.ts';
import { type VerdictWish, WorkerFailed, WorkersBusy } from '../../workers/workers.ts';
import { inMemory, type Play } from '../core/index.ts';

interface Turns {
  /** Settles once the running search is over. */
  running: Promise<unknown>;
  /** Only the latest request is still wanted. */
  latest: AbortController;
}

const turnsByPlayer = inMemory(() => new Map<string, Turns>());
const afterVerdicts = inMemory((play) => play.queue.addLine({ hasDeadline: false }));

/**
 * Runs `search` after the player's earlier one. Null if a later one took its place before it began, and `signal` tells
 * it of one that comes after. It marks nothing.
 */
export async function inTurn<Value>(
  play: Play,
  playerId: string,
  search: (signal: AbortSignal) => Promise<Value>,
): Promise<Value | null> {
  const all = turnsByPlayer(play);
  const earlier = all.get(playerId);
  earlier?.latest.abort();
  const latest = new AbortController();
  const start = () => (latest.signal.aborted ? null : search(latest.signal));
  const running = earlier ? earlier.running.then(start, start) : search(latest.signal);
  all.set(playerId, { running, latest });
  try {
    const value = await running;
    // Back in the queue, so that the rest of the request is timed and charged.
    await afterVerdicts(play).wait(playerId);
    return value;
  } finally {
    if (all.get(playerId)?.latest === latest) all.delete(playerId);
  }
}

/** Null if the workers are too busy or have failed, or the search was given up. */
export async function askWorkers(play: Play, position: Position, wish: VerdictWish): Promise<Verdict | null> {
  try {
    return await play.workers.verdict(position, wish);
  } catch (error) {
    if (error instanceof WorkersBusy || error instanceof WorkerFailed) return null;
    throw error;
  }
}

/** For any position, with a short win. Null if the player has asked about another since. It marks nothing. */
export function shortVerdict(play: Play, playerId: string, position: Position): Promise<Verdict | null> {
  return inTurn(play, playerId, async (signal) => {
    const found = await askWorkers(play, position, { playerId, signal, isShort: true });
    return found ?? (signal.aborted ? null : { verdict: 'unknown' });
  });
}
