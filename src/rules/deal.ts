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

function nextState(state: number): number {
  return (Math.imul(state, 214013) + 2531011) & 0x7fffffff;
}

/** The Microsoft-numbered deal, which is the same layout in every FreeCell program. */
export function numberedDeal(number: number, ruleset: Ruleset = STANDARD): Position {
  let state = number;
  return shuffledDeal((cardsLeft) => {
    state = nextState(state);
    return (state >> 16) % cardsLeft;
  }, ruleset);
}

/** The number of the deal that has these columns, if one has. */
export function dealNumberOf(columns: Position['columns']): number | null {
  const layout = columns.join('|');
  const [[first], [second]] = columns;
  // The last card of the deck has taken the place of the first one dealt.
  const secondIndex = second === DECK.length - 1 ? first : second;
  for (let number = 1; number <= LAST_DEAL; number++) {
    const state = nextState(number);
    if ((state >> 16) % DECK.length !== first) continue;
    if ((nextState(state) >> 16) % (DECK.length - 1) !== secondIndex) continue;
    if (numberedDeal(number).columns.join('|') === layout) return number;
  }
  return null;
}
