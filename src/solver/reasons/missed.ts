// Reasons from what the better line does soon, and the mistake does not.

import { type Card, rankOf } from '../../rules/card.ts';
import { isDeadEnd } from '../../rules/dead-end.ts';
import { legalMoves } from '../../rules/move.ts';
import { HOME } from '../../rules/place.ts';
import { cardsAt, cardsHome, isHome, runLength } from '../../rules/position.ts';
import type { Step } from '../../rules/step.ts';
import { type Evidence, reason, when } from './evidence.ts';
import { pileFrom } from './follow.ts';
import type { Reason } from './reason.ts';

const SOON = 3;
const HIGHEST_LOW_CARD = 5;

export function leftCovered({ played, better }: Evidence): Reason | null {
  const [{ before, move, cards }] = better;
  if (played.move.from === move.from) return null;
  const depthOf = (card: Card) => pileFrom(played.after, card).length - 1;
  const low = cardsAt(before, move.from).filter(
    (card) => rankOf(card) <= HIGHEST_LOW_CARD && !cards.includes(card) && depthOf(card) > 0,
  );
  for (const [at, { after }] of better.slice(0, SOON).entries()) {
    const card = low.findLast((each) => isHome(after, each));
    if (card === undefined) continue;
    if (cardsHome(after) <= cardsHome(played.after) || depthOf(card) < pileFrom(better[0].after, card).length)
      return null;
    return reason('leftCovered', { other: { card }, depth: depthOf(card), count: at + 1 });
  }
  return null;
}

export function splitRun({ played, card, better }: Evidence): Reason | null {
  const splits = ({ before, move }: Step) => move.count < runLength(before, move.from);
  const { before, move } = played;
  if (!splits(played) || move.to === HOME) return null;
  const at = better.slice(0, SOON).findIndex(({ cards }) => cards.includes(card));
  if (at < 0 || (at > 0 && splits(better[0]))) return null;
  const { cards } = better[at];
  if (cards[0] === card || !cards.every((each) => cardsAt(before, move.from).includes(each))) return null;
  return reason('splitRun', { card: { card }, other: { card: cards[0] }, count: cards.length, when: when(at) });
}

export function deadEnd({ played: { after } }: Evidence): Reason | null {
  return isDeadEnd(after) ? reason('deadEnd', { stuck: legalMoves(after).length === 0 ? 'yes' : 'no' }) : null;
}
