import { type Card, suitOf } from '../rules/card.ts';
import { cellIndex, columnIndex, HOME, isCell, type Place } from '../rules/place.ts';
import { cardsAt, type Position, sourcesOf } from '../rules/position.ts';
import { cardRect, homeRect } from './layout.ts';
import type { Point } from './paint/painter.ts';
import type { BoardScene } from './scene.ts';

/** Cards on their way from one place to another. */
export interface Flight {
  readonly cards: readonly Card[];
  readonly from: Point;
  readonly to: Point;
  /** The table while they are in the air. */
  readonly rest: Position;
}

function without(position: Position, cards: readonly Card[]): Position {
  return {
    ...position,
    columns: position.columns.map((column) => column.filter((card) => !cards.includes(card))),
    cells: position.cells.map((card) => (card !== null && cards.includes(card) ? null : card)),
  };
}

function landed(position: Position, cards: readonly Card[], place: Place): Position {
  const { columns, cells, foundations } = position;
  if (place === HOME) {
    const suit = suitOf(cards[0]);
    return { ...position, foundations: foundations.with(suit, foundations[suit] + 1) };
  }
  if (isCell(place)) return { ...position, cells: cells.with(cellIndex(place), cards[0]) };
  return { ...position, columns: columns.with(columnIndex(place), [...cardsAt(position, place), ...cards]) };
}

/** Where a card lies: in a cell or column, or else at home. */
function pointOf(position: Position, card: Card): Point {
  const source = sourcesOf(position).find((place) => cardsAt(position, place).includes(card));
  return source ? cardRect(position, source, cardsAt(position, source).indexOf(card)) : homeRect(suitOf(card));
}

/** The player's move, then each card that followed it home. */
export function flightsOf(before: Position, { lastMove }: BoardScene): Flight[] {
  if (!lastMove) return [];
  const { move, cards: moved, wentHome } = lastMove;
  const followers = move.to === HOME ? wentHome.filter((card) => card !== moved[0]) : wentHome;
  let position = before;
  return [moved, ...followers.map((card) => [card])].map((cards, index) => {
    const from = pointOf(position, cards[0]);
    const rest = without(position, cards);
    position = landed(rest, cards, index === 0 ? move.to : HOME);
    return { cards, from, to: pointOf(position, cards[0]), rest };
  });
}
