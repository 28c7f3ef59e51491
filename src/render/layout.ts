import { type Card, type Suit, suitOf } from '../rules/card.ts';
import { cellIndex, columnIndex, HOME, isColumn, type Place, type Source } from '../rules/place.ts';
import { cardsAt, type Position } from '../rules/position.ts';
import type { Point, Rect, Size } from './paint/painter.ts';

export const BOARD: Size = { width: 800, height: 780 };
export const CARD: Size = { width: 90, height: 124 };
export const CARD_RADIUS = 10;

/** From the top of a card to the middle of its large pip or court figure. */
export const FIGURE_Y = 82;

export const TOP_ROW: Rect = { x: 0, y: 0, width: BOARD.width, height: 182 };
export const FOOTER: Rect = { x: 0, y: BOARD.height - 46, width: BOARD.width, height: 46 };

const TOP_ROW_LABELS_Y = 24;
const TOP_ROW_CARDS_Y = 48;
const COLUMN_LABELS_Y = 206;
const COLUMN_CARDS_Y = 230;

const MARGIN = 12;
export const COLUMN_GAP = 8;
const COLUMN_PITCH = CARD.width + COLUMN_GAP;

/** The top row is packed closer than the columns, which leaves a gap between the cells and home. */
const TOP_ROW_PITCH = 95;

const WIDEST_STEP = 48;

/** Below this step, a column slides its last card under the footer before it squeezes the others any further. */
const COMFORTABLE_STEP = 38;
const LEAST_OF_LAST_CARD = 44;

/** How far apart the cards of a column lie. */
export function stepFor(cards: number): number {
  const room = FOOTER.y - COLUMN_CARDS_Y;
  const stepLeaving = (lastCard: number): number => Math.floor((room - lastCard) / Math.max(1, cards - 1));
  const withWholeLastCard = Math.min(WIDEST_STEP, stepLeaving(CARD.height + 8));
  return Math.max(withWholeLastCard, Math.min(COMFORTABLE_STEP, stepLeaving(LEAST_OF_LAST_CARD)));
}

export function cardAt(x: number, y: number): Rect {
  return { x, y, width: CARD.width, height: CARD.height };
}

export function homeRect(suit: Suit): Rect {
  return cardAt(BOARD.width - MARGIN - CARD.width - (3 - suit) * TOP_ROW_PITCH, TOP_ROW_CARDS_Y);
}

/** Where the first card of a cell or column lies. */
export function baseRect(source: Source): Rect {
  if (isColumn(source)) return cardAt(MARGIN + columnIndex(source) * COLUMN_PITCH, COLUMN_CARDS_Y);
  return cardAt(MARGIN + cellIndex(source) * TOP_ROW_PITCH, TOP_ROW_CARDS_Y);
}

/** Where the card at `index` lies, or would lie if the column went on. */
export function cardRect(position: Position, source: Source, index: number): Rect {
  const { x, y } = baseRect(source);
  return cardAt(x, y + index * stepFor(cardsAt(position, source).length));
}

/** Around `count` cards from `first` on. */
export function runRect(position: Position, source: Source, first: number, count: number): Rect {
  const { x, y } = cardRect(position, source, first);
  const bottom = Math.min(cardRect(position, source, first + count - 1).y + CARD.height, FOOTER.y - 5);
  return { x, y, width: CARD.width, height: bottom - y };
}

/** Around the last `count` cards of a place, or the place itself if it is empty. */
export function endRect(position: Position, source: Source, count = 1): Rect {
  return runRect(position, source, Math.max(0, cardsAt(position, source).length - count), count);
}

/** What `card` is put on when it moves to `place`. */
export function targetRect(position: Position, place: Place, card: Card): Rect {
  return place === HOME ? homeRect(suitOf(card)) : endRect(position, place);
}

export function labelPoint(place: Place): Point {
  if (place === HOME) return { x: (homeRect(0).x + homeRect(3).x + CARD.width) / 2, y: TOP_ROW_LABELS_Y };
  return { x: baseRect(place).x + CARD.width / 2, y: isColumn(place) ? COLUMN_LABELS_Y : TOP_ROW_LABELS_Y };
}
