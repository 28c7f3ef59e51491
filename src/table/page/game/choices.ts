import type { Card } from '../../../rules/card.ts';
import { choicesFrom } from '../../../rules/choices.ts';
import { type Move, movesFrom, sameMove } from '../../../rules/move.ts';
import { isColumn, type Source } from '../../../rules/place.ts';
import { cardsAt, type Position, runLength, sourcesOf, topCard } from '../../../rules/position.ts';
import { tapMoves } from '../../../rules/tap.ts';

/** A card and those that lie on it. */
export interface Handful {
  readonly from: Source;
  readonly count: number;
  /** They are in order, so they can be lifted together. */
  readonly isRun: boolean;
}

/** Null for a card that is home. */
export function handfulOf(position: Position, card: Card): Handful | null {
  const from = sourcesOf(position).find((source) => cardsAt(position, source).includes(card));
  if (!from) return null;
  const count = cardsAt(position, from).length - cardsAt(position, from).indexOf(card);
  return { from, count, isRun: count <= runLength(position, from) };
}

export function movesOf(position: Position, { from, count }: Handful): Move[] {
  return movesFrom(position, from).filter((move) => move.count === count);
}

/** All that a tap on these cards could mean. The free card stands for any run that ends in it. */
export function meaningsOf(position: Position, { from, count }: Handful): Move[] {
  return choicesFrom(position, from).filter((move) => count === 1 || move.count === count);
}

/** Best first. The free card stands for its whole column, as its button does. A card further up means its own run. */
export function tapChoices(position: Position, handful: Handful): Move[] {
  const { from, count } = handful;
  const choices = tapMoves(position, from);
  if (count === 1) return choices;
  const legal = movesOf(position, handful);
  const isEmptyColumn = ({ to }: Move) => isColumn(to) && topCard(position, to) === null;
  return choices
    .map((move) => (isEmptyColumn(move) ? { ...move, count } : move))
    .filter((move) => legal.some((other) => sameMove(move, other)));
}
