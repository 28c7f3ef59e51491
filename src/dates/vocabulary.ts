import { createRequire } from 'node:module';
import type { Chrono, ParsedComponents } from 'chrono-node';
import type { Words } from '../words/words.ts';
import { IDIOMS, type Idioms, OTHER_MONTH_NAMES } from './idioms.ts';

/** No date, time or zone is longer, so nothing longer is looked at. */
export const LONGEST_TEXT = 200;

/** A language's words for days and times, each `folded`. They come from `Intl`, so a new language needs no code. */
export interface Vocabulary {
  readonly locale: string;
  /** January is 1. */
  readonly months: ReadonlyMap<string, number>;
  /** Monday is 1. */
  readonly weekdays: ReadonlyMap<string, number>;
  /** `yesterday` is -1. */
  readonly daysAway: ReadonlyMap<string, number>;
  /** `last week` is a week and -1. */
  readonly periodsAway: ReadonlyMap<string, { readonly span: 'week' | 'month'; readonly count: number }>;
  /** The hours that `in the evening` or `PM` stands for. */
  readonly periods: ReadonlyMap<string, readonly number[]>;
  readonly idioms: Readonly<Record<keyof Idioms, readonly string[]>>;
}

const MOST_DAYS_AGO = 31;
const range = (length: number, first = 0) => Array.from({ length }, (_, index) => first + index);

/** Lower case with no accents, as people often type. */
export function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ı', 'i').replaceAll('ł', 'l');
}

/** Its runs of letters and of digits. */
export function tokensOf(text: string): string[] {
  return folded(text).match(/\p{L}+|\d+/gu) ?? [];
}

function learn(locale: string): Vocabulary {
  const { language } = new Intl.Locale(locale);
  const given = IDIOMS[language] ?? {};
  const listed = (kind: keyof Idioms) => given[kind]?.split(', ').map((idiom) => tokensOf(idiom).join(' ')) ?? [];
  const filler = listed('filler');
  const bare = (text: string) =>
    tokensOf(text)
      .filter((token) => !filler.includes(token))
      .join(' ');
  const idioms = {
    filler,
    during: listed('during'),
    last: listed('last'),
    current: listed('current'),
    week: listed('week'),
    month: listed('month'),
    year: listed('year'),
    noon: listed('noon').map(bare),
    midnight: listed('midnight').map(bare),
  };

  /** Each date's word of this type in each style, with the date's place in the list. */
  function named(type: 'month' | 'weekday' | 'dayPeriod', dates: number[], styles: Intl.DateTimeFormatOptions[]) {
    return styles.flatMap((style) => {
      const format = new Intl.DateTimeFormat(locale, { ...style, timeZone: 'UTC' });
      return dates.map((date, index) => {
        const part = format.formatToParts(date).find((candidate) => candidate.type === type);
        return { name: bare(part?.value ?? ''), index };
      });
    });
  }
  const numbered = (names: ReturnType<typeof named>) =>
    new Map(names.filter(({ name }) => /^\p{L}+$/u.test(name)).map(({ name, index }) => [name, index + 1]));

  // Beside a day, some languages inflect the month. 1 January 2001 was a Monday.
  const widths = ['long', 'short'] as const;
  const monthStyles = widths.flatMap((month) => [{ month }, { month, day: 'numeric' as const }]);
  const months = named(
    'month',
    range(12).map((month) => Date.UTC(2001, month)),
    monthStyles,
  );
  const weekdays = named(
    'weekday',
    range(7, 1).map((day) => Date.UTC(2001, 0, day)),
    widths.map((weekday) => ({ weekday })),
  );

  const periods = new Map<string, number[]>();
  const clock = { hour: 'numeric', hourCycle: 'h12' } as const;
  const hours = range(24).map((hour) => Date.UTC(2001, 0, 1, hour));
  for (const { name, index } of named('dayPeriod', hours, [clock, { ...clock, dayPeriod: 'long' }])) {
    periods.set(name, [...(periods.get(name) ?? []), index]);
  }

  const relative = new Intl.RelativeTimeFormat(locale, { numeric: 'auto' });
  const away = (count: number, unit: Intl.RelativeTimeFormatUnit) => tokensOf(relative.format(count, unit)).join(' ');
  const daysAway = range(MOST_DAYS_AGO + 2, -MOST_DAYS_AGO).map((days) => [away(days, 'day'), days] as const);
  const periodsAway = (['week', 'month'] as const).flatMap((span) =>
    range(3, -1).map((count) => [away(count, span), { span, count }] as const),
  );
  return {
    locale,
    months: new Map([...numbered(months), ...Object.entries(OTHER_MONTH_NAMES[language] ?? {})]),
    weekdays: numbered(weekdays),
    daysAway: new Map(daysAway),
    periodsAway: new Map(periodsAway),
    periods,
    idioms,
  };
}

const learnt = new Map<string, Vocabulary>();

/** The player's language, then English, which is always read. Each is learnt when it is first needed. */
export function vocabulariesOf(words: Words): Vocabulary[] {
  return [...new Set([words.say('language.locale'), 'en'])].map((locale) => {
    const vocabulary = learnt.get(locale) ?? learn(locale);
    learnt.set(locale, vocabulary);
    return vocabulary;
  });
}

const require = createRequire(import.meta.url);

/** Those for which chrono-node has a reader. */
const LANGUAGES = ['ar', 'de', 'en', 'es', 'fi', 'fr', 'id', 'it', 'ja', 'nl', 'pt', 'ru', 'sv', 'uk', 'vi', 'zh'];

/**
 * What chrono-node makes of the whole text, in UTC. It is made to find dates in prose, so a match of only a part is
 * refused: it would read `avant-hier` as `hier`. A language's reader is loaded when it is first needed.
 */
export function readByChrono(text: string, locale: string, now: Date): ParsedComponents | null {
  const { language } = new Intl.Locale(locale);
  if (!LANGUAGES.includes(language)) return null;
  const { casual }: { casual: Chrono } = require(`chrono-node/${language}`);
  const whole = text.normalize('NFKC').trim();
  const [found] = casual.parse(whole, { instant: now, timezone: 0 });
  return found && !found.end && !/[\p{L}\d-]/u.test(whole.replace(found.text, '')) ? found.start : null;
}
