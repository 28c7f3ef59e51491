import { setTimeout as sleep } from 'node:timers/promises';
import type { Urgency, Workers } from '../workers/workers.ts';

const BUSY_SHARE = 0.25;
const REST_MS = 2000;

/**
 * Makes work done in advance rest between jobs while the main thread is busy. A crowd takes deals faster than they
 * can be rated, so rating would otherwise hold a whole core just when players need it.
 */
export function pausingWhenBusy(workers: Workers): Workers {
  let lastLook: ReturnType<typeof performance.eventLoopUtilization> | undefined;
  function isBusy(): boolean {
    const before = lastLook;
    lastLook = performance.eventLoopUtilization();
    return before !== undefined && performance.eventLoopUtilization(lastLook, before).utilization > BUSY_SHARE;
  }
  async function rest(urgency: Urgency): Promise<void> {
    if (urgency === 'background' && isBusy()) await sleep(REST_MS, undefined, { ref: false });
  }
  return {
    ...workers,
    async analyse(position, effort, urgency, playerId) {
      await rest(urgency);
      return workers.analyse(position, effort, urgency, playerId);
    },
    async puzzles(deal, kind, urgency, playerId) {
      await rest(urgency);
      return workers.puzzles(deal, kind, urgency, playerId);
    },
  };
}
