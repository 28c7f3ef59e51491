import { HOUR_MS, windowAt } from '../../dates/day.ts';
import type { Play } from '../core/index.ts';
import { localTime, postTime, type Schedule } from './schedule.ts';

export const ENOUGH_TIME_MS = 12 * HOUR_MS;
/** A post this near to the end of a day goes with it. */
const NEAR_MS = 3 * HOUR_MS;
const NIGHT = { from: '22:00', to: '06:00' };
/** Steps through a year that meet both summer and winter time, north and south. */
const SEASONS_IN_DAYS = [91, 182, 273];

export interface AwkwardEnd {
  /** `19:00`, in the server's zone. */
  readonly time: string;
  /** True if it suits the post for now, but will not once the clocks have changed. */
  readonly isLater: boolean;
}

/**
 * Null if the days end at an hour that suits a server: one that leaves time to play after its post, and that is at
 * night there or just before the post. Only the host can move it.
 */
export function awkwardDayEnd(play: Play, { channel: { time }, zone, tomorrow }: Schedule): AwkwardEnd | null {
  // Whole days of the host's zone, so that the odd one after a change of zone does not count.
  const dayIn = (days: number) => {
    const window = windowAt(tomorrow.opensAt + days * 24 * HOUR_MS, null, play.dailyTimezone);
    const dueAt = postTime(window, time, zone);
    return { end: localTime(window.closesAt, zone), wait: dueAt - window.opensAt, left: window.closesAt - dueAt };
  };
  const { end, wait, left } = dayIn(0);
  const suits = end >= NIGHT.from || end <= NIGHT.to || (time !== null && wait <= NEAR_MS);
  if (left < ENOUGH_TIME_MS || !suits) return { time: end, isLater: false };
  const later = SEASONS_IN_DAYS.map(dayIn).find((day) => day.left <= NEAR_MS);
  return later ? { time: later.end, isLater: true } : null;
}
