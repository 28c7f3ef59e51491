import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readBoard } from '../../src/notation/read-board.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import { unwrap } from '../../src/rules/result.ts';
import { analyse } from '../../src/solver/analyse.ts';
import { rate } from '../../src/solver/rating.ts';
import { referenceFiles, referencePath } from '../support/reference.ts';

const CELL_DEALS = Number(process.env.MIN_CELLS_DEALS ?? 200);
const RATED_DEALS = 2000;
const IMPOSSIBLE = [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948];
const TIMEOUT_MS = 30 * 60_000;

function fewestCells(deals: number): { deal: number; fewest: number }[] {
  const rows = readFileSync(referencePath('min-cells.txt'), 'utf8').trim().split('\n').slice(0, deals);
  return rows.map((row) => row.split(' ').map(Number)).map(([deal, fewest]) => ({ deal, fewest }));
}

/** Ties share the middle of their places. */
function ranks(values: number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value) - values.length + 1) / 2);
}

function spearman(first: number[], second: number[]): number {
  const [x, y] = [ranks(first), ranks(second)];
  const dot = (a: number[], b: number[]) => a.reduce((sum, value, index) => sum + value * b[index], 0);
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}

test(`no verdict with 0 to 3 cells contradicts the fewest cells that win deals 1 to ${CELL_DEALS}`, {
  timeout: TIMEOUT_MS,
}, () => {
  const counts = { solved: 0, impossible: 0, unknown: 0 };
  for (const { deal, fewest } of fewestCells(CELL_DEALS)) {
    for (const cells of [0, 1, 2, 3]) {
      const { verdict } = analyse(numberedDeal(deal, { cells, variant: 'freecell' }), 'quick');
      expect(verdict, `deal ${deal} with ${cells} cells`).not.toBe(cells >= fewest ? 'impossible' : 'solved');
      counts[verdict]++;
      if (verdict === 'unknown') console.log(`Unknown: deal ${deal} with ${cells} cells, which needs ${fewest}`);
    }
  }
  console.log(counts);
  expect(counts.unknown / (4 * CELL_DEALS)).toBeLessThan(0.005);
});

test('the rating rises with the fewest cells that win', { timeout: TIMEOUT_MS }, () => {
  const deals = fewestCells(RATED_DEALS);
  const ratings = deals.map(({ deal }) => rate(numberedDeal(deal)));
  const correlation = spearman(
    ratings.map(({ score }) => score),
    deals.map(({ fewest }) => fewest),
  );
  const shares = ['easy', 'medium', 'hard'].map(
    (name) => ratings.filter(({ difficulty }) => difficulty === name).length / RATED_DEALS,
  );
  console.log({ correlation, shares });
  expect(correlation).toBeGreaterThanOrEqual(0.6);
  expect(shares).toEqual([0.3, 0.45, 0.25].map((share) => expect.closeTo(share, 1)));
});

test.each(IMPOSSIBLE)('deal %i is proved impossible', (deal) => {
  expect(analyse(numberedDeal(deal), 'quick')).toEqual({ verdict: 'impossible' });
});

test('every reference board is solved', () => {
  const folder = referencePath('boards');
  for (const name of referenceFiles('boards', '.board')) {
    const { position } = unwrap(readBoard(readFileSync(join(folder, name))));
    expect(analyse(position, 'par').verdict, name).toBe('solved');
  }
});
