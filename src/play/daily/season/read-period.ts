import { DateTime } from 'luxon';
import { readDay } from '../../../dates/read-day.ts';
import { ok, type Result } from '../../../rules/result.ts';
import type { Words } from '../../../words/words.ts';
import type { Period } from './periods.ts';

function addMonths(day: string, months: number): string {
  return DateTime.fromISO(day, { zone: 'utc', locale: 'en-US' }).plus({ months }).toFormat('yyyy-MM-dd');
}

/** A day as `readDay` takes it, or else a month: `December`, `Dec 2026`, `2026-12`, `12/2026`, `12月`. */
export function readPeriodDate(text: string, today: string, words: Words): Result<Period> {
  const day = readDay(text, today, words);
  if (day.ok) return ok({ span: 'day', day: day.value });
  const month = text.trim().replace(/^(\d\d?)[-/. ](\d{4})$/, '$2-$1');
  // A bare number would pass for a month once it had a day beside it.
  const firsts = /^\d+$/.test(month) ? [] : [`1 ${month}`, `${month}-01`, `${month}1日`];
  for (const first of firsts) {
    const read = readDay(first, today, words);
    if (!read.ok || !read.value.endsWith('-01')) continue;
    // `readDay` looks a month ahead, but with no year given it is the last such month that has results.
    const isLastYears = read.value > today && !/\d{4}/.test(month);
    return ok({ span: 'month', day: isLastYears ? addMonths(read.value, -12) : read.value });
  }
  return day;
}

/** The first day of the month that was typed, if it has come. Before anything is typed, that of the last month. */
export function suggestMonth(typed: string, today: string, words: Words): string | null {
  if (typed.trim() === '') return addMonths(`${today.slice(0, 7)}-01`, -1);
  const read = readPeriodDate(typed, today, words);
  return read.ok && read.value.span === 'month' && read.value.day <= today ? read.value.day : null;
}
