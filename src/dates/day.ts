import { DateTime } from 'luxon';

export const HOUR_MS = 3_600_000;

/** After a move to a zone far to the east, days this short catch up with the calendar without skipping one. */
const SHORTEST_DAY_MS = 12 * HOUR_MS;

const ISO_DAY = 'yyyy-MM-dd';

/** The earliest that a player may ask for. */
export const FIRST_DAY = '2000-01-01';

export interface DayWindow {
  /** `2026-12-25`. */
  readonly day: string;
  readonly opensAt: number;
  readonly closesAt: number;
}

/** A day, week or month, by its first day. */
export interface DatePeriod {
  readonly span: 'day' | 'week' | 'month';
  readonly day: string;
}

function calendar(day: string, zone = 'utc'): DateTime {
  return DateTime.fromISO(day, { zone, locale: 'en-US' });
}

/** By Date, as one request may step through hundreds of days, and Luxon takes ten times as long. */
export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * 24 * HOUR_MS).toISOString().slice(0, ISO_DAY.length);
}

/** Monday 1 to Sunday 7. */
export function weekdayOf(day: string): number {
  return new Date(day).getUTCDay() || 7;
}

export function mondayOf(day: string): string {
  return addDays(day, 1 - weekdayOf(day));
}

/** The first day of the month that lies `months` after that of `day`. */
export function monthStart(day: string, months = 0): string {
  const date = new Date(day);
  date.setUTCMonth(date.getUTCMonth() + months, 1);
  return date.toISOString().slice(0, ISO_DAY.length);
}

/** From `first` to `last`, with both. */
export function daysFrom(first: string, last: string): string[] {
  const length = (Date.parse(last) - Date.parse(first)) / (24 * HOUR_MS) + 1;
  return Array.from({ length }, (_, index) => addDays(first, index));
}

export function lastDayOf({ span, day }: DatePeriod): string {
  return span === 'month' ? addDays(monthStart(day, 1), -1) : addDays(day, span === 'week' ? 6 : 0);
}

export function daysOf(period: DatePeriod): string[] {
  return daysFrom(period.day, lastDayOf(period));
}

/** `Fri 25 Dec 2026`. */
export function dayLabel(day: string): string {
  return calendar(day).toFormat('ccc d LLL yyyy');
}

function midnightBefore(day: string, zone: string): number {
  return calendar(day, zone).toMillis();
}

/** Each day opens as the last one closes, so a changed zone repeats, skips and alters none. */
export function windowAfter(previous: DayWindow, zone: string): DayWindow {
  const day = addDays(previous.day, 1);
  const opensAt = previous.closesAt;
  return { day, opensAt, closesAt: Math.max(midnightBefore(addDays(day, 1), zone), opensAt + SHORTEST_DAY_MS) };
}

/** The day that is open at `now`, given the last one that the bot opened. */
export function windowAt(now: number, latest: DayWindow | null, zone: string): DayWindow {
  if (latest === null) {
    const day = DateTime.fromMillis(now, { zone, locale: 'en-US' }).toFormat(ISO_DAY);
    return { day, opensAt: midnightBefore(day, zone), closesAt: midnightBefore(addDays(day, 1), zone) };
  }
  let window = latest;
  while (window.closesAt <= now) window = windowAfter(window, zone);
  return window;
}
