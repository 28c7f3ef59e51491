import { type Move, movesFrom } from './move.ts';
import { HOME, isCell, isColumn, type Source } from './place.ts';
import { cardsAt, type Position, sourcesOf, topCard } from './position.ts';

/** The same for two moves that differ only in which empty cell, or which empty column, they fill. */
export function choiceKey(position: Position, { from, to, count }: Move): string {
  if (to === HOME || topCard(position, to) !== null) return from + to;
  return isCell(to) ? `${from} cell` : `${from} column ${count}`;
}

/** Whether `move` is the same choice as one of `moves`. */
export function isAmong(position: Position, move: Move, moves: readonly Move[] = []): boolean {
  return moves.some((other) => choiceKey(position, other) === choiceKey(position, move));
}

/** A card from cell to cell, or a whole column into an empty one. */
export function changesNothing(position: Position, { from, to, count }: Move): boolean {
  if (isCell(from)) return isCell(to);
  return isColumn(to) && topCard(position, to) === null && count === cardsAt(position, from).length;
}

/** All that a tap on this place could mean. Empty cells count as one place, and so do empty columns. */
export function choicesFrom(position: Position, from: Source): Move[] {
  const seen = new Set<string>();
  return movesFrom(position, from).filter(
    (move) => !changesNothing(position, move) && seen.size < seen.add(choiceKey(position, move)).size,
  );
}

export function realMoves(position: Position): Move[] {
  return sourcesOf(position).flatMap((from) => choicesFrom(position, from));
}

/** Equal for positions that differ only in the order of their cells and columns. */
export function unorderedKey({ columns, cells }: Position): string {
  return `${cells.toSorted().join()}|${columns.map(String).sort().join('|')}`;
}
