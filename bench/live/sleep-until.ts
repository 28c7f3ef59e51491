import { setTimeout as sleep } from 'node:timers/promises';

/** `dueAt` is by `performance.now()`. A timer may fire a little early, so the clock is read again. */
export async function sleepUntil(dueAt: number): Promise<void> {
  for (let left = dueAt - performance.now(); left > 0; left = dueAt - performance.now()) await sleep(left);
}
