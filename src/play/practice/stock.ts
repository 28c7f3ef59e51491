import { atomically } from '../../db/query.ts';
import { LAST_DEAL, numberedDeal } from '../../rules/deal.ts';
import { DIFFICULTIES } from '../../rules/par.ts';
import { STANDARD } from '../../rules/ruleset.ts';
import type { Urgency } from '../../workers/workers.ts';
import type { Play } from '../core/context.ts';
import { addToStock, saveDeal, stockCount } from '../game/deals.ts';

/** For each difficulty. A rush that empties it is served from deals rated earlier. */
const STOCK_SIZE = 4;

export function randomDealNumber(play: Play): number {
  return 1 + play.random(LAST_DEAL);
}

/** Rates a random deal, and stocks it if its difficulty has room. */
export async function rateRandomDeal(play: Play, urgency: Urgency, playerId?: string): Promise<void> {
  const number = randomDealNumber(play);
  const start = numberedDeal(number, STANDARD);
  const analysis = await play.workers.analyse(start, 'par', urgency, playerId);
  if (analysis.verdict !== 'solved') return;
  atomically(play.db, () => {
    const deal = saveDeal(play.db, start, analysis, { number });
    if (deal.difficulty && stockCount(play.db, deal.difficulty) < STOCK_SIZE) addToStock(play.db, deal);
  });
}

export async function refillStock(play: Play): Promise<void> {
  while (DIFFICULTIES.some((difficulty) => stockCount(play.db, difficulty) < STOCK_SIZE)) {
    await rateRandomDeal(play, 'background');
  }
}
