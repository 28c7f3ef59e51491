import type { Move } from '../rules/move.ts';
import { COLUMNS } from '../rules/place.ts';
import { type Position, topCard } from '../rules/position.ts';
import { CARD, COLUMN_GAP, endRect, FIGURE_Y, FOOTER, SHELF, targetRect } from './layout.ts';
import { centreOf, type Point, type Rect } from './paint/painter.ts';

// A straight arrow would hide the ranks that the player needs in order to judge it. These keep to where there are
// none: the figures on the last cards, the gaps between columns, and the edge of the shelf.

/** How far into a card an arrow starts or ends. */
const OVERLAP = 22;

/** The least room for a turn and a head under a card. */
const TURNING_ROOM = 34;

/** How far a second arrow keeps from the first. */
const LANE_WIDTH = 22;

const LOWEST_LANE = FOOTER.y + 2;

function isOnShelf({ y }: Rect): boolean {
  return y < SHELF.height;
}

function bottomOf({ y, height }: Rect): number {
  return y + height;
}

function figureY({ y }: Rect): number {
  return Math.min(y + FIGURE_Y, LOWEST_LANE);
}

/** From inside a card to a lane across the table: out of its side if the lane is level with it, or else its foot. */
function legToLane(card: Rect, lane: number, side: number): Point[] {
  const { x } = centreOf(card);
  if (lane < bottomOf(card) + TURNING_ROOM / 2 && !isOnShelf(card)) {
    return [{ x: x + side * (CARD.width / 2 - OVERLAP - 4), y: lane }];
  }
  return [
    { x, y: Math.min(bottomOf(card) - OVERLAP, lane - 2 * OVERLAP) },
    { x, y: lane },
  ];
}

function betweenColumns(position: Position, from: Rect, to: Rect, isSecond: boolean): Point[] {
  const passed = COLUMNS.map((column) => endRect(position, column)).filter(({ x }) => (x - from.x) * (x - to.x) <= 0);
  let lane = Math.max(...passed.map(figureY)) + (isSecond ? LANE_WIDTH : 0);
  for (const foot of [bottomOf(from), bottomOf(to)].sort((a, b) => a - b)) {
    if (lane > foot - 12) lane = Math.max(lane, foot + TURNING_ROOM + (isSecond ? LANE_WIDTH : 0));
  }
  lane = Math.min(lane, LOWEST_LANE);
  const side = Math.sign(to.x - from.x);
  return [...legToLane(from, lane, side), ...legToLane(to, lane, -side).reverse()];
}

/** From a column's last card up the gap on one side of it, to a lane along the shelf. */
function legToShelf(card: Rect, lane: number, side: number): Point[] {
  const { x } = centreOf(card);
  const gap = x + (side * (CARD.width + COLUMN_GAP)) / 2;
  const y = figureY(card);
  return [
    { x: x + side * 6, y },
    { x: gap, y },
    { x: gap, y: lane },
  ];
}

/** The corners of a move's arrow. It keeps off the lanes of `other`, so that two arrows can both be followed. */
export function routeOf(position: Position, move: Move, other: readonly Point[] = []): Point[] {
  const card = topCard(position, move.from);
  if (card === null) return [];
  const isSecond = other.length > 0;
  const from = endRect(position, move.from);
  const to = targetRect(position, move.to, card);
  if (!isOnShelf(from) && !isOnShelf(to)) return betweenColumns(position, from, to, isSecond);

  const lane = SHELF.height - (isSecond ? LANE_WIDTH : 0);
  const legOf = (end: Rect, otherEnd: Rect): Point[] => {
    if (isOnShelf(end)) return legToLane(end, lane, 0);
    const side = otherEnd.x < end.x ? -1 : 1;
    const nearer = legToShelf(end, lane, side);
    return other.some(({ x }) => x === nearer[1].x) ? legToShelf(end, lane, -side) : nearer;
  };
  return [...legOf(from, to), ...legOf(to, from).reverse()];
}
