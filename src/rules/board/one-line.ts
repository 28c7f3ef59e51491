import { type Card, DECK } from '../card.ts';
import { CELLS, COLUMNS } from '../place.ts';
import { MAX_COLUMN_CARDS } from '../position.ts';
import { refuse } from '../reason.ts';
import { ok, type Result } from '../result.ts';
import { alignedRowTables } from './joined-rows.ts';
import { failAt, type Parts, type TableLine } from './parts.ts';
import type { Table } from './tables.ts';
import { cardsOf, wordsOf } from './words.ts';

export const DEALT_COLUMNS = [7, 7, 7, 7, 6, 6, 6, 6];
export const DEALT_ROWS = [8, 8, 8, 8, 8, 8, 4];

export function hasShape(groups: readonly (readonly Card[])[], lengths: readonly number[]): boolean {
  return groups.length === lengths.length && groups.every((group, index) => group.length === lengths[index]);
}

/** Eight to a row, where null is a gap. */
export function dealtAcross(cards: readonly (Card | null)[]): Card[][] {
  return COLUMNS.map((_, column) =>
    cards.flatMap((card, index) => (card !== null && index % COLUMNS.length === column ? [card] : [])),
  );
}

/** A table that has lost its line breaks. */
export function oneLineTables(line: TableLine, { cells }: Parts): Result<Table[]> {
  const cards = cardsOf(line.words);
  const across: Table = { layout: 'rows', columns: dealtAcross(cards) };
  const slots = wordsOf(line.text).map(({ card }) => card);
  const mayEndInCells = !cells && cards.length < DECK.length && !slots.slice(0, -CELLS.length).includes(null);
  const isPaddedRows =
    !mayEndInCells &&
    slots.length > cards.length &&
    slots.length % COLUMNS.length === 0 &&
    slots.every((card, index) => card === null || slots[index - COLUMNS.length] !== null);
  const byPunctuation = splitAtOddGaps(line, (gap) => gap.replace(/\s/g, ''));
  for (const groups of [byPunctuation, splitAtOddGaps(line, (gap) => gap)]) {
    if (hasShape(groups, DEALT_ROWS)) return ok([across]);
    if (hasShape(groups, DEALT_COLUMNS)) return ok([{ layout: 'columns', columns: groups }]);
  }
  if (isPaddedRows) return ok([{ layout: 'rows', columns: dealtAcross(slots) }]);
  if (byPunctuation.length === COLUMNS.length && byPunctuation.every(({ length }) => length <= MAX_COLUMN_CARDS)) {
    const narrows = byPunctuation.every(({ length }, row) => length <= (byPunctuation[row - 1] ?? COLUMNS).length);
    return ok([
      { layout: 'columns', columns: byPunctuation },
      ...(narrows ? [{ layout: 'rows', rows: byPunctuation } as const] : []),
    ]);
  }
  const aligned = byPunctuation.length === 1 ? alignedRowTables(line) : [];
  if (aligned.length > 0) return ok(aligned);
  if (byPunctuation.length > 1 || cards.length < DECK.length)
    return failAt(line.number, refuse('read.board.columnsUnclear'));
  return ok([{ layout: 'columns', columns: DEALT_COLUMNS.map((length) => cards.splice(0, length)) }, across]);
}

/** Whatever separates most of the cards separates cards, and anything else was a line break. */
function splitAtOddGaps({ text, words }: TableLine, kindOf: (gap: string) => string): Card[][] {
  const gaps = words
    .slice(1)
    .map(({ at }, before) => kindOf(text.slice(words[before].at + words[before].text.length, at)));
  const usual = gaps.toSorted()[gaps.length >> 1];
  const groups: Card[][] = [[]];
  for (const [index, card] of cardsOf(words).entries()) {
    if (index > 0 && gaps[index - 1] !== usual) groups.push([]);
    groups[groups.length - 1].push(card);
  }
  return groups;
}
