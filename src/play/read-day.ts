import { DateTime } from 'luxon';
import { fail, ok, type Result } from '../rules/result.ts';
import { addDays } from './day.ts';

const FIRST_DAY = '2000-01-01';
const RELATIVE = new Map([
  ['yesterday', -1],
  ['today', 0],
  ['tomorrow', 1],
]);
const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
const WEEKDAY = /^(last )?(mon|tues?|wed(?:s|nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b ?/;
const WITH_YEAR = ['yyyy M d', 'yyyyMMdd', 'd M yyyy', 'M d yyyy', 'd MMM yyyy', 'MMM d yyyy'];
const WITH_SHORT_YEAR = ['yy M d', 'd M yy', 'M d yy', 'd MMM yy', 'MMM d yy'];
const WITHOUT_YEAR = ['d M', 'M d', 'd MMM', 'MMM d'];

/** Reads a date as people type it. One with no year is the nearest such day; `03/04/2026` is refused, not guessed. */
export function readDay(text: string, today: string): Result<string> {
  const words = text
    .normalize('NFKC')
    .toLowerCase()
    .split('·')[0]
    .replace(/(\d)(st|nd|rd|th)\b|\bof\b/g, '$1')
    .replace(/(?<=\d)(?=[a-z])|(?<=[a-z])(?=\d)/g, ' ')
    .replace(/\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*/g, '$1')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
  const offset = RELATIVE.get(words);
  if (offset !== undefined) return ok(addDays(today, offset));

  const now = DateTime.fromISO(today, { zone: 'utc' });
  const date = words.replace(WEEKDAY, '');
  const [, last, weekday] = WEEKDAY.exec(words) ?? [];
  if (weekday && date === '') {
    const back = (now.weekday - 1 - WEEKDAYS.indexOf(weekday.slice(0, 3)) + 7) % 7;
    return ok(addDays(today, last && back === 0 ? -7 : -back));
  }
  const read = (value: string, format: string) => DateTime.fromFormat(value, format, { zone: 'utc', locale: 'en-US' });
  const nearest = (format: string) => {
    const thisYear = read(`${date} ${now.year}`, `${format} yyyy`);
    return thisYear > now.plus({ months: 1 }) ? thisYear.minus({ years: 1 }) : thisYear;
  };
  const readings = [
    ...WITH_YEAR.map((format) => read(date, format)),
    // Any two digits could be a year, so only recent ones count.
    ...WITH_SHORT_YEAR.map((format) => read(date, format)).filter(({ year }) => Math.abs(year - now.year) <= 1),
    ...WITHOUT_YEAR.map(nearest),
  ];
  const [day, other] = new Set(readings.flatMap((reading) => reading.toISODate() ?? []));
  if (day === undefined) return fail(`I cannot read that as a date. Write it like ${addDays(today, -1)}`);
  if (other !== undefined) return fail(`That could be ${day} or ${other}. Write the one you mean in that form`);
  return day < FIRST_DAY ? fail(`Daily deals go back to ${FIRST_DAY}`) : ok(day);
}
