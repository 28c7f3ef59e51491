import type { Db } from '../../db/database.ts';
import { atomically, query, scalar } from '../../db/query.ts';
import { LAST_DEAL, numberedDeal } from '../../rules/deal.ts';
import { DIFFICULTIES, type Difficulty } from '../../rules/par.ts';
import { STANDARD } from '../../rules/ruleset.ts';
import type { Urgency } from '../../workers/workers.ts';
import type { Play } from '../core/index.ts';
import { type Deal, dealOrNull, saveDeal } from '../game/index.ts';

/** For each difficulty. A rush that empties it is served from deals rated earlier. */
const POOL_SIZE = 4;

const POOLED = 'FROM deal_pool CROSS JOIN deals ON deals.id = deal_pool.deal_id WHERE difficulty = @difficulty';
const UNPLAYED = ['games', 'help_seen']
  .map((table) => `NOT EXISTS (SELECT 1 FROM ${table} WHERE player_id = @playerId AND deal_id = deals.id)`)
  .join(' AND ');

function countPooled(db: Db, difficulty: Difficulty): number {
  return scalar(db, `SELECT count(*) ${POOLED}`, { difficulty }) ?? 0;
}

export function addToPool(db: Db, deal: Deal): void {
  query(db, 'INSERT OR IGNORE INTO deal_pool (deal_id) VALUES (?)').run(deal.id);
}

/** False if the deal was not in the pool. */
export function removeFromPool(db: Db, deal: Deal): boolean {
  return query(db, 'DELETE FROM deal_pool WHERE deal_id = ?').run(deal.id).changes === 1;
}

export function randomDealNumber(play: Play): number {
  return 1 + play.random(LAST_DEAL);
}

/** Rates a random deal, and pools it if its difficulty has room. */
export async function rateRandomDeal(play: Play, urgency: Urgency, playerId?: string): Promise<void> {
  const number = randomDealNumber(play);
  const start = numberedDeal(number, STANDARD);
  const analysis = await play.workers.analyse(start, 'par', urgency, playerId);
  if (analysis.verdict !== 'solved') return;
  atomically(play.db, () => {
    const deal = saveDeal(play.db, start, analysis, { number });
    if (deal.difficulty && countPooled(play.db, deal.difficulty) < POOL_SIZE) addToPool(play.db, deal);
  });
}

export async function refillDeals(play: Play): Promise<void> {
  while (DIFFICULTIES.some((difficulty) => countPooled(play.db, difficulty) < POOL_SIZE)) {
    await rateRandomDeal(play, 'background');
  }
}

/** A rated deal that is new to the player: from the pool, or else the first stored one from `fromNumber` on. */
export function readyDeal(db: Db, playerId: string, difficulty: Difficulty, fromNumber: number): Deal | null {
  const stored = `SELECT id FROM deals WHERE difficulty = @difficulty AND number BETWEEN @from AND ${LAST_DEAL} AND ${UNPLAYED}
                  ORDER BY number LIMIT 1`;
  return dealOrNull(
    db,
    scalar<number>(db, `SELECT deals.id ${POOLED} AND ${UNPLAYED} LIMIT 1`, { playerId, difficulty }) ??
      scalar<number>(db, stored, { playerId, difficulty, from: fromNumber }) ??
      scalar<number>(db, stored, { playerId, difficulty, from: 1 }),
  );
}
