import { failure } from '../rules/phrase.ts';
import { ok, type Result } from '../rules/result.ts';
import type { Words } from '../words/words.ts';
import { folded, LONGEST_TEXT, readByChrono, tokensOf, type Vocabulary, vocabulariesOf } from './vocabulary.ts';

const FILLER = /^at |(?<=\d) ?(o'?clock|uhr|hours|hrs?)\b|^12 ?(?=noon|mid)/g;
/** `930`, `21h30`, `9.30 p.m.`: chrono-node reads few of these, and none in every language. */
const FIGURES = /^(\d{1,2})(?: ?[:.,h ]? ?(\d\d)(?::00)?)? ?h?(?: ?([ap])\.? ?(?:m\.?)?)?$/;
/** All but the `h` of `9h30`, with what follows them up to the next figure. */
const WORDS = /(?!h(?!\p{L}))[\p{L}'][\p{L}'. -]*/gu;
/** Off the minute, so that a time which was worked out from it, such as `now`, shows. */
const ANY_MOMENT = new Date('2001-01-01T00:00:01Z');

function timeOf(hour: number, minute: number): Result<string> {
  return ok([hour, minute].map((figure) => String(figure).padStart(2, '0')).join(':'));
}

/** `period` is the hours that a word such as `evening` stands for. */
function readFigures(text: string, period?: readonly number[]): Result<string> | null {
  const [, hours, minutes = '00', half] = FIGURES.exec(text) ?? [];
  if (hours === undefined) return null;
  const [hour, minute] = [Number(hours), Number(minutes)];
  const onTheClock = half ? hour <= 12 || (half === 'p' && hour < 24) : hour * 100 + minute <= 2400;
  if (!onTheClock || minute > 59) return failure('refusal.noSuchTime', { time: text });
  if (half) return timeOf((hour % 12) + (half === 'p' ? 12 : 0), minute);
  if (!period || hour > 12) return timeOf(hour % 24, minute);
  const distance = (from: number) => Math.min(...period.map((to) => 12 - Math.abs(12 - Math.abs(from - to))));
  const early = hour % 12;
  return timeOf(distance(early) <= distance(early + 12) ? early : early + 12, minute);
}

/** `midi`, `o 9`, `9 de la noche`. */
function readPlainly(text: string, { idioms, periods }: Vocabulary): Result<string> | null {
  const isMeant = (word: string) => !idioms.filler.includes(word);
  const tokens = tokensOf(text).filter(isMeant);
  if (idioms.noon.includes(tokens.join(' '))) return timeOf(12, 0);
  if (idioms.midnight.includes(tokens.join(' '))) return timeOf(0, 0);

  const said = tokens.filter((token) => !/^(\d+|h)$/.test(token)).join(' ');
  const period = periods.get(said);
  if (said !== '' && !period) return null;
  return readFigures(folded(text).replace(WORDS, ' ').replace(/ +/g, ' ').trim(), period);
}

/** Such as `午後9時半`. */
function readPhrase(text: string, { locale }: Vocabulary): Result<string> | null {
  // `9:5` could be 9:05 or 9:50.
  const found = /\d[:.h]\d(?!\d)/.test(text) ? null : readByChrono(text, locale, ANY_MOMENT);
  if (!found?.isCertain('hour') || found.isCertain('day') || found.isCertain('timezoneOffset')) return null;
  const time = found.date();
  return time.getUTCSeconds() === 0 ? timeOf(time.getUTCHours(), time.getUTCMinutes()) : null;
}

function readingOf(text: string, words: Words): Result<string> | null {
  const tidy = text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').replace('’', "'").replace(FILLER, '');
  let reading = readFigures(tidy);
  for (const read of [readPlainly, readPhrase]) {
    for (const vocabulary of vocabulariesOf(words)) reading ??= read(tidy, vocabulary);
  }
  return reading;
}

/** Reads a time of day as people type it, in their language or in English, and gives it as `09:00`. */
export function readTime(text: string, words: Words): Result<string> {
  const time = text.trim();
  return (time.length > LONGEST_TEXT ? null : readingOf(time, words)) ?? failure('refusal.unreadableTime');
}
