import { expect, test } from 'vitest';
import { parseLine } from '../../src/notation/line.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import { playLine } from '../../src/rules/line.ts';
import { unwrap } from '../../src/rules/result.ts';
import { review } from '../../src/solver/review.ts';

test('the review of a 2,000-move game makes few searches, and blames no move for the waste of others', {
  tags: 'slow',
}, () => {
  const start = numberedDeal(1);
  const moves = unwrap(playLine(start, parseLine(`1a ${'ab ba '.repeat(999)}ab`))).map(({ move }) => move);
  const reports: number[] = [];
  const { movesNeeded, finding } = review(start, moves, [], (share) => reports.push(share));
  // Each search is reported.
  expect(reports.length).toBeLessThanOrEqual(250);
  expect(reports).toEqual(reports.toSorted((a, b) => a - b));
  expect(movesNeeded.filter((needed) => needed !== null)).toHaveLength(2001);
  const blamed = 'costliest' in finding ? finding.costliest : [];
  expect(blamed).toHaveLength(3);
  // Only every eleventh position is searched at first, and a move from cell to cell wastes little more than itself.
  for (const { cost } of blamed) expect(cost).toBeLessThan(5);
});
