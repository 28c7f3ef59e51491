import type { Word } from './words.ts';

// Where a card stands in a line that has room for several: by its separators, or by how far along it is.

const SEPARATOR = /[\t,;|│]/;
/** Two letters and a space. */
export const NARROWEST_SLOT = 3;

export function fieldOf(text: string, { at }: Pick<Word, 'at'>): number {
  return text.slice(0, at).split(SEPARATOR).length - 1;
}

export function endOfWord({ at, text }: Word): number {
  return at + text.length;
}

/** How far along each card stands. A `10` may stick out to the right, to the left, or push the rest of its line along. */
export const MEASURES: readonly ((words: readonly Word[]) => number[])[] = [
  (words) => words.map(({ at }) => at),
  (words) => words.map((word) => endOfWord(word) - 2),
  (words) => words.map(({ at }, index) => at - words.slice(0, index).filter(({ text }) => text.length > 2).length),
];

export function between(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}

/** Freecell Solver's width comes first, as a single card may fit several. */
const CELL_WIDTHS = [4, 3, 5, 6];

/** A lone card twelve letters along is in the third wide cell or in the fourth narrow one. */
export function isCellUnsure(text: string, cards: readonly Word[]): boolean {
  const end = CELL_WIDTHS[0] * CELL_WIDTHS[1];
  return cards.length === 1 && endOfWord(cards[0]) === end && text.length < end + CELL_WIDTHS[0];
}

/** The cell of each card in a line that leaves its empty cells blank, or null if it is not laid out that way. */
export function blankCellSlots(
  text: string,
  cards: readonly Word[],
  cells: number,
  startsInFirst: boolean,
): number[] | null {
  const fitting = (slots: number[]) =>
    slots.every((slot, index) => slot < cells && slot > (slots[index - 1] ?? -1)) ? slots : null;
  if (SEPARATOR.test(text.slice(0, cards.at(-1)?.at))) {
    // A separator straight after the label only ends the label.
    const skipped = /^(?:"?[\t,;]| *[|│])/.test(text) ? 1 : 0;
    return fitting(cards.map((card) => fieldOf(text, card) - skipped));
  }
  const ends = cards.map(endOfWord);
  const even = CELL_WIDTHS.filter((width) => ends.every((end) => (end - ends[0]) % width === 0));
  for (const width of [...even.filter((width) => ends[0] % width === 0), ...even]) {
    const first = startsInFirst ? 0 : Math.max(0, Math.floor((ends[0] - NARROWEST_SLOT) / width));
    const slots = fitting(ends.map((end) => first + (end - ends[0]) / width));
    if (slots) return slots;
  }
  return null;
}
