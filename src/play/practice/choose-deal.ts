import { canBeDealt, LAST_DEAL, LAST_LARGE_DEAL, numberedDeal } from '../../rules/deal.ts';
import { DIFFICULTIES, type Difficulty } from '../../rules/par.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import { isStandard, type Ruleset } from '../../rules/ruleset.ts';
import { type Actor, type Play, Refusal, refusal, searchFor } from '../core/index.ts';
import { type Deal, findNumberedDeal, saveDeal } from '../game/index.ts';
import { loadPlayer } from '../player/index.ts';
import { randomDealNumber, rateRandomDeal, readyDeal } from './deal-pool.ts';
import { practiceGame } from './unfinished.ts';

export interface DealWish {
  readonly ruleset: Ruleset;
  readonly number?: number | null;
  /** The first winnable deal after this number. */
  readonly after?: number;
  readonly difficulty?: Difficulty | null;
}

/** A numbered deal that the solver has not won. */
export class Unwinnable extends Refusal {
  readonly number: number;
  readonly ruleset: Ruleset;

  constructor(why: Phrase, number: number, ruleset: Ruleset) {
    super(why);
    this.number = number;
    this.ruleset = ruleset;
  }
}

/** In FreeCell with no cells one deal in 460 can be won, so this many nearly always hold one. */
const CANDIDATES = 4000;
/** In Baker's Game with no cells it is one in 100,000, but each of the others is lost within a few moves. */
const FURTHER_CANDIDATES = 25_000;

/** The rarest difficulty is one deal in four. */
const MOST_RATINGS = 40;

/** Only ever returns a deal that the solver has won. */
export async function chooseDeal(play: Play, actor: Actor, wish: DealWish): Promise<Deal> {
  const { ruleset, number = null, after, difficulty = null } = wish;
  if (difficulty !== null && number !== null) throw refusal('refusal.dealAndDifficulty');
  if (difficulty !== null && !isStandard(ruleset)) throw refusal('refusal.unrated', { ruleset: { ruleset } });
  if (number !== null) return dealByNumber(play, actor, number, ruleset);
  if (after !== undefined || !isStandard(ruleset))
    return winnableAfter(play, actor, after ?? randomDealNumber(play), ruleset);
  const isFirstGame = loadPlayer(play.db, actor.playerId).practiceGame === null;
  return ratedDeal(play, actor, difficulty ?? (isFirstGame ? 'easy' : null));
}

/** Goes round all the numbers if it must, a batch at a time so that others get their turn. */
function winnableAfter(play: Play, actor: Actor, after: number, ruleset: Ruleset): Promise<Deal> {
  // Where winnable deals are few, the next one would often be the same again.
  const inHand = practiceGame(play, actor)?.deal;
  const skipped =
    inHand && inHand.id === findNumberedDeal(play.db, inHand.number ?? 0, ruleset)?.id ? inHand.number : null;
  const last = after > LAST_DEAL ? LAST_LARGE_DEAL : LAST_DEAL;
  return searchFor(play, actor, async () => {
    for (let tried = 0, batch = CANDIDATES; tried < LAST_DEAL; tried += batch, batch = FURTHER_CANDIDATES) {
      const numbers = Array.from({ length: batch }, (_, index) => 1 + ((after + tried + index) % last));
      const found = await play.workers.firstWinnable(
        numbers.filter((number) => number !== skipped),
        ruleset,
        actor.playerId,
      );
      if (found) return saveDeal(play.db, numberedDeal(found.deal, ruleset), found.analysis, { number: found.deal });
    }
    throw refusal('refusal.noWinnableDeal', { ruleset: { ruleset } });
  });
}

async function dealByNumber(play: Play, actor: Actor, number: number, ruleset: Ruleset): Promise<Deal> {
  if (!canBeDealt(number)) throw refusal('refusal.noSuchDeal', { last: LAST_LARGE_DEAL });
  const named = { number, rules: isStandard(ruleset) ? 'standard' : 'other', ruleset: { ruleset } };
  let deal = findNumberedDeal(play.db, number, ruleset);
  if (!deal) {
    const start = numberedDeal(number, ruleset);
    const analysis = await searchFor(play, actor, () => play.workers.analyse(start, 'par', 'player', actor.playerId));
    // Not stored, as a later solver may decide it.
    if (analysis.verdict === 'unknown') {
      throw new Unwinnable(phrase('refusal.dealUndecided', named), number, ruleset);
    }
    deal = saveDeal(play.db, start, analysis, { number });
  }
  if (deal.verdict === 'solved') return deal;
  throw new Unwinnable(phrase('refusal.dealImpossible', named), number, ruleset);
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
        await rateRandomDeal(play, 'player', actor.playerId);
        const deal = ready();
        if (deal) return deal;
      }
      throw refusal('refusal.noDealOfDifficulty');
    })
  );
}
