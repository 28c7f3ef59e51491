// Reasons why a move was not needed. They explain a longer game, but never a lost one.

import { unorderedKey } from '../../rules/choices.ts';
import { type Evidence, reason, when } from './evidence.ts';
import { follow, seatOf, targetOf } from './follow.ts';
import type { Reason } from './reason.ts';

export function changedNothing({ played, card }: Evidence): Reason | null {
  const kind = targetOf(played);
  if (typeof kind === 'number' || kind !== seatOf(played.before, card) || played.autoPlayed.length > 0) return null;
  return reason('changedNothing', { card: { card }, kind });
}

/** The player moved the card again, and their moves up to there reach the same position without the first. */
export function movedTwice({ index, played, card, later }: Evidence): Reason | null {
  const again = later.findIndex(({ cards }) => cards[0] === card);
  if (again < 0) return null;
  const { positions, obstacle } = follow(played.before, later.slice(0, again + 1));
  if (obstacle || unorderedKey(positions[again + 1]) !== unorderedKey(later[again].after)) return null;
  return reason('movedTwice', { card: { card }, number: index + again + 2 });
}

/** The whole better line still works after the mistake, which saves it no move. */
export function notNeeded({ played, card, better, tried }: Evidence): Reason | null {
  if (tried.moves.length < better.length) return null;
  const step = better.find(({ cards, autoPlayed }) => cards.includes(card) || autoPlayed.includes(card));
  if (!step) return null;
  if (!step.cards.includes(card)) return reason('goesByItself', { card: { card } });
  if (step.cards[0] !== card || targetOf(step) === targetOf(played)) return null;
  const target = targetOf(step);
  const parent = typeof target === 'number' ? { card: target } : '';
  const to = typeof target === 'number' ? 'card' : target;
  return reason('detour', { card: { card }, to, parent, when: when(better.indexOf(step)) });
}
