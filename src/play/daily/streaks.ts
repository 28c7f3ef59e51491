import { addDays } from '../../dates/day.ts';
import type { Play } from '../core/index.ts';
import { addConnectedTime, countedDays, findDaily, firstOpenedDay, willCount } from './days.ts';
import { today } from './deal.ts';
import { RECORD_DAYS } from './outages.ts';
import { isAtStake, phaseOf } from './phase.ts';
import { daysWon } from './results.ts';

export interface Streaks {
  readonly crowns: number;
  readonly streak: number;
  readonly bestStreak: number;
}

/** A day that does not count is passed over, unless it was won. */
function daysThatMatter(play: Play, won: ReadonlySet<string>): string[] {
  return [...new Set([...countedDays(play.db, play.now()), ...won])].sort();
}

/** Worked out from the days won. A day that can still be won ends nothing. */
export function streaksOf(play: Play, playerId: string): Streaks {
  const won = new Set(daysWon(play.db, playerId));
  const days = daysThatMatter(play, won);
  const undecided = days.slice(-2).filter((day) => !won.has(day) && isAtStake(play, playerId, day));
  let streak = 0;
  let bestStreak = 0;
  for (const [index, day] of days.entries()) {
    // A late attempt joins two runs only once it is won, so a best streak never has to be taken back.
    const mayWait = undecided.includes(day) && !won.has(days[index + 1]);
    if (!mayWait) streak = won.has(day) ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { crowns: won.size, streak, bestStreak };
}

/** The streak that a day's win made, whatever has happened since. */
export function streakOn(play: Play, playerId: string, day: string): number {
  // A win in the late hour can join two runs.
  if (phaseOf(play, day) === 'grace') return streaksOf(play, playerId).streak;
  const won = new Set(daysWon(play.db, playerId));
  const days = daysThatMatter(play, won).filter((opened) => opened <= day);
  return days.length - 1 - days.findLastIndex((opened) => !won.has(opened));
}

/** The recent days whose missing ends no streak, oldest first. Today is one once it can no longer count. */
export function forgivenDays(play: Play): string[] {
  const { db } = play;
  const now = play.now();
  const { day: open, opensAt, closesAt } = today(play);
  const counted = new Set(countedDays(db, now));
  // A day that is not open yet has had no connected time.
  if (findDaily(db, open) ? willCount(db, open, now) : closesAt - now >= now - opensAt) counted.add(open);
  // Nobody had a streak to lose until the first day was over.
  const first = firstOpenedDay(db) ?? open;
  const recent = Array.from({ length: RECORD_DAYS + 1 }, (_, index) => addDays(open, index - RECORD_DAYS));
  return recent.filter((day) => day > first && !counted.has(day));
}

/** The bot looks each minute. After a longer gap, the computer has been asleep. */
export const LONGEST_GAP_MS = 2 * 60_000;

/** Returns what to call each minute. It adds the time between two connected calls to the day in which it lies. */
export function uptimeCounter({ db, now }: Play): (isConnected: boolean) => void {
  let connectedAt: number | null = null;
  return (isConnected) => {
    const [from, to] = [connectedAt, now()];
    connectedAt = isConnected ? to : null;
    if (!isConnected || to === from) return;
    const hasStayed = from !== null && to > from && to - from <= LONGEST_GAP_MS;
    // With no time to add, this marks the end of an outage.
    addConnectedTime(db, hasStayed ? from : to, to);
  };
}
