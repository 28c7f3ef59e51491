/** 0 to 51 in the order AC AD AH AS 2C … KS, the order that numbered deals start from. */
export type Card = number;

/** Clubs 0, diamonds 1, hearts 2, spades 3. */
export type Suit = number;

export const KING = 13;
export const SUITS: readonly Suit[] = [0, 1, 2, 3];
export const DECK: readonly Card[] = Array.from({ length: 52 }, (_, card) => card);

export const SUIT_NAMES = ['clubs', 'diamonds', 'hearts', 'spades'] as const;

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
