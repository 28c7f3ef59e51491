import { isDealNumber, LAST_DEAL, numberedDeal } from '../rules/deal.ts';
import { DIFFICULTIES, type Difficulty } from '../rules/par.ts';
import { isStandard, type Ruleset, rulesetName } from '../rules/ruleset.ts';
import { type Deal, findNumberedDeal, readyDeal, saveDeal } from '../store/deals.ts';
import type { Actor, Play } from './context.ts';
import { Refusal, Unwinnable } from './refusal.ts';
import { searchFor } from './search.ts';
import { randomDealNumber, rateRandomDeal } from './stock.ts';

export interface DealWish {
  readonly ruleset: Ruleset;
  readonly number?: number | null;
  /** The first winnable deal after this number. */
  readonly after?: number;
  readonly difficulty?: Difficulty | null;
}

/** With no cells one deal in 460 can be won, so this many nearly always hold one. */
const CANDIDATES = 4000;

/** The rarest difficulty is one deal in four. */
const MOST_RATINGS = 40;

/** Only ever returns a deal that the solver has won. */
export async function chooseDeal(play: Play, actor: Actor, wish: DealWish): Promise<Deal> {
  const { ruleset, number = null, after, difficulty = null } = wish;
  if (difficulty !== null && number !== null) {
    throw new Refusal('A numbered deal has a difficulty of its own. Give either deal or difficulty, not both.');
  }
  if (difficulty !== null && !isStandard(ruleset)) {
    throw new Refusal(`Only FreeCell with four cells is rated. Leave out difficulty to play ${rulesetName(ruleset)}.`);
  }
  if (number !== null) return dealByNumber(play, actor, number, ruleset);
  if (after === undefined && isStandard(ruleset)) return ratedDeal(play, actor, difficulty);
  const candidate = (index: number) =>
    after === undefined ? randomDealNumber(play) : 1 + ((after + index) % LAST_DEAL);
  const numbers = Array.from({ length: CANDIDATES }, (_, index) => candidate(index));
  const found = await searchFor(play, actor, () => play.workers.firstWinnable(numbers, ruleset));
  if (!found)
    throw new Refusal(`I found no winnable deal of ${rulesetName(ruleset)} this time. Try again, or add a cell.`);
  return saveDeal(play.db, numberedDeal(found.deal, ruleset), found.analysis, { number: found.deal });
}

async function dealByNumber(play: Play, actor: Actor, number: number, ruleset: Ruleset): Promise<Deal> {
  if (!isDealNumber(number)) throw new Refusal(`Deals are numbered from 1 to ${LAST_DEAL.toLocaleString('en')}.`);
  const name = isStandard(ruleset) ? `${number}` : `${number} (${rulesetName(ruleset)})`;
  let deal = findNumberedDeal(play.db, number, ruleset);
  if (!deal) {
    const start = numberedDeal(number, ruleset);
    const analysis = await searchFor(play, actor, () => play.workers.analyse(start, 'par', 'player'));
    // Not stored, as a later solver may decide it.
    if (analysis.verdict === 'unknown') {
      throw new Unwinnable(`I could not find a win for deal ${name}, so I will not deal it.`, number, ruleset);
    }
    deal = saveDeal(play.db, start, analysis, { number });
  }
  if (deal.verdict === 'solved') return deal;
  throw new Unwinnable(`Deal ${name} is proved impossible: no line of play wins it.`, number, ruleset);
}

async function ratedDeal(play: Play, actor: Actor, difficulty: Difficulty | null): Promise<Deal> {
  const first = play.random(DIFFICULTIES.length);
  const acceptable = difficulty ? [difficulty] : [...DIFFICULTIES.slice(first), ...DIFFICULTIES.slice(0, first)];
  const ready = () => {
    for (const level of acceptable) {
      const deal = readyDeal(play.db, actor.playerId, level, randomDealNumber(play));
      if (deal) return deal;
    }
    return null;
  };
  return (
    ready() ??
    searchFor(play, actor, async () => {
      for (let ratings = 0; ratings < MOST_RATINGS; ratings++) {
        await rateRandomDeal(play, 'player');
        const deal = ready();
        if (deal) return deal;
      }
      throw new Refusal('I found no deal of that difficulty this time. Try again.');
    })
  );
}
