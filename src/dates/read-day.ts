import { DateTime } from 'luxon';
import { failure } from '../rules/phrase.ts';
import { ok, type Result } from '../rules/result.ts';
import type { Words } from '../words/words.ts';
import { addDays, FIRST_DAY } from './day.ts';
import { LONGEST_TEXT, readByChrono, tokensOf, type Vocabulary, vocabulariesOf } from './vocabulary.ts';

const SHORTEST_NAME = 3;

// `m` marks a month that was given by name.
const WITH_YEAR = ['yyyy M d', 'yyyyMMdd', 'd M yyyy', 'M d yyyy', "d 'm'M yyyy", "'m'M d yyyy"];
const WITH_SHORT_YEAR = ['yy M d', 'd M yy', 'M d yy', "d 'm'M yy", "'m'M d yy"];
const WITHOUT_YEAR = ['d M', 'M d', "d 'm'M", "'m'M d"];

/** What a word names: exactly, or else as the only one whose name it is like. */
function lookUp(
  names: ReadonlyMap<string, number>,
  word: string,
  isLike: (name: string) => boolean,
): number | undefined {
  const like = new Set([...names].filter(([name]) => isLike(name)).map(([, value]) => value));
  return names.get(word) ?? (like.size === 1 && word.length >= SHORTEST_NAME ? [...like][0] : undefined);
}

/** Cut short, as in `thurs`, or with another last letter, as in `weds` and `sobotę`. */
function weekdayNamed({ weekdays }: Vocabulary, word = ''): number | undefined {
  const stem = word.length > SHORTEST_NAME ? word.slice(0, -1) : word;
  return (
    lookUp(weekdays, word, (name) => name.startsWith(word)) ?? lookUp(weekdays, word, (name) => name.startsWith(stem))
  );
}

export function monthNamed({ months }: Vocabulary, word: string): number | undefined {
  return lookUp(months, word, (name) => name.startsWith(word.slice(0, SHORTEST_NAME)));
}

/** A date with no year is the latest such day, unless that day comes again within a month. */
function nearest(thisYear: DateTime, now: DateTime): DateTime {
  return thisYear > now.plus({ months: 1 }) ? thisYear.minus({ years: 1 }) : thisYear;
}

/** Every way to read these figures, where chrono-node would pick one. */
function readFigures(date: string, now: DateTime): DateTime[] {
  if (!/^[\d m]+$/.test(date)) return [];
  const read = (value: string, format: string) => DateTime.fromFormat(value, format, { zone: 'utc', locale: 'en-US' });
  return [
    ...WITH_YEAR.map((format) => read(date, format)),
    // Any two digits could be a year, so only recent ones count.
    ...WITH_SHORT_YEAR.map((format) => read(date, format)).filter(({ year }) => Math.abs(year - now.year) <= 1),
    ...WITHOUT_YEAR.map((format) => nearest(read(`${date} ${now.year}`, `${format} yyyy`), now)),
  ].filter(({ isValid }) => isValid);
}

/** Figures, and the names of days and months. */
function readPlainly(text: string, vocabulary: Vocabulary, now: DateTime): DateTime[] {
  const { filler, last } = vocabulary.idioms;
  const typed = tokensOf(text);
  const meant = typed.filter((token) => !filler.includes(token));
  const days = vocabulary.daysAway.get(typed.join(' ')) ?? vocabulary.daysAway.get(meant.join(' '));
  if (days !== undefined) return [now.plus({ days })];

  const tokens = meant.filter((token) => !last.some((stem) => token.startsWith(stem)));
  const weekday = weekdayNamed(vocabulary, tokens[0]);
  if (weekday && tokens.length === 1) {
    const back = (now.weekday - weekday + 7) % 7;
    return [now.minus({ days: back === 0 && tokens.length < meant.length ? 7 : back })];
  }
  // Spanish `mar` is both a Tuesday and March, so a word that could be the weekday is tried as either.
  const dates = [
    tokens,
    weekday ? tokens.slice(1) : [],
    weekdayNamed(vocabulary, tokens.at(-1)) ? tokens.slice(0, -1) : [],
  ];
  const inFigures = (token: string) => (/^\d/.test(token) ? token : `m${monthNamed(vocabulary, token) ?? '?'}`);
  return dates.flatMap((date) => readFigures(date.map(inFigures).join(' '), now));
}

/** Such as `two weeks ago` and `令和8年3月1日`. */
function readPhrase(text: string, { locale }: Vocabulary, now: DateTime): DateTime[] {
  const found = /\d[-/.]\d/.test(text) ? null : readByChrono(text, locale, now.set({ hour: 12 }).toJSDate());
  if (!found) return [];
  const date = DateTime.fromJSDate(found.date(), { zone: 'utc' }).startOf('day');
  if (found.isCertain('day')) return [found.isCertain('year') ? date : nearest(date.set({ year: now.year }), now)];
  // It takes a bare weekday for the closest one, and here that is always the one before.
  const isClosest = date > now && date <= now.plus({ days: 3 });
  return found.isCertain('weekday') ? [isClosest ? date.minus({ weeks: 1 }) : date] : [];
}

function readingsOf(text: string, words: Words, now: DateTime): DateTime[] {
  for (const read of [readPlainly, readPhrase]) {
    for (const vocabulary of vocabulariesOf(words)) {
      const readings = read(text, vocabulary, now);
      if (readings.length > 0) return readings;
    }
  }
  return [];
}

/** Reads a date as people type it, in their language or in English. `03/04/2026` is refused, not guessed. */
export function readDay(text: string, today: string, words: Words): Result<string> {
  const date = text.split('·', 1)[0].trim();
  const readings = date.length > LONGEST_TEXT ? [] : readingsOf(date, words, DateTime.fromISO(today, { zone: 'utc' }));
  const [day, other] = new Set(readings.flatMap((reading) => reading.toISODate() ?? []));
  if (day === undefined) return failure('refusal.unreadableDate', { example: addDays(today, -1) });
  if (other !== undefined) return failure('refusal.ambiguousDate', { first: day, second: other });
  return day < FIRST_DAY ? failure('refusal.dateTooEarly', { earliest: FIRST_DAY }) : ok(day);
}
