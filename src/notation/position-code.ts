import { type Card, KING, rankOf, SUITS, suitOf } from '../rules/card.ts';
import type { Position } from '../rules/position.ts';
import { VARIANTS } from '../rules/ruleset.ts';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** A whole position in at most 65 characters: the variant's index, the cells and the columns. Other cards are home. */
export function positionCode({ ruleset, cells, columns }: Position): string {
  const spell = (cards: readonly (Card | null)[]) =>
    cards.map((card) => (card === null ? '-' : LETTERS[card])).join('');
  return VARIANTS.indexOf(ruleset.variant) + [cells, ...columns].map(spell).join('.');
}

/** Reads exactly what `positionCode` writes. */
export function positionFromCode(code: string): Position {
  const [held, ...columns] = code
    .slice(1)
    .split('.')
    .map((letters) => [...letters].map((letter) => LETTERS.indexOf(letter)));
  const cells = held.map((card) => (card < 0 ? null : card));
  const inPlay = [held, ...columns].flat().filter((card) => card >= 0);
  const foundations = SUITS.map((suit) =>
    Math.min(KING, ...inPlay.filter((card) => suitOf(card) === suit).map((card) => rankOf(card) - 1)),
  );
  return { ruleset: { cells: cells.length, variant: VARIANTS[Number(code[0])] }, columns, cells, foundations };
}
