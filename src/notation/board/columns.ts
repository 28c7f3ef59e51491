import { type Card, DECK } from '../../rules/card.ts';
import { failure } from '../../rules/phrase.ts';
import { COLUMNS } from '../../rules/place.ts';
import { MAX_COLUMN_CARDS } from '../../rules/position.ts';
import { ok, type Result } from '../../rules/result.ts';
import { buildsOn, STANDARD, VARIANTS } from '../../rules/ruleset.ts';
import { failAt, type TableLine } from './parts.ts';
import { cardsOf } from './words.ts';

/** Reads each line as a column. */
export function columnsOf(table: readonly TableLine[]): Result<Card[][]> {
  const written = table.filter(({ blank }) => !blank);
  const long = written.find(({ words }) => isTooLong(cardsOf(words)));
  if (long)
    return failAt(long.number, failure('read.board.longColumn', { most: MAX_COLUMN_CARDS, count: long.words.length }));
  if (written.length > COLUMNS.length) {
    return failAt(written[COLUMNS.length].number, failure('read.board.tooManyColumns', { count: written.length }));
  }
  const columns = byNumber(written) ?? inOrder(table);
  // Empty last columns are often trimmed away, but with the whole deck on the table a lost line break is likelier.
  if (columns.length > COLUMNS.length || (columns.length < COLUMNS.length && columns.flat().length === DECK.length)) {
    return failure('read.board.tooFewColumns', { count: written.length });
  }
  return ok(COLUMNS.map((_, index) => columns[index] ?? []));
}

/** A run may have been played onto the longest column that can be imported. */
function isTooLong(column: readonly Card[]): boolean {
  const isRun = (variant: (typeof VARIANTS)[number]) =>
    column.every(
      (card, depth) => depth < MAX_COLUMN_CARDS || buildsOn({ ...STANDARD, variant }, card, column[depth - 1]),
    );
  return !VARIANTS.some(isRun);
}

function byNumber(lines: readonly TableLine[]): Card[][] | null {
  const numbers = lines.map(({ marker }) => /[1-8]/.exec(marker)?.[0]);
  if (lines.length === 0 || numbers.includes(undefined) || new Set(numbers).size < lines.length) return null;
  return COLUMNS.map((column) => cardsOf(lines[numbers.indexOf(column)]?.words ?? []));
}

/** Blank lines are empty columns as far as columns are wanting, and otherwise spacing. */
function inOrder(table: readonly TableLine[]): Card[][] {
  const written = table.filter(({ blank }) => !blank);
  const cardsIn = (lines: readonly TableLine[]) => lines.map(({ words }) => cardsOf(words));
  if (written.length === COLUMNS.length || written.length === 0) return cardsIn(written);
  const first = table.indexOf(written[0]);
  const last = table.indexOf(written[written.length - 1]);
  const between = table.slice(first, last + 1);
  const doubleSpaced = between.every(({ blank }, index) => blank || index % 2 === 0);
  if (between.length > COLUMNS.length) {
    return doubleSpaced ? inOrder(table.filter((_, index) => index % 2 === first % 2)) : cardsIn(between);
  }
  const before = Math.min(first, COLUMNS.length - between.length);
  // What follows the last line break is not a line.
  const end = Math.max(last + 1, Math.min(first - before + COLUMNS.length, table.length - 1));
  return cardsIn(table.slice(first - before, end));
}
