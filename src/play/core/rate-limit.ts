import { LRUCache } from 'lru-cache';
import { type Refusal, refusal } from './refusal.ts';

const WINDOW_MS = 60_000;
const PLAYERS_TRACKED = 20_000;

/** Counts a player's interaction, and gives the seconds that they must wait: 0 while they are within the limit. */
export function rateLimiter(perMinute: number, now: () => number): (playerId: string) => number {
  const windows = new LRUCache<string, { startedAt: number; used: number }>({ max: PLAYERS_TRACKED });
  return (playerId) => {
    if (perMinute === 0) return 0;
    const time = now();
    let window = windows.get(playerId);
    if (!window || time < window.startedAt || time >= window.startedAt + WINDOW_MS) {
      window = { startedAt: time, used: 0 };
      windows.set(playerId, window);
    }
    return ++window.used <= perMinute ? 0 : Math.ceil((window.startedAt + WINDOW_MS - time) / 1000);
  };
}

/** Counts an action, and gives the refusal for a player who is over the limit. */
export type PlayerLimit = (playerId: string) => Refusal | null;

export function playerLimit(perMinute: number, now: () => number): PlayerLimit {
  const secondsToWait = rateLimiter(perMinute, now);
  return (playerId) => {
    const seconds = secondsToWait(playerId);
    return seconds > 0 ? refusal('refusal.tooFast', { limit: perMinute, seconds }) : null;
  };
}
