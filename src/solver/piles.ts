import { type Card, DECK, isRed, rankOf, SUITS, suitOf } from '../rules/card.ts';
import { COLUMNS } from '../rules/place.ts';
import { buildsOn, MAX_CELLS, type Ruleset, STANDARD } from '../rules/ruleset.ts';

/**
 * Whatever one place holds, as a number. A column is its top card on the pile below, and each is made once, so
 * equal columns have equal numbers and a hash or score that is worked out once serves every state that has them.
 */
export type Pile = number;

export const EMPTY: Pile = 0;
/** Plus the card. */
export const LONE_CARD: Pile = 1;
/** Plus the card. */
export const CELL_CARD: Pile = LONE_CARD + DECK.length;
/** Plus the card that the foundation needs next. */
export const FOUNDATION: Pile = CELL_CARD + DECK.length;
/** Plus `CELL_ROOM` for each empty cell and one for each empty column. It lets free space be scored like a pile. */
export const ROOM: Pile = FOUNDATION + DECK.length + SUITS.length;
export const CELL_ROOM = COLUMNS.length + 1;
/** The piles before this one are the same in every game. */
export const FIRST_STACKED: Pile = ROOM + CELL_ROOM * (MAX_CELLS + 1);
export const MAX_PILES = 1 << 16;
export const MOST_RUNS = 4;

/** The top of an empty pile: no foundation ever needs it. */
const NO_CARD = 63;
/** More piles than the moves from one state can make. */
const SPARE_PILES = 4096;

const top = new Uint8Array(MAX_PILES).fill(NO_CARD, 0, FIRST_STACKED);
const below = new Uint16Array(MAX_PILES);
/** How many cards at the free end are in order. */
const run = new Uint8Array(MAX_PILES);
/** How many of those can go to an empty column without merely moving the whole column. */
const splittable = new Uint8Array(MAX_PILES);
/** The `kindBit` of each card in the run. */
const offers = new Int32Array(MAX_PILES);
/** The `kindBit` of the cards that go on the top one. */
const takes = new Int32Array(MAX_PILES);
/** The `lowCardBit` of every card in the pile. */
const lowCards = new Int32Array(MAX_PILES);
/** The pile under the run. */
const underRun = new Uint16Array(MAX_PILES);
/** How many runs the pile has, up to `MOST_RUNS`. A card out of order counts as one. */
const runs = new Uint8Array(MAX_PILES);
const hash = new Int32Array(MAX_PILES);
/** The hash of the pile under the run. Boards with the same total have dug equally far, and are called a family. */
const family = new Int32Array(MAX_PILES);
/** Two for each pile, because at most two cards build on any other. */
const above = new Uint16Array(2 * MAX_PILES);

/** Unpack these into local constants: V8 compiles those into the code, but looks up an import at each use. */
export const piles = { top, below, run, splittable, offers, takes, lowCards, underRun, runs, hash, family };

let count = FIRST_STACKED;
let game = 0;
/** Only its variant is used. It is one object throughout, as another shape would make V8 compile the search again. */
const ruleset = { ...STANDARD };

/** Spreads every bit of a 32-bit number over all the others. */
export function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

/** One bit for each card up to the eights. By the time a nine is needed, the game is all but won. */
export function lowCardBit(card: Card): number {
  return card < 32 ? 1 << card : 0;
}

/** One bit for each rank and colour. */
function kindBit(rank: number, red: boolean): number {
  return 1 << (2 * rank + (red ? 1 : 0));
}

const OFFERED = Int32Array.from(DECK, (card) => kindBit(rankOf(card), isRed(card)));
const TAKEN_IN_FREECELL = Int32Array.from(DECK, (card) => kindBit(rankOf(card) - 1, !isRed(card)));
const TAKEN_IN_BAKER = Int32Array.from(DECK, (card) => kindBit(rankOf(card) - 1, isRed(card)));
let taken = TAKEN_IN_FREECELL;

function define(pile: Pile, under: Pile, card: Card, inRun: boolean): Pile {
  top[pile] = card;
  below[pile] = under;
  run[pile] = inRun ? run[under] + 1 : 1;
  splittable[pile] = inRun ? splittable[under] + 1 : pile === LONE_CARD + card ? 0 : 1;
  offers[pile] = OFFERED[card] | (inRun ? offers[under] : 0);
  lowCards[pile] = lowCards[under] | lowCardBit(card);
  underRun[pile] = inRun ? underRun[under] : under;
  runs[pile] = Math.min(MOST_RUNS, runs[under] + (inRun ? 0 : 1));
  family[pile] = hash[underRun[pile]];
  takes[pile] = taken[card];
  return pile;
}

function addPile(under: Pile, card: Card, inRun: boolean): Pile {
  hash[count] = scramble(hash[under] + card + 1);
  return define(count++, under, card, inRun);
}

function defineSingleCards(): void {
  for (const card of DECK) {
    define(LONE_CARD + card, EMPTY, card, false);
    define(CELL_CARD + card, EMPTY, card, false);
  }
}

defineSingleCards();
for (let pile = LONE_CARD; pile < ROOM; pile++) hash[pile] = scramble(Math.imul(pile, 0x9e3779b1));

/** Forgets the last game's columns. */
export function resetPiles(rules: Ruleset): void {
  above.fill(EMPTY, 0, 2 * count);
  count = FIRST_STACKED;
  game++;
  if (rules.variant !== ruleset.variant) {
    taken = rules.variant === 'baker' ? TAKEN_IN_BAKER : TAKEN_IN_FREECELL;
    defineSingleCards();
  }
  ruleset.variant = rules.variant;
}

/** The column made by a legal move of `card` onto `under`. */
export function built(under: Pile, card: Card): Pile {
  if (under === EMPTY) return LONE_CARD + card;
  const link = 2 * under + ((card >> 1) & 1);
  if (above[link] === EMPTY) above[link] = addPile(under, card, true);
  return above[link];
}

/** A column of the starting position. No move can break a run, so those piles need no link to be found again. */
export function dealtColumn(cards: readonly Card[]): Pile {
  let pile = EMPTY;
  for (const card of cards) {
    pile = pile === EMPTY || buildsOn(ruleset, card, top[pile]) ? built(pile, card) : addPile(pile, card, false);
  }
  return pile;
}

export function foundationPile(height: number, suit: number): Pile {
  return FOUNDATION + SUITS.length * height + suit;
}

/** The suits that `card` may lie on, one bit for each. */
export function parentSuits(card: Card): number {
  return ruleset.variant === 'baker' ? 1 << suitOf(card) : isRed(card) ? 0b1001 : 0b0110;
}

export function pileCount(): number {
  return count;
}

/** Changes whenever the piles from `FIRST_STACKED` on take new meanings. */
export function pileGame(): number {
  return game;
}

export function pilesAreFull(): boolean {
  return count > MAX_PILES - SPARE_PILES;
}
