import { type Card, DECK } from './card.ts';
import { COLUMNS } from './place.ts';
import type { Position } from './position.ts';
import { type Ruleset, STANDARD } from './ruleset.ts';

/** Random deals are chosen up to here. */
export const LAST_DEAL = 1_000_000;

/** FreeCell Pro's numbers go on to here, and are dealt only when asked for. */
export const LAST_LARGE_DEAL = 2 ** 33 - 1;

/** Whether a deal of this number can be asked for. */
export function canBeDealt(number: number): boolean {
  return Number.isInteger(number) && number >= 1 && number <= LAST_LARGE_DEAL;
}

/** Whether it is one of the first million. */
export function isDealNumber(number: number): boolean {
  return canBeDealt(number) && number <= LAST_DEAL;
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

const MULTIPLIER = 214013;
const INCREMENT = 2531011;

function nextState(state: number): number {
  return (Math.imul(state, MULTIPLIER) + INCREMENT) | 0;
}

/** The 15 bits that Microsoft's deals take from the generator. */
function draw(state: number): number {
  return (state >>> 16) & 0x7fff;
}

function largeDraw(state: number, number: number): number {
  return number < 2 ** 32 ? (state >>> 16) | 0x8000 : (state >>> 16) + 1;
}

/** The Microsoft-numbered deal, which is the same layout in every FreeCell program. */
export function numberedDeal(number: number, ruleset: Ruleset = STANDARD): Position {
  let state = number | 0;
  return shuffledDeal((cardsLeft) => {
    state = nextState(state);
    return (number < 2 ** 31 ? draw(state) : largeDraw(state, number)) % cardsLeft;
  }, ruleset);
}

/** The number of the deal among the first million that has these columns, if one has. */
export function dealNumberOf(columns: Position['columns']): number | null {
  const layout = columns.join('|');
  const deck = [...DECK];
  const [first, second, third] = columns.slice(0, 3).map(([card]) => {
    const index = deck.indexOf(card);
    // The last card of the deck takes the place of the one that is dealt.
    deck.copyWithin(index, -1).pop();
    return index;
  });
  // One number to the next adds the multiplier to the first state, so only one with the right first draw is visited.
  for (let lap = 0; lap < MULTIPLIER * LAST_DEAL + INCREMENT; lap += 2 ** 31) {
    for (let drawn = first; drawn < 2 ** 15; drawn += DECK.length) {
      const number = Math.ceil((lap + drawn * 2 ** 16 - INCREMENT) / MULTIPLIER);
      const state = nextState(nextState(number));
      if (draw(state) % (DECK.length - 1) !== second || draw(nextState(state)) % (DECK.length - 2) !== third) continue;
      if (isDealNumber(number) && numberedDeal(number).columns.join('|') === layout) return number;
    }
  }
  return null;
}

/** So many cards do not lie where a numbered deal has them by chance. */
export const TELLING_CARDS = 12;
const ROWS_COMPARED = 3;
const MOST_LIKE_DEALS = 3;

/** The few deals among the first million whose first rows have the most cards in common with those of a table. */
export function dealsStartingLike(tables: readonly Position['columns'][]): number[] {
  const rowsOfCard = new Uint8Array(DECK.length);
  for (const column of tables.flat()) {
    for (const [row, card] of column.slice(0, ROWS_COMPARED).entries()) rowsOfCard[card] |= 1 << row;
  }
  if (rowsOfCard.filter(Boolean).length < TELLING_CARDS) return [];
  const fresh = Uint8Array.from(DECK);
  const deck = fresh.slice();
  const found: { number: number; same: number }[] = [];
  for (let number = 1; number <= LAST_DEAL; number++) {
    if (!startsWithSome(number, rowsOfCard)) continue;
    deck.set(fresh);
    let same = 0;
    for (let dealt = 0, state = number; dealt < ROWS_COMPARED * COLUMNS.length; dealt++) {
      state = nextState(state);
      const index = draw(state) % (DECK.length - dealt);
      same += (rowsOfCard[deck[index]] >> (dealt >> 3)) & 1;
      deck[index] = deck[DECK.length - dealt - 1];
    }
    if (same >= TELLING_CARDS) found.push({ number, same });
  }
  return found
    .sort((a, b) => b.same - a.same)
    .slice(0, MOST_LIKE_DEALS)
    .map(({ number }) => number);
}

/** A glance that rules out most deals. The first draws are nearly always the cards themselves, as few have moved. */
function startsWithSome(number: number, rowsOfCard: Uint8Array): boolean {
  const first = nextState(number);
  const second = nextState(first);
  const third = nextState(second);
  const fourth = nextState(third);
  const fifth = nextState(fourth);
  const inTopRow = (index: number) => rowsOfCard[index] & 1;
  return (
    inTopRow(draw(first) % 52) +
      inTopRow(draw(second) % 51) +
      inTopRow(draw(third) % 50) +
      inTopRow(draw(fourth) % 49) +
      inTopRow(draw(fifth) % 48) >=
    3
  );
}
