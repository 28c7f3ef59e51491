import { expect, test } from 'vitest';
import { cardOf, rankOf, SUITS, suitOf } from '../../src/rules/card.ts';
import { numberedDeal, shuffledDeal } from '../../src/rules/deal.ts';
import { resemblanceTo, resembles } from '../../src/rules/likeness.ts';
import { endOf } from '../../src/rules/line.ts';
import type { Position } from '../../src/rules/position.ts';
import { type Pick, randomLine, randomPosition, seededPick, shuffled } from '../support/games.ts';

function disguised(position: Position, pick: Pick): Position {
  const suits = shuffled(SUITS, pick);
  const columns = position.columns.map((column) => column.map((card) => cardOf(rankOf(card), suits[suitOf(card)])));
  return { ...position, columns: shuffled(columns, pick) };
}

const CHANGES: Record<string, (deal: Position, pick: Pick) => Position> = {
  'nothing changed': (deal) => deal,
  'moves played': (deal, pick) => endOf(deal, randomLine(deal, 40, pick)),
  'only two cards left a column': (deal) => ({ ...deal, columns: deal.columns.map((column) => column.slice(0, 2)) }),
  'its first cards swapped about': (deal) => ({
    ...deal,
    columns: deal.columns.map((column, index) => column.with(0, deal.columns[(index + 1) % 8][0])),
  }),
};

test.each(Object.keys(CHANGES))('a deal is known with %s, whatever the order of its columns and suits', (change) => {
  const pick = seededPick(5);
  for (let run = 0; run < 50; run++) {
    const deal = shuffledDeal(pick);
    const board = disguised(CHANGES[change](deal, pick), pick);
    const isLike = resemblanceTo(board);
    expect([resembles(board, deal), isLike(numberedDeal(run + 1)), isLike(deal)]).toEqual([true, false, true]);
  }
});

test('the search among many deals draws the line where a single comparison does', () => {
  const deal = numberedDeal(617);
  const withPairs = (count: number) => ({
    ...deal,
    columns: deal.columns.map((column, index) => column.slice(0, index < count ? 2 : 1)),
  });
  for (const board of [4, 5].map(withPairs)) expect(resemblanceTo(board)(deal)).toBe(resembles(board, deal));
  expect([4, 5].map((count) => resembles(withPairs(count), deal))).toEqual([false, true]);
});

test('unrelated boards are let through', () => {
  const pick = seededPick(6);
  const boards = Array.from({ length: 1000 }, (_, n) => (n % 2 ? numberedDeal(n) : randomPosition(pick)));
  expect(boards.filter((board) => resembles(board, shuffledDeal(pick)))).toEqual([]);
});
