import { type Card, cardName, cardOf, SUITS } from '../rules/card.ts';
import { CELLS, COLUMNS } from '../rules/place.ts';
import type { Position } from '../rules/position.ts';
import { rulesetName } from '../rules/ruleset.ts';

export function listCards(cards: readonly Card[]): string {
  return cards.length === 0 ? 'empty' : cards.map(cardName).join(', ');
}

export function describeCells({ cells }: Position): string {
  if (cells.length === 0) return 'No cells.';
  if (cells.every((card) => card === null)) return `Cells: ${cells.length} empty.`;
  return cells.map((card, index) => `Cell ${CELLS[index]}: ${card === null ? 'empty' : cardName(card)}.`).join(' ');
}

export function describeHome({ foundations }: Position): string {
  const tops = SUITS.filter((suit) => foundations[suit] > 0).map((suit) => cardOf(foundations[suit], suit));
  return `Home: ${listCards(tops)}.`;
}

export function describeColumns({ columns }: Position): string[] {
  return columns.map((cards, index) => `Column ${COLUMNS[index]}: ${listCards(cards)}.`);
}

/** The whole position in words, within the 1,024 characters that Discord allows for alt text. */
export function describePosition(position: Position): string {
  return [
    `${rulesetName(position.ruleset)}.`,
    describeCells(position),
    describeHome(position),
    'Columns end with their free card.',
    ...describeColumns(position),
  ].join(' ');
}
