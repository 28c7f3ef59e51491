import { type Card, cardOf, DECK, KING, rankOf, SUITS, suitOf } from '../../rules/card.ts';
import { COLUMNS } from '../../rules/place.ts';
import { MAX_CELLS } from '../../rules/ruleset.ts';
import type { Parts, TableLine } from './parts.ts';
import { cardsOf, wordsOf } from './words.ts';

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
