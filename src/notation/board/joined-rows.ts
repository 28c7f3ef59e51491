import type { Card } from '../../rules/card.ts';
import { COLUMNS } from '../../rules/place.ts';
import type { Table } from './layout.ts';
import type { TableLine } from './parts.ts';
import { between, endOfWord, NARROWEST_SLOT } from './slots.ts';

/** Five columns and three blank lines leave one such gap too, but hardly with so many cards. */
const CARDS_OF_ROWS = 40;
/** Past this many ways to end the rows, their gaps say too little. */
const MOST_TABLES = 200;

/** The cards in order, with null for each gap. Null unless there are gaps, and all are as wide as whole cards. */
function slotsOf({ words }: TableLine): (Card | null)[] | null {
  const gaps = words.map(({ at }, index) =>
    index === 0 ? 0 : (at - endOfWord(words[index - 1]) - 1) / NARROWEST_SLOT,
  );
  const fewest = words.length < CARDS_OF_ROWS ? 2 : 1;
  if (!gaps.every(Number.isInteger) || gaps.filter(Boolean).length < fewest) return null;
  return words.flatMap(({ card }, index) => [...Array<null>(gaps[index]).fill(null), card]);
}

/** Rows aligned with spaces, whose line breaks a slash command has made spaces too. A row may end after any card. */
export function alignedRowTables(line: TableLine): Table[] {
  const slots = slotsOf(line);
  const tables: Table[] = [];

  function addRows(columns: Card[][], depth: number, rest: readonly (Card | null)[]): void {
    if (rest.length === 0) tables.push({ layout: 'rows', columns });
    for (const [last, card] of rest.slice(0, COLUMNS.length).entries()) {
      if (tables.length > MOST_TABLES || (card !== null && columns[last].length !== depth)) return;
      const isPadded = last === COLUMNS.length - 1 && rest.slice(0, last).some((other) => other !== null);
      if (card === null && !isPadded) continue;
      const deeper = columns.map((column, index) => {
        const next = index <= last ? rest[index] : null;
        return next === null ? column : [...column, next];
      });
      addRows(deeper, depth + 1, rest.slice(last + 1));
    }
  }

  if (!slots) return [];
  // The spaces before the first card are gone.
  for (const empty of between(0, COLUMNS.length - 1)) {
    addRows(
      COLUMNS.map(() => []),
      0,
      [...Array<null>(empty).fill(null), ...slots],
    );
  }
  return tables.length > MOST_TABLES ? [] : tables;
}
