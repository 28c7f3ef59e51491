import { type Card, DECK } from '../../rules/card.ts';
import { failure } from '../../rules/phrase.ts';
import { CELLS, COLUMNS } from '../../rules/place.ts';
import { MAX_COLUMN_CARDS } from '../../rules/position.ts';
import { ok, type Result } from '../../rules/result.ts';
import { alignedRowTables } from './joined-rows.ts';
import type { Table } from './layout.ts';
import { failAt, type Parts, type TableLine } from './parts.ts';
import { endOfWord } from './slots.ts';
import { cardsOf, wordsOf } from './words.ts';

export const DEALT_COLUMNS = [7, 7, 7, 7, 6, 6, 6, 6];
export const DEALT_ROWS = [8, 8, 8, 8, 8, 8, 4];
const SHORT_COLUMN_ENDS = [34, 40, 46];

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
export function oneLineTables(line: TableLine, { cells, foundations, skipped }: Parts): Result<Table[]> {
  const cards = cardsOf(line.words);
  const across: Table = { layout: 'rows', columns: dealtAcross(cards) };
  const slots = wordsOf(line.text).map(({ card }) => card);
  const mayEndInCells = !cells && !slots.slice(0, -CELLS.length).includes(null);
  const isPaddedRows =
    !mayEndInCells &&
    slots.length > cards.length &&
    slots.length % COLUMNS.length === 0 &&
    slots.every((card, index) => card === null || slots[index - COLUMNS.length] !== null);
  const byPunctuation = splitAtOddGaps(line, punctuationOf);
  const gaps = gapsOf(line);
  const fieldsBefore = (row: number) => gaps[row * COLUMNS.length - 1]?.split(/[\t,;|]/).length;
  // A last row of four cards may start with an empty field.
  const lastRowStartsLate = fieldsBefore(6) > fieldsBefore(5);
  for (const groups of [byPunctuation, splitAtOddGaps(line, (gap) => gap)]) {
    if (hasShape(groups, DEALT_ROWS))
      return lastRowStartsLate ? failAt(line.number, failure('read.board.columnsUnclear')) : ok([across]);
    if (hasShape(groups, DEALT_COLUMNS)) return ok([{ layout: 'columns', columns: groups }]);
  }
  if (isPaddedRows) return ok([{ layout: 'rows', columns: dealtAcross(slots) }]);
  // Line breaks are all alike, so a third kind of gap is a hole in a row.
  const areColumns = byPunctuation.length === COLUMNS.length && new Set(gaps.map(punctuationOf)).size <= 2;
  if (areColumns && byPunctuation.every(({ length }) => length <= MAX_COLUMN_CARDS)) {
    const narrows = byPunctuation.every(({ length }, row) => length <= (byPunctuation[row - 1] ?? COLUMNS).length);
    const startsAsRows = byPunctuation.slice(0, 3).every(({ length }) => length === COLUMNS.length);
    if (startsAsRows && !narrows) return failAt(line.number, failure('read.board.columnsUnclear'));
    return ok([
      { layout: 'columns', columns: byPunctuation },
      ...(narrows ? [{ layout: 'rows', rows: byPunctuation } as const] : []),
    ]);
  }
  // With no label, the first cards may be the cells of a screen, which would shift every row.
  const isTopKnown = cells || foundations || skipped.some(({ text }) => /^\s*(?:--?\s*){8}$/.test(text));
  const aligned = byPunctuation.length === 1 && isTopKnown ? alignedRowTables(line) : [];
  if (aligned.length > 0) return ok(aligned);
  // An opening has no gaps, so a wide space in one can only be the padding of its short columns.
  const hasHoles = gaps.some(
    (gap, before) => /^(?: {3}|\t)/.test(gap.slice(usualOf(gaps).length)) && !SHORT_COLUMN_ENDS.includes(before + 1),
  );
  if (byPunctuation.length > 1 || cards.length < DECK.length || hasHoles)
    return failAt(line.number, failure('read.board.columnsUnclear'));
  return ok([{ layout: 'columns', columns: DEALT_COLUMNS.map((length) => cards.splice(0, length)) }, across]);
}

function gapsOf({ text, words }: TableLine): string[] {
  return words.slice(1).map(({ at }, before) => text.slice(endOfWord(words[before]), at));
}

const punctuationOf = (gap: string) => gap.replace(/\s/g, '');
const usualOf = (gaps: readonly string[]) => gaps.toSorted()[gaps.length >> 1];

/** Whatever separates most of the cards separates cards, and anything else was a line break. */
function splitAtOddGaps(line: TableLine, kindOf: (gap: string) => string): Card[][] {
  const gaps = gapsOf(line).map(kindOf);
  const usual = usualOf(gaps);
  const groups: Card[][] = [[]];
  for (const [index, card] of cardsOf(line.words).entries()) {
    if (index > 0 && gaps[index - 1] !== usual) groups.push([]);
    groups[groups.length - 1].push(card);
  }
  return groups;
}
