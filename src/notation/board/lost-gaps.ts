import type { Card } from '../../rules/card.ts';
import { COLUMNS } from '../../rules/place.ts';
import { buildsOn, type Ruleset } from '../../rules/ruleset.ts';

/** Whether `card` may come next in the column of this index. */
export type Fits = (card: Card, column: readonly Card[], index: number) => boolean;

/**
 * Up to `most` tables that give these rows once their gaps are closed. The one with no gaps comes first, and then
 * those with most cards in runs, since play makes runs and a wrong guess breaks them.
 */
export function tablesWithGaps(
  rows: readonly (readonly Card[])[],
  fits: Fits,
  ruleset: Ruleset,
  most: number,
): Card[][][] {
  const best: { table: Card[][]; score: number }[] = [];
  const columns: Card[][] = COLUMNS.map(() => []);

  function keep(built: number): void {
    const hasGaps = columns.some(({ length }, index) => index > 0 && length > columns[index - 1].length);
    const score = hasGaps ? built : Number.POSITIVE_INFINITY;
    const rank = best.findLastIndex((other) => other.score >= score) + 1;
    if (rank >= most) return;
    best.splice(rank, 0, { table: columns.map((column) => [...column]), score });
    best.splice(most);
  }

  function place(row: number, at: number, firstColumn: number, built: number): void {
    if (row === rows.length) keep(built);
    else if (at === rows[row].length) place(row + 1, 0, 0, built);
    else {
      const card = rows[row][at];
      const lastColumn = columns.length - (rows[row].length - at);
      for (let index = firstColumn; index <= lastColumn; index++) {
        const column = columns[index];
        if (column.length !== row || !fits(card, column, index)) continue;
        const builds = row > 0 && buildsOn(ruleset, card, column[row - 1]);
        column.push(card);
        place(row, at + 1, index + 1, built + Number(builds));
        column.pop();
      }
    }
  }

  place(0, 0, 0, 0);
  return best.map(({ table }) => table);
}
