import { LRUCache } from 'lru-cache';
import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import { type Actor, inMemory, type Play } from '../core/index.ts';
import { type Deal, type Game, kindOf, secretsOf } from '../game/index.ts';
import { sameDealAs } from '../help/index.ts';

declare module '../core/index.ts' {
  interface Feature {
    /** Whether the actor's win of this deal would be ranked, though anyone may play it as practice. */
    ranks?(play: Play, actor: Actor, deal: Deal): boolean;
  }
}

/** By the ids of two deals. Every coached move asks, and a comparison may play out several lines. */
const comparisons = inMemory(() => new LRUCache<string, boolean>({ max: 20_000, ttl: 60_000 }));

function hasCardsOf(play: Play, { playerId, deal }: Game, secret: Deal): boolean {
  const key = `${deal.id} ${secret.id}`;
  const known = comparisons(play).get(key);
  if (known !== undefined) return known;
  const isSame = sameDealAs(play.db, playerId, deal)(secret);
  comparisons(play).set(key, isSame);
  return isSame;
}

/** Null where the coach may work. A kind must say that it is practice, and whatever may not be imported is ranked. */
export function whyNotCoached(play: Play, actor: Actor, game: Game): Phrase | null {
  if (!kindOf(play, game).isPractice) return phrase('coach.practiceOnly');
  const isRanked =
    play.features.some((feature) => feature.ranks?.(play, actor, game.deal)) ||
    secretsOf(play, game.playerId).some(({ deal }) => hasCardsOf(play, game, deal));
  return isRanked ? phrase('coach.dealIsRanked') : null;
}
