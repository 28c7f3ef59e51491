import { LRUCache } from 'lru-cache';
import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import { type Actor, inMemory, type Play } from '../core/index.ts';
import { type Deal, type Game, kindOf, loadDeal, secretsOf } from '../game/index.ts';
import { sameDealAs } from '../help/index.ts';

declare module '../core/index.ts' {
  interface Feature {
    /** The ids of deals that anyone may practise, whose wins are ranked for the actor, and that may have these cards. */
    rankedDeals?(play: Play, actor: Actor, like: Deal): readonly number[];
    /** Why a verdict, which comes unasked, would cost too much in this game. */
    barsCoach?(play: Play, game: Game): Phrase | null;
  }
}

/** By the ids of two deals. Every coached move asks, and a comparison may play out several lines. */
const comparisons = inMemory(() => new LRUCache<string, boolean>({ max: 20_000, ttl: 60_000 }));

function hasCardsOfAny(play: Play, { playerId, deal }: Game, dealIds: readonly number[]): boolean {
  const isSame = sameDealAs(play.db, playerId, deal);
  return dealIds.some((id) => {
    const key = `${deal.id} ${id}`;
    const known = comparisons(play).get(key);
    if (known !== undefined) return known;
    const found = isSame(loadDeal(play.db, id));
    comparisons(play).set(key, found);
    return found;
  });
}

/** Null where the coach may work. A kind must say that it is practice, and whatever may not be imported is ranked. */
export function whyNotCoached(play: Play, actor: Actor, game: Game): Phrase | null {
  if (!kindOf(play, game).isPractice) return phrase('coach.practiceOnly');
  const [barred] = play.features.flatMap((feature) => feature.barsCoach?.(play, game) ?? []);
  if (barred) return barred;
  const ranked = [
    ...secretsOf(play, game.playerId).map(({ dealId }) => dealId),
    ...play.features.flatMap((feature) => feature.rankedDeals?.(play, actor, game.deal) ?? []),
  ];
  return hasCardsOfAny(play, game, ranked) ? phrase('coach.dealIsRanked') : null;
}
