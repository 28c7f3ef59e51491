import { LRUCache } from 'lru-cache';

// rate-limiter-flexible answers by promise, reads only the wall clock, and keeps a timer for every key without bound.

const MINUTE_MS = 60_000;
const KEYS_TRACKED = 20_000;

export interface RateLimit {
  /** Counts one use and gives 0, or else gives the seconds until there is room for one. */
  take(key: string): number;
  giveBack(key: string): void;
}

/** Allows each key `most` uses in a window that opens with the first. A `most` of 0 is no limit. */
export function rateLimit(most: number, now: () => number, windowMs = MINUTE_MS): RateLimit {
  const windows = new LRUCache<string, { startedAt: number; used: number }>({ max: KEYS_TRACKED });
  return {
    take(key) {
      if (most === 0) return 0;
      const time = now();
      let window = windows.get(key);
      if (!window || time < window.startedAt || time >= window.startedAt + windowMs) {
        window = { startedAt: time, used: 0 };
        windows.set(key, window);
      }
      if (window.used === most) return Math.ceil((window.startedAt + windowMs - time) / 1000);
      window.used++;
      return 0;
    },
    giveBack(key) {
      const window = windows.get(key);
      if (window?.used) window.used--;
    },
  };
}
