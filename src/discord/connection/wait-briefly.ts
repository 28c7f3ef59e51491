import { setTimeout as sleep } from 'node:timers/promises';

/** After this the answer says that the work is still to come. */
const WAIT_FOR_POSTER_MS = 5000;

export function waitBriefly(postersWork?: Promise<unknown>): Promise<unknown> {
  return Promise.race([postersWork, sleep(WAIT_FOR_POSTER_MS, undefined, { ref: false })]);
}
