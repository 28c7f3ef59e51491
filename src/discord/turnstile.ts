import { setImmediate as nextLoop } from 'node:timers/promises';

/**
 * Lets callers through in order, one in each turn of the event loop, and resolves to the milliseconds waited.
 * Without it a burst from the gateway is handled whole before any answer to it leaves, and then all are late.
 */
export function turnstile(): () => Promise<number> {
  let last: Promise<void> = Promise.resolve();
  return async () => {
    const arrivedAt = performance.now();
    last = last.then(() => nextLoop());
    await last;
    return performance.now() - arrivedAt;
  };
}
