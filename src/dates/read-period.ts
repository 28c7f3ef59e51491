import { failure } from '../rules/phrase.ts';
import { ok, type Result } from '../rules/result.ts';
import type { Words } from '../words/words.ts';
import { addDays, type DatePeriod, dayLabel, daysOf, FIRST_DAY, mondayOf, monthStart } from './day.ts';
import { monthNamed, readDay } from './read-day.ts';
import { folded, LONGEST_TEXT, tokensOf, type Vocabulary, vocabulariesOf } from './vocabulary.ts';

const STEMS = ['last', 'current', 'week', 'month', 'year'] as const;

function periodAway(span: 'week' | 'month', count: number, today: string): DatePeriod {
  return { span, day: span === 'week' ? addDays(mondayOf(today), 7 * count) : monthStart(today, count) };
}

/** Which of `STEMS` a text has, and its other words. Japanese has no spaces, so each of its letters is a word. */
function sortWords(text: string, { idioms }: Vocabulary) {
  const tokens = tokensOf(text.replace(/\p{Script=Han}/gu, ' $& '));
  const stemOf = (token: string) => STEMS.find((kind) => idioms[kind].some((stem) => token.startsWith(stem)));
  return {
    has: new Set(tokens.flatMap((token) => stemOf(token) ?? [])),
    rest: tokens.filter((token) => !stemOf(token) && !idioms.filler.includes(token) && !idioms.during.includes(token)),
  };
}

/** `last week`, `this month`. */
function readRelative(text: string, vocabulary: Vocabulary, today: string): DatePeriod | null {
  const usual = vocabulary.periodsAway.get(tokensOf(text).join(' '));
  if (usual) return periodAway(usual.span, usual.count, today);
  const { has, rest } = sortWords(text, vocabulary);
  const count = has.delete('last') ? -1 : 0;
  has.delete('current');
  const [span] = has;
  return rest.length === 0 && has.size === 1 && (span === 'week' || span === 'month')
    ? periodAway(span, count, today)
    : null;
}

/** `vorletzte Woche` and `el mes antepasado` are two back, and hold the word for one back. */
function readBeforeLast(text: string, vocabulary: Vocabulary, today: string): DatePeriod | null {
  const { has, rest } = sortWords(text, vocabulary);
  const [span] = has;
  const isBeforeLast = rest.length === 1 && vocabulary.idioms.last.some((stem) => rest[0].includes(stem));
  return isBeforeLast && has.size === 1 && (span === 'week' || span === 'month') ? periodAway(span, -2, today) : null;
}

/** `March`, `last March`, `March last year`, `Dec 2026`, `2026-12`, `12/2026`, `12月`. */
function readMonth(text: string, vocabulary: Vocabulary, today: string): DatePeriod | null {
  const { has, rest } = sortWords(text, vocabulary);
  const year = rest.find((token) => /^\d{4}$/.test(token));
  const [name, ...more] = rest.filter((token) => token !== year);
  if (name === undefined || more.length > 0 || has.has('week')) return null;
  const month = /^\d\d?$/.test(name) && (year || text.includes('月')) ? Number(name) : monthNamed(vocabulary, name);
  if (!month || month > 12) return null;
  const first = `${year ?? today.slice(0, 4)}-${String(month).padStart(2, '0')}-01`;
  // With no word of the year, it is the latest such month that has begun, and `last` passes over this one.
  const latest = monthStart(today, has.has('last') ? -1 : 0);
  const isLastYears = !year && (has.has('year') ? has.has('last') : first > latest);
  return { span: 'month', day: isLastYears ? monthStart(first, -12) : first };
}

/** `week of 3 March`, and so the title of a week's standings. */
function readWeekOf(text: string, today: string, words: Words): DatePeriod | null {
  for (const vocabulary of vocabulariesOf(words)) {
    const { has, rest } = sortWords(text, vocabulary);
    const day = has.has('week') && !has.has('last') ? readDay(rest.join(' '), today, words) : null;
    if (day?.ok) return { span: 'week', day: mondayOf(day.value) };
  }
  return null;
}

function readWeekOrMonth(text: string, today: string, words: Words): DatePeriod | null {
  const vocabularies = vocabulariesOf(words);
  // `martes` and `mardi` begin as March does.
  const isWeekday = vocabularies.some((vocabulary) => {
    const { rest } = sortWords(text, vocabulary);
    return rest.length === 1 && [...vocabulary.weekdays.keys()].some((name) => name.startsWith(rest[0]));
  });
  for (const vocabulary of isWeekday ? [] : vocabularies) {
    const period =
      readRelative(text, vocabulary, today) ??
      readBeforeLast(text, vocabulary, today) ??
      readMonth(text, vocabulary, today);
    if (period) return period;
  }
  return null;
}

/** A week, a month or a day, as people type it in their language or in English. */
export function readPeriod(text: string, today: string, words: Words): Result<DatePeriod> {
  const day = readDay(text, today, words);
  const asDay = day.ok ? ok<DatePeriod>({ span: 'day', day: day.value }) : day;
  if (text.length > LONGEST_TEXT) return asDay;
  // A day comes second, as chrono-node takes `last week` for the day a week ago.
  const period = readWeekOrMonth(text, today, words) ?? (day.ok ? null : readWeekOf(text, today, words));
  if (period) return period.day < FIRST_DAY ? failure('refusal.dateTooEarly', { earliest: FIRST_DAY }) : ok(period);
  return asDay;
}

/** The days that were typed, as far as they have come, then those of the last `count` before `open` whose names hold the text. */
export function suggestDays(typed: string, open: string, count: number, words: Words): string[] {
  const read = readPeriod(typed, open, words);
  const wanted = folded(typed.trim().slice(0, LONGEST_TEXT));
  const recent = Array.from({ length: count }, (_, back) => addDays(open, -1 - back));
  const matching = recent.filter((day) =>
    [`${day} ${dayLabel(day)}`, words.tell({ day })].some((name) => folded(name).includes(wanted)),
  );
  const named = read.ok ? daysOf(read.value).filter((day) => day <= open) : [];
  return [...new Set([...named.reverse(), ...matching])].slice(0, count);
}

/** The week or month that was typed, if it has begun. Before anything is typed, the last month and the last week. */
export function suggestWeeksAndMonths(typed: string, today: string, words: Words): DatePeriod[] {
  if (typed.trim() === '') return [periodAway('month', -1, today), periodAway('week', -1, today)];
  const read = readPeriod(typed, today, words);
  return read.ok && read.value.span !== 'day' && read.value.day <= today ? [read.value] : [];
}
