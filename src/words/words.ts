import { type Formatters, IntlMessageFormat } from 'intl-messageformat';
import { cardLabel } from '../notation/card.ts';
import { formatRequest } from '../notation/line.ts';
import { type Card, rankOf, SUIT_NAMES, suitOf } from '../rules/card.ts';
import type { Key, ValuesFor } from '../rules/phrase.ts';
import { HOME, isColumn } from '../rules/place.ts';
import type { Phrase, Value } from '../rules/result.ts';

/** ICU messages by key. */
export type Catalogue = Readonly<Record<string, string>>;

export interface Words {
  /** The catalogue's name, such as `pt-BR`. */
  readonly language: string;
  say<Code extends Key>(code: Code, ...values: ValuesFor<Code>): string;
  /** Puts a phrase, a failure, a card, a place, a day or a list into words. */
  tell(value: Value): string;
  /** `2 hours 30 minutes`, to the nearest minute. */
  duration(ms: number): string;
  /** The same language for a screen reader, which names cards in words and not by symbol. */
  readonly spoken: Words;
}

const PLAIN_FORM = 'plain';
const MINUTE_MS = 60_000;
/** A noncharacter that goes before a card's name in words, until it is known whether the name opens a sentence. */
const CARD_MARK = '\ufdd0';
const OPENING_CARD = /(?<=^|[.!?] )\ufdd0(.)(?=.*[.!?]$)/gmu;

function remembered<Options, Made>(make: (options: Options) => Made): (options: Options) => Made {
  const made = new Map<string, Made>();
  return (options) => {
    const key = JSON.stringify(options);
    const value = made.get(key) ?? make(options);
    made.set(key, value);
    return value;
  };
}

