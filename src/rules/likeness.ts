import { type Card, cardOf, DECK, rankOf, SUITS, type Suit, suitOf } from './card.ts';
import { cardsHome, type Position } from './position.ts';
import { buildsOn } from './ruleset.ts';

/** A card lies on a given other card about one time in 50, so these counts do not come about by chance. */
const TELLING_PAIRS_FROM_THE_START = 5;
const TELLING_PAIRS_ANYWHERE = 11;
/** These must also start at the foot of their columns, with nothing but runs on top. */
const TELLING_PAIRS_UNDER_RUNS = 3;

const CARDS_HOME_NEARBY = 8;
const TABLE = -1;
const NOT_DEALT = -2;

type Columns = Pick<Position, 'columns'>;

function orderings(suits: readonly Suit[]): Suit[][] {
  if (suits.length === 0) return [[]];
  return suits.flatMap((first) => orderings(suits.filter((suit) => suit !== first)).map((rest) => [first, ...rest]));
}

/** What each card becomes, for every way to rename the suits. A request may compare hundreds of boards. */
const RELABELLINGS = orderings(SUITS).map((suits) => DECK.map((card) => cardOf(rankOf(card), suits[suitOf(card)])));

/**
 * Whether `board` was made from `deal`, even with its columns reordered, its suits renamed or many moves played.
 * Play leaves the buried end of a column alone for longest, so a match there counts for more. Matches further
 * up catch a board whose first cards were swapped to disguise it.
 */
export function resembles(board: Position, deal: Columns): boolean {
  const dealtOn = new Int8Array(DECK.length).fill(NOT_DEALT);
  for (const column of deal.columns) {
    for (let depth = 0; depth < column.length; depth++) dealtOn[column[depth]] = depth > 0 ? column[depth - 1] : TABLE;
  }
  return RELABELLINGS.some((as) => hasTellingPairs(board, dealtOn, as));
}

/** `resembles`, for one board and thousands of deals. Few have enough of its pairs, under any renaming, to be looked at. */
export function resemblanceTo(board: Position): (deal: Columns) => boolean {
  const pairOf = (card: Card, under: Card) => card * DECK.length + under;
  // A bit for each relabelling that gives the board this pair.
  const relabellingsWith = new Int32Array(DECK.length ** 2);
  for (const [index, as] of RELABELLINGS.entries()) {
    for (const cards of board.columns)
      for (let depth = 1; depth < cards.length; depth++)
        relabellingsWith[pairOf(as[cards[depth]], as[cards[depth - 1]])] |= 1 << index;
  }
  const shared = new Uint8Array(RELABELLINGS.length);
  return (deal) => {
    shared.fill(0);
    for (const cards of deal.columns) {
      for (let depth = 1; depth < cards.length; depth++) {
        for (let bits = relabellingsWith[pairOf(cards[depth], cards[depth - 1])]; bits !== 0; bits &= bits - 1)
          if (++shared[31 - Math.clz32(bits & -bits)] === TELLING_PAIRS_FROM_THE_START) return resembles(board, deal);
      }
    }
    return false;
  };
}

function hasTellingPairs({ columns }: Position, dealtOn: Int8Array, as: readonly Card[]): boolean {
  let fromTheStart = 0;
  let anywhere = 0;
  for (const cards of columns) {
    let unbroken = cards.length > 0 && dealtOn[as[cards[0]]] === TABLE;
    for (let depth = 1; depth < cards.length; depth++) {
      if (dealtOn[as[cards[depth]]] !== as[cards[depth - 1]]) unbroken = false;
      else anywhere++;
      if (unbroken) fromTheStart++;
    }
  }
  return fromTheStart >= TELLING_PAIRS_FROM_THE_START || anywhere >= TELLING_PAIRS_ANYWHERE;
}

/**
 * Play leaves in each column some of the cards dealt there, and a run on top. Counts the dealt pairs that lie under
 * the runs, and gives 0 if anything else does. Every position short of the end has one.
 */
function pairsUnderRuns(board: Position, deal: Position, as: readonly Card[]): number {
  let pairs = 0;
  for (const cards of board.columns) {
    let runStart = cards.length - 1;
    while (runStart > 0 && buildsOn(deal.ruleset, as[cards[runStart]], as[cards[runStart - 1]])) runStart--;
    if (runStart <= 0) continue;
    const dealt = deal.columns.find((column) => column[0] === as[cards[0]]);
    if (!dealt || cards.some((card, depth) => depth <= runStart && dealt[depth] !== as[card])) return 0;
    pairs += runStart;
  }
  return pairs;
}

/** True of every position of `deal`, however late, and by chance of a few other boards that are all but won. */
export function mayComeFrom(board: Position, deal: Position): boolean {
  return pairsUnderRuns(board, deal, DECK) > 0;
}

/** Whether `board` is beyond chance a position of `deal`, even with its columns reordered or its suits renamed. */
export function comesFrom(board: Position, deal: Position): boolean {
  return RELABELLINGS.some((as) => pairsUnderRuns(board, deal, as) >= TELLING_PAIRS_UNDER_RUNS);
}

/**
 * For a late `position`, which may have a single pair that is no run: whether play leads from it to `board`, or from
 * `board` to it, even with the columns reordered or the suits renamed. A much earlier board holds such a pair by chance.
 */
export function sharesAnEnding(board: Position, position: Position): boolean {
  const isMuchEarlier = cardsHome(position) - cardsHome(board) > CARDS_HOME_NEARBY;
  const pairsNeeded = isMuchEarlier ? TELLING_PAIRS_UNDER_RUNS : 1;
  return RELABELLINGS.some(
    (as) => pairsUnderRuns(board, position, as) > 0 || pairsUnderRuns(position, board, as) >= pairsNeeded,
  );
}
