import { type Card, cardOf, DECK, rankOf, SUITS, type Suit, suitOf } from './card.ts';
import type { Position } from './position.ts';

/** A card lies on a given other card about one time in 50, so these counts do not come about by chance. */
const TELLING_PAIRS_FROM_THE_START = 5;
const TELLING_PAIRS_ANYWHERE = 11;

const TABLE = -1;

function orderings(suits: readonly Suit[]): Suit[][] {
  if (suits.length === 0) return [[]];
  return suits.flatMap((first) => orderings(suits.filter((suit) => suit !== first)).map((rest) => [first, ...rest]));
}

const RELABELLINGS = orderings(SUITS);

/**
 * Whether `board` was made from `deal`, even with its columns reordered, its suits renamed or many moves played.
 * Play leaves the buried end of a column alone for longest, so a match there counts for more. Matches further
 * up catch a board whose first cards were swapped to disguise it.
 */
export function resembles(board: Position, deal: Position): boolean {
  const dealtOn: (Card | undefined)[] = DECK.map(() => undefined);
  for (const column of deal.columns) {
    for (const [depth, card] of column.entries()) dealtOn[card] = column[depth - 1] ?? TABLE;
  }
  return RELABELLINGS.some((suits) => {
    let fromTheStart = 0;
    let anywhere = 0;
    for (const column of board.columns) {
      const cards = column.map((card) => cardOf(rankOf(card), suits[suitOf(card)]));
      let unbroken = dealtOn[cards[0]] === TABLE;
      for (let depth = 1; depth < cards.length; depth++) {
        if (dealtOn[cards[depth]] !== cards[depth - 1]) unbroken = false;
        else anywhere++;
        if (unbroken) fromTheStart++;
      }
    }
    return fromTheStart >= TELLING_PAIRS_FROM_THE_START || anywhere >= TELLING_PAIRS_ANYWHERE;
  });
}
