import { setImmediate as nextLoop } from 'node:timers/promises';

/** Enough to share most of a commit's cost, and few enough that the first of them is not kept waiting. */
const LARGEST_GROUP = 8;

/**
 * Lets callers through in order, a few in each turn of the event loop, and resolves to the milliseconds waited.
 * Without it a burst from the gateway is handled whole before any answer to it leaves, and then all are late.
 * No player passes twice in a turn, so each one's presses and commands take effect in the order that they came.
 */
export function turnstile(): (playerId?: string) => Promise<number> {
  let lastTurn: Promise<void> = Promise.resolve();
  /** Who waits for the latest turn. */
  let lastGroup = new Set<string | undefined>();
  return async (playerId) => {
    const arrivedAt = performance.now();
    if (lastGroup.size === 0 || lastGroup.size === LARGEST_GROUP || lastGroup.has(playerId)) {
      const group = new Set<string | undefined>();
      lastGroup = group;
      lastTurn = lastTurn.then(() => nextLoop()).then(() => group.clear());
    } else {
      // One step behind the caller ahead, so that the wait includes that one's work.
      lastTurn = lastTurn.then();
    }
    lastGroup.add(playerId);
    await lastTurn;
    return performance.now() - arrivedAt;
  };
}
