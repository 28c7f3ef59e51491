import { expect, test, vi } from 'vitest';
import { saveDeal } from '../../../src/play/game/deals.ts';
import { addToPool } from '../../../src/play/practice/deal-pool.ts';
import { numberedDeal } from '../../../src/rules/deal.ts';
import { STANDARD } from '../../../src/rules/ruleset.ts';
import { startPlayers } from '../../support/players.ts';

const NO_CELLS = { cells: 0, variant: 'baker' };

test('a first game is Easy unless another difficulty is asked for, and later ones vary', async () => {
  const { ann, bob, db } = startPlayers();
  for (let number = 1; number <= 30; number++) {
    const rating = { difficulty: ['easy', 'medium', 'hard'][number % 3], score: 0 };
    addToPool(db, saveDeal(db, numberedDeal(number), { verdict: 'solved', moves: [], rating }, { number }));
  }
  const deal = async (player, difficulty?: string) =>
    (await player.act('new', { wish: { ruleset: STANDARD, difficulty } })).game.difficulty;
  for (let newcomers = 0; newcomers < 5; newcomers++) {
    await ann.act('forget');
    expect(await deal(ann)).toBe('easy');
  }
  expect(await deal(bob, 'hard')).toBe('hard');
  const later = [];
  for (let games = 0; games < 8; games++) later.push(await deal(ann));
  expect(new Set(later).size).toBeGreaterThan(1);
});

test("Baker's Game with no cells is dealt, though one deal in 100,000 can be won", { tags: 'slow' }, async () => {
  const { ann } = startPlayers();
  const { game } = await ann.act('new', { wish: { ruleset: NO_CELLS, after: 60_000 } });
  expect(game.number).toBe(100_532);
  expect((await ann.win()).best).not.toBeNull();
  const next = await ann.act('new', { wish: { ruleset: NO_CELLS, after: 100_000 } });
  expect(next.game.number).toBe(167_128);
});

test('rules are called unwinnable only after every number has been tried', { tags: ['slow'] }, async () => {
  const firstWinnable = vi.fn(async () => null);
  const { ann } = startPlayers({ workers: { firstWinnable } });
  await expect(ann.act('new', { wish: { ruleset: NO_CELLS } })).rejects.toMatchObject({
    code: 'refusal.noWinnableDeal',
  });
  expect(new Set(firstWinnable.mock.calls.flatMap(([numbers]) => numbers)).size).toBe(1_000_000);
});
