import { COLUMNS } from '../../rules/place.ts';
import { MAX_COLUMN_CARDS } from '../../rules/position.ts';
import { ok, type Result } from '../../rules/result.ts';
import { columnsOf } from './columns.ts';
import type { Table } from './layout.ts';
import { DEALT_ROWS, dealtAcross, hasShape, oneLineTables } from './one-line.ts';
import type { Parts, TableLine } from './parts.ts';
import { placedRows, rowsFault, rulerOf } from './rows.ts';
import { cardsOf } from './words.ts';

const namesARow = ({ marker }: TableLine) => /row/i.test(marker);
const namesAColumn = (line: TableLine) => /[a-z]/i.test(line.marker) && !namesARow(line);

/** Rows have no empty line among them, unless every other line is one. */
function hasEmptyColumn(table: readonly TableLine[]): boolean {
  const filled = table.flatMap(({ words }, index) => (words.length > 0 ? [index] : []));
  const spacing = new Set(filled.slice(1).map((index, before) => index - filled[before]));
  const isMarkedEmpty = (line: TableLine) => !line.blank && line.words.length === 0 && !namesARow(line);
  return spacing.size > 1 || table.some(isMarkedEmpty);
}

/** Every way in which the lines of cards can be read. */
export function tablesOf(parts: Parts): Result<Table[]> {
  const { table } = parts;
  const lines = table.filter(({ words }) => words.length > 0);
  const written = table.filter(({ blank }) => !blank);
  const groups = lines.map(({ words }) => cardsOf(words));
  const mostInALine = rulerOf(parts) ? COLUMNS.length : MAX_COLUMN_CARDS;
  if (written.length === 1 && (groups.flat().length > mostInALine || written[0].label !== null)) {
    return oneLineTables(written[0], parts);
  }
  const read = columnsOf(table);
  const asColumns: Result<Table[]> = read.ok
    ? ok([{ layout: 'columns', columns: read.value, isUsual: isWrittenAsColumns(table) }])
    : read;
  if (lines.length === 0 || lines.some(namesAColumn)) return asColumns;

  const saysRows = lines.some(namesARow) || rulerOf(parts) !== undefined;
  const fault = rowsFault(lines);
  if (fault)
    return !asColumns.ok && (saysRows || groups.slice(0, 3).every(({ length }) => length >= COLUMNS.length))
      ? fault
      : asColumns;
  const placed = placedRows(lines, parts);
  const asRows = (placed?.tables ?? []).map((columns): Table => ({ layout: 'rows', columns }));
  if (placed?.hasHoles) return ok(asRows);
  const gapsLost: Table = { layout: 'rows', rows: groups };
  if (!placed && hasShape(groups, DEALT_ROWS)) {
    return ok([{ layout: 'rows', columns: dealtAcross(groups.flat()), isUsual: true }, gapsLost]);
  }
  // Numbers above the rows do not show that the rows themselves have kept their gaps.
  if (placed?.isByRulerAlone) return ok([{ ...asRows[0], isUsual: true }, gapsLost]);
  if (!asColumns.ok) return ok(placed ? asRows : [gapsLost]);
  if (!saysRows && (hasEmptyColumn(table) || parts.isExport)) return asColumns;
  if (!placed) return ok([...asColumns.value, gapsLost]);
  return ok(
    saysRows || (groups[0].length < COLUMNS.length && lines.length !== COLUMNS.length)
      ? asRows
      : [...asColumns.value, ...asRows],
  );
}

/** A top row is seldom narrower, as three columns would be empty. */
const USUAL_TOP_ROW = 6;

/** Marked lines that are eight or look like no rows, or blank lines at the end that make just eight. */
function isWrittenAsColumns(table: readonly TableLine[]): boolean {
  const written = table.filter(({ blank }) => !blank);
  const isMarked = written.every((line) => line.marker !== '' && !namesARow(line));
  if (written.length === COLUMNS.length) return isMarked;
  if (isMarked && (written.length < 2 || written[0].words.length < USUAL_TOP_ROW)) return true;
  // What follows the last line break is not a line.
  return table.length - 1 === COLUMNS.length && table.slice(-3).every(({ blank }) => blank);
}
