import { type Card, rankOf, suitOf } from '../rules/card.ts';

export const RANK_LETTERS = 'A23456789TJQK';
export const SUIT_LETTERS = 'CDHS';
export const SUIT_SYMBOLS = '♣♦♥♠';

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
