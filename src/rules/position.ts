import { type Card, cardOf, KING, rankOf, SUITS, suitOf } from './card.ts';
import { CELLS, COLUMNS, cellIndex, columnIndex, isColumn, type Source } from './place.ts';
import { buildsOn, type Ruleset } from './ruleset.ts';

/** Seven dealt cards ending in a king, and a whole run on that king. */
export const MAX_COLUMN_CARDS = 19;

export interface Position {
  readonly ruleset: Ruleset;
  /** Eight columns, each with its buried card first. */
  readonly columns: readonly (readonly Card[])[];
  /** As many as the ruleset has. */
  readonly cells: readonly (Card | null)[];
  /** The highest rank at home for each suit, 0 for none. */
  readonly foundations: readonly number[];
}

/** Every column, then every cell that this game has. */
export function sourcesOf(position: Position): Source[] {
  return [...COLUMNS, ...CELLS.slice(0, position.cells.length)];
}

export function cardsAt(position: Position, source: Source): readonly Card[] {
  if (isColumn(source)) return position.columns[columnIndex(source)];
  const card = position.cells[cellIndex(source)] ?? null;
  return card === null ? [] : [card];
}

export function topCard(position: Position, source: Source): Card | null {
  const cards = cardsAt(position, source);
  return cards.length > 0 ? cards[cards.length - 1] : null;
}

/** How many cards at the free end of `source` are in order, whether or not there is room to move them. */
export function runLength(position: Position, source: Source): number {
  const cards = cardsAt(position, source);
  let first = cards.length - 1;
  while (first > 0 && buildsOn(position.ruleset, cards[first], cards[first - 1])) first--;
  return first < 0 ? 0 : cards.length - first;
}

export function emptyCells(position: Position): number {
  return position.cells.filter((card) => card === null).length;
}

export function emptyColumns(position: Position): number {
  return position.columns.filter((column) => column.length === 0).length;
}

/** The longest run that can move at once. An empty destination cannot also serve as a stepping stone. */
export function moveCapacity(position: Position, intoEmptyColumn = false): number {
  return (emptyCells(position) + 1) << Math.max(0, emptyColumns(position) - (intoEmptyColumn ? 1 : 0));
}

export function canGoHome({ foundations }: Pick<Position, 'foundations'>, card: Card): boolean {
  return foundations[suitOf(card)] === rankOf(card) - 1;
}

export function isHome({ foundations }: Pick<Position, 'foundations'>, card: Card): boolean {
  return foundations[suitOf(card)] >= rankOf(card);
}

/** The next card for each foundation that is not complete. */
export function neededCards({ foundations }: Position): Card[] {
  return SUITS.filter((suit) => foundations[suit] < KING).map((suit) => cardOf(foundations[suit] + 1, suit));
}

export function cardsHome({ foundations }: Pick<Position, 'foundations'>): number {
  return foundations.reduce((sum, rank) => sum + rank);
}

export function isWon(position: Position): boolean {
  return position.foundations.every((rank) => rank === KING);
}

/** Equal exactly when the same cards lie in the same places. */
export function positionKey({ columns, cells }: Position): string {
  return `${cells.join()}|${columns.join('|')}`;
}
