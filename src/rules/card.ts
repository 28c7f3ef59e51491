/** 0 to 51 in the order AC AD AH AS 2C … KS, the order that numbered deals start from. */
export type Card = number;

/** Clubs 0, diamonds 1, hearts 2, spades 3. */
export type Suit = number;

export const KING = 13;
export const SUITS: readonly Suit[] = [0, 1, 2, 3];
export const DECK: readonly Card[] = Array.from({ length: 52 }, (_, card) => card);

export const RANK_LETTERS = 'A23456789TJQK';
export const SUIT_LETTERS = 'CDHS';
const SUIT_SYMBOLS = '♣♦♥♠';
export const SUIT_NAMES = ['clubs', 'diamonds', 'hearts', 'spades'] as const;
const RANK_NAMES = ['ace', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'jack', 'queen', 'king'] as const;

export function cardOf(rank: number, suit: Suit): Card {
  return (rank - 1) * 4 + suit;
}

/** Ace 1 to king 13. */
export function rankOf(card: Card): number {
  return (card >> 2) + 1;
}

export function suitOf(card: Card): Suit {
  return card & 3;
}

export function isRedSuit(suit: Suit): boolean {
  return suit === 1 || suit === 2;
}

export function isRed(card: Card): boolean {
  return isRedSuit(suitOf(card));
}

/** As board files write it: `TD`. */
export function formatCard(card: Card): string {
  return RANK_LETTERS[rankOf(card) - 1] + SUIT_LETTERS[suitOf(card)];
}

export function rankLabel(rank: number): string {
  return rank === 10 ? '10' : RANK_LETTERS[rank - 1];
}

/** As players read it: `10♦`. */
export function cardLabel(card: Card): string {
  return rankLabel(rankOf(card)) + SUIT_SYMBOLS[suitOf(card)];
}

/** As a screen reader should say it: `10 diamonds`. */
export function cardName(card: Card): string {
  return `${RANK_NAMES[rankOf(card) - 1]} ${SUIT_NAMES[suitOf(card)]}`;
}
