import { type Card, DECK } from './card.ts';
import { COLUMNS } from './place.ts';
import type { Position } from './position.ts';
import { type Ruleset, STANDARD } from './ruleset.ts';

export const LAST_DEAL = 1_000_000;

export function isDealNumber(number: number): boolean {
  return Number.isInteger(number) && number >= 1 && number <= LAST_DEAL;
}

/** Deals the deck, asking `pick` for the index of each card among those left. A fair `pick` makes a fair shuffle. */
export function shuffledDeal(pick: (cardsLeft: number) => number, ruleset: Ruleset = STANDARD): Position {
  const deck = [...DECK];
  const columns: Card[][] = COLUMNS.map(() => []);
  for (let left = deck.length; left > 0; left--) {
    const index = pick(left);
    columns[(DECK.length - left) % columns.length].push(deck[index]);
    deck[index] = deck[left - 1];
  }
  return { ruleset, columns, cells: Array(ruleset.cells).fill(null), foundations: [0, 0, 0, 0] };
}

/** The Microsoft-numbered deal, which is the same layout in every FreeCell program. */
export function numberedDeal(number: number, ruleset: Ruleset = STANDARD): Position {
  let state = number;
  return shuffledDeal((cardsLeft) => {
    state = (Math.imul(state, 214013) + 2531011) & 0x7fffffff;
    return (state >> 16) % cardsLeft;
  }, ruleset);
}