/** Making an `Intl` formatter is slow, so all messages of a language share them. Days are given as midnight UTC. */
function formattersFor(locale: string): Formatters {
  const number = remembered((options?: object) => new Intl.NumberFormat(locale, options));
  const date = remembered((options?: object) => new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' }));
  const plural = remembered((rules: Parameters<Formatters['getPluralRules']>) => new Intl.PluralRules(...rules));
  return {
    getNumberFormat: (_, options) => number(options),
    getDateTimeFormat: (_, options) => date(options),
    getPluralRules: (...rules) => plural(rules),
  };
}

function asPhrase(value: Exclude<Value, string | number | readonly Value[]>, isSpoken: boolean): Phrase {
  if ('code' in value) return value;
  if ('day' in value) return { code: 'date.day', values: { date: Date.parse(value.day) } };
  if ('month' in value) return { code: 'date.month', values: { date: Date.parse(value.month) } };
  if ('move' in value) return { code: 'text', values: { text: formatRequest(value.move) } };
  if ('ruleset' in value) return { code: 'ruleset.name', values: { ...value.ruleset } };
  if ('place' in value) {
    const kind = value.place === HOME ? 'home' : isColumn(value.place) ? 'column' : 'cell';
    return { code: 'place.name', values: { kind, name: value.place } };
  }
  const { card } = value;
  if (!isSpoken) return { code: 'text', values: { text: cardLabel(card) } };
  return { code: 'card.name', values: { rank: String(rankOf(card)), suit: SUIT_NAMES[suitOf(card)] } };
}

function isList(value: Value): value is readonly Value[] {
  return Array.isArray(value);
}

/** `fallback` supplies in English what a catalogue lacks, so that a translation in progress can be used. */
export function createWords(language: string, catalogue: Catalogue, fallback: Catalogue = {}): Words {
  const source = (code: string) => catalogue[code] ?? fallback[code] ?? code;
  const locale = source('language.locale');
  const formatters = formattersFor(locale);
  const and = new Intl.ListFormat(source('language.lists'));
  const compiled = new Map<string, { message: IntlMessageFormat; inflected: string[] }>();
  const cardNames = new Map<string, string>();

  function compile(code: string) {
    const text = source(code);
    // By Russian's rules, English would say "21 move".
    const pluralsOf = code in catalogue ? locale : 'en';
    const message = new IntlMessageFormat(text, pluralsOf, undefined, { formatters, ignoreTag: true });
    const entry = { message, inflected: text.match(/(?<=\{)[a-z]+_[a-z]+(?=\})/gi) ?? [] };
    compiled.set(code, entry);
    return entry;
  }

  /** `{card_accusative}` is the value `card`, told with its own message's `{form}` set to `accusative`. */
  function format({ code, values }: Phrase, isSpoken: boolean, form: string): string {
    const { message, inflected } = compiled.get(code) ?? compile(code);
    const filled: Record<string, string | number> = { form };
    for (const [name, value] of Object.entries(values)) {
      filled[name] = typeof value === 'object' ? tell(value, isSpoken, PLAIN_FORM) : value;
    }
    for (const placeholder of inflected) {
      const [name, wanted] = placeholder.split('_');
      filled[placeholder] = tell(values[name], isSpoken, wanted);
    }
    return String(message.format(filled));
  }

  function tell(value: Value, isSpoken: boolean, form: string): string {
    if (typeof value === 'string') return value;
    if (typeof value === 'number') return formatters.getNumberFormat(locale).format(value);
    if (isList(value)) return list(value.map((item) => tell(item, isSpoken, form)));
    if ('card' in value) return (isSpoken ? CARD_MARK : '') + cardName(value.card, isSpoken, form);
    return format(asPhrase(value, isSpoken), isSpoken, form);
  }

  /** Spanish picks "y" or "e" by the next letter, which an invisible mark before a name would hide. */
  function list(items: string[]): string {
    const parts = and.formatToParts(items.map((item) => item.replace(/^\p{Cf}+/u, '') || ' '));
    return parts.map((part) => (part.type === 'element' ? items.shift() : part.value)).join('');
  }

  /** Every board's alt text names all of its cards. */
  function cardName(card: Card, isSpoken: boolean, form: string): string {
    const key = `${card} ${isSpoken} ${form}`;
    const name = cardNames.get(key) ?? format(asPhrase({ card }, isSpoken), isSpoken, form);
    cardNames.set(key, name);
    return name;
  }

  /** Only a card's name gains a capital, as other values may be commands, notation or what a user wrote. */
  function capitalised(text: string): string {
    if (!text.includes(CARD_MARK)) return text;
    return text.replace(OPENING_CARD, (_, letter) => letter.toLocaleUpperCase(locale)).replaceAll(CARD_MARK, '');
  }

  function duration(ms: number): string {
    const minutes = Math.round(ms / MINUTE_MS);
    const amounts = { hour: Math.floor(minutes / 60), minute: minutes % 60 };
    const parts = Object.entries(amounts)
      .filter(([unit, amount]) => amount > 0 || (unit === 'minute' && minutes === 0))
      .map(([unit, amount]) =>
        formatters.getNumberFormat(locale, { style: 'unit', unit, unitDisplay: 'long' }).format(amount),
      );
    // `Intl` writes "10 分", but running text has no such space.
    return new Intl.ListFormat(locale, { type: 'unit', style: 'narrow' })
      .format(parts)
      .replace(/ (?=\p{sc=Han})/gu, '');
  }

  const wordsIn = (isSpoken: boolean): Words => ({
    language,
    say: (code, ...[values]) => capitalised(format({ code, values: values ?? {} }, isSpoken, PLAIN_FORM)),
    tell: (value) => capitalised(tell(value, isSpoken, PLAIN_FORM)),
    duration,
    get spoken() {
      return spoken;
    },
  });
  const spoken = wordsIn(true);
  return wordsIn(false);
}

/** `4:07`, `1:02:03`. */
export function clock(ms: number): string {
  const seconds = Math.round(ms / 1000);
  const two = (value: number) => String(Math.floor(value) % 60).padStart(2, '0');
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${two(seconds)}`;
  return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

/** A piece of text that is left out where it does not apply. */
export type Part = string | false | null | undefined;

export function dotted(...parts: Part[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** Whole sentences, one after another on a line. A full-width stop has its space built in. */
export function sentences(...parts: Part[]): string {
  return parts.reduce<string>(
    (text, part) => (part ? text + (/(^|[。！？])$/.test(text) ? '' : ' ') + part : text),
    '',
  );
}
