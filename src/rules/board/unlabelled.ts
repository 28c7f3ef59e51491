import { type Card, cardOf, DECK, KING, rankOf, SUITS, suitOf } from '../card.ts';
import { COLUMNS } from '../place.ts';
import { MAX_CELLS } from '../ruleset.ts';
import type { Line } from './lines.ts';
import type { Parts, TableLine } from './parts.ts';
import { fieldOf, NARROWEST_SLOT } from './slots.ts';
import { cardsOf, type Word, wordsOf } from './words.ts';

// Cells and foundations that stand among the lines of cards with no label in front.

/** The top card of each foundation, if the cards that are nowhere are just the lowest of their suits. */
export function impliedFoundations(present: readonly Card[]): Card[] | null {
  const lowest = SUITS.map((suit) =>
    Math.min(KING + 1, ...present.filter((card) => suitOf(card) === suit).map(rankOf)),
  );
  const isWhole = DECK.every((card) => rankOf(card) < lowest[suitOf(card)] || present.includes(card));
  return isWhole ? SUITS.filter((suit) => lowest[suit] > 1).map((suit) => cardOf(lowest[suit] - 1, suit)) : null;
}

const cardsIn = (table: readonly TableLine[]) => table.flatMap(({ words }) => cardsOf(words));

/** Eight columns and a ninth line for the cells. `isSure` is false if a blank line at the top must be a column. */
export function withNinthLine(parts: Parts): { parts: Parts; isSure: boolean } | null {
  const { table } = parts;
  const last = table.findLastIndex(({ blank }) => !blank);
  const held = wordsOf(table[last]?.text ?? '').map(({ card }) => card);
  if (parts.cells || last < 1 || held.length > MAX_CELLS) return null;
  const above = table.slice(0, last);
  const spanned = last - table.findIndex(({ blank }) => !blank);
  const isSure = spanned === COLUMNS.length || above.filter(({ blank }) => !blank).length === COLUMNS.length;
  const first = table[last].number - COLUMNS.length;
  const isBlank = (number: number) => parts.blankLines.has(number);
  const leading = Array.from({ length: Math.max(0, COLUMNS.length - spanned) }, (_, index) => first + index);
  if (!isSure && (leading.length === 0 || !leading.every(isBlank))) return null;

  const line = table[last].number;
  const empty = (number: number): TableLine => ({
    number,
    label: null,
    marker: ':',
    text: '',
    words: [],
    blank: false,
  });
  const columns =
    isSure && spanned > COLUMNS.length
      ? above
      : [
          ...leading.map(empty),
          ...above.slice(-spanned).map((column) => (column.blank ? empty(column.number) : column)),
        ];
  const tops = parts.foundations?.tops ?? impliedFoundations(cardsIn(table)) ?? [];
  return {
    parts: { ...parts, table: columns, cells: { line, held }, foundations: parts.foundations ?? { line, tops } },
    isSure,
  };
}

const SCREEN_HEADING =
  /\ba\W{1,9}b\W{1,9}c\b|\bcells?\W{1,40}(?:found|home)|(?:foundations?|home)\W{1,40}(?:free ?)?cells?\b/i;

/** A copy of a screen, where the cells and the foundations share the first line. `isSure` if a heading says so. */
export function withTopLine(parts: Parts): { parts: Parts; isSure: boolean } | null {
  const index = parts.table.findIndex(({ words }) => words.length > 0);
  const [top, ...table] = parts.table.slice(index);
  if (!top || parts.cells?.held.length || parts.foundations?.tops.length || top.marker !== '') return null;
  const all = wordsOf(top.text);
  const below = table.filter(({ words }) => words.length > 0);
  if (all.length > MAX_CELLS + SUITS.length || below.length === 0) return null;
  const heading = parts.skipped.findLast(({ number, text }) => number < top.number && SCREEN_HEADING.test(text));
  const standsApart = below[0].number - top.number > Math.max(1, (below[1]?.number ?? 0) - below[0].number);
  const hasGaps = all.length > top.words.length || /\S {3}|^ {3}|[\t,;]{2}/.test(top.text.trimEnd());

  const present = cardsIn(parts.table);
  const isTop = (card: Card) =>
    !present.some((other) => suitOf(other) === suitOf(card) && rankOf(other) < rankOf(card));
  const isProvedHome = (card: Card) => isTop(card) && rankOf(card) > 1;
  if (!heading && !standsApart && !(hasGaps && cardsOf(top.words).some(isProvedHome))) return null;

  const slots = slotsOf(top, all, heading);
  const provedAt = top.words.findIndex(({ card }) => card !== null && isProvedHome(card));
  const heldAt = top.words.findIndex(({ card }) => card !== null && !isTop(card));
  const homeIsFirst =
    (heading && /^\W*(?:found|home|[cdhs]\W+[cdhs]\b)/i.test(heading.text)) ||
    (slots !== null && (slots[provedAt] < SUITS.length || slots[heldAt] >= MAX_CELLS));
  const firstCell = homeIsFirst ? SUITS.length : 0;
  const held: (Card | null)[] = [];
  const tops: Card[] = [];
  for (const [at, card] of cardsOf(top.words).entries()) {
    const cell = slots ? slots[at] - firstCell : held.length;
    if (slots ? cell < 0 || cell >= MAX_CELLS : isTop(card)) tops.push(card);
    else held[cell] = card;
  }
  const { number: line } = top;
  const rest = table.slice(table.findIndex(({ blank }) => !blank));
  return {
    parts: {
      ...parts,
      table: rest,
      cells: { line, held: Array.from(held, (card) => card ?? null) },
      foundations: { line, tops },
    },
    isSure: heading !== undefined || (standsApart && hasGaps),
  };
}

/** Which of the eight places each card is in, or null if the line does not show it. */
function slotsOf({ text, words }: TableLine, all: readonly Word[], heading: Line | undefined): number[] | null {
  const places = MAX_CELLS + SUITS.length;
  if (all.length === places) return all.flatMap(({ card }, index) => (card === null ? [] : [index]));
  if (/[\t,;]/.test(text) && fieldOf(text, { at: text.length }) < places)
    return words.map((word) => fieldOf(text, word));
  const marks = wordsOf(heading?.text ?? '');
  const under = words.map((word) => marks.findIndex(({ at }) => Math.abs(at - word.at) <= 1));
  if (marks.length >= MAX_CELLS && marks[0].text.length === 1 && / {2}/.test(heading?.text ?? '')) {
    const slots = under.map((slot, index) =>
      slot < 0 && words[index].at > marks[MAX_CELLS - 1].at ? places - 1 : slot,
    );
    if (!slots.includes(-1)) return slots;
  }
  const width = [NARROWEST_SLOT, NARROWEST_SLOT + 1].find((width) =>
    words.every(({ at }) => at % width === 0 && at < places * width),
  );
  return width && / {3}/.test(text.trimEnd()) ? words.map(({ at }) => at / width) : null;
}
