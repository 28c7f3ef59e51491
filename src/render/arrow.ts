import type { Move } from '../rules/move.ts';
import { COLUMNS } from '../rules/place.ts';
import { type Position, topCard } from '../rules/position.ts';
import { CARD, COLUMN_GAP, endRect, FIGURE_Y, FOOTER, TOP_ROW, targetRect } from './layout.ts';
import { between, centreOf, type Painter, type Point, type Rect, rectAround } from './paint/painter.ts';
import type { Ink } from './paint/theme.ts';

const THICKNESS = 10;
const RIM = 2;
const HEAD = { length: 19, halfWidth: 11 };
const CORNER_RADIUS = 22;
const CORNER_SHARES = [0, 0.25, 0.5, 0.75, 1];

function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** The curve that rounds off each corner of the way. The last leg keeps a straight piece for the head. */
function bendsOf(way: readonly Point[]): Point[][] {
  return way.slice(1, -1).map((corner, index) => {
    const [before, after] = [way[index], way[index + 2]];
    const [inward, outward] = [distance(before, corner), distance(corner, after)];
    const roomAfter = index === way.length - 3 ? Math.max(0, outward - HEAD.length) : outward / 2;
    const radius = Math.floor(Math.min(CORNER_RADIUS, inward / 2, roomAfter));
    const entry = between(corner, before, radius / (inward || 1));
    const exit = between(corner, after, radius / (outward || 1));
    return CORNER_SHARES.map((share) => between(between(entry, corner, share), between(corner, exit, share), share));
  });
}

/** A triangle, traced so closely that the thickness of its line fills it. */
function headOf(behind: Point, tip: Point): Point[] {
  const angle = Math.atan2(tip.y - behind.y, tip.x - behind.x);
  const corner = (side: number): Point => ({
    x: tip.x - Math.cos(angle) * HEAD.length - Math.sin(angle) * HEAD.halfWidth * side,
    y: tip.y - Math.sin(angle) * HEAD.length + Math.cos(angle) * HEAD.halfWidth * side,
  });
  return [corner(1), corner(-1), tip, corner(1), between(corner(-1), tip, 0.5)];
}

/** A level or upright line is a box, which costs far less. */
function paintLeg(painter: Painter, from: Point, to: Point, thickness: number, ink: Ink): void {
  const [width, height] = [Math.abs(to.x - from.x) + thickness, Math.abs(to.y - from.y) + thickness];
  painter.box(rectAround(between(from, to, 0.5), width, height), thickness / 2, ink);
}

/** Along a way of level and upright legs. The dark rim keeps it clear over cards and table alike. */
export function paintArrow(painter: Painter, way: readonly Point[], ink: Ink): void {
  const bends = bendsOf(way);
  const tip = way[way.length - 1];
  const starts = [way[0], ...bends.map((bend) => bend[bend.length - 1])];
  const ends = [...bends.map((bend) => bend[0]), tip];
  const head = headOf(way[way.length - 2], tip);
  const paintLayer = (thickness: number, layerInk: Ink): void => {
    for (const [leg, start] of starts.entries()) paintLeg(painter, start, ends[leg], thickness, layerInk);
    for (const points of [...bends, head]) painter.line(points, thickness, layerInk);
  };
  paintLayer(THICKNESS + 2 * RIM, 'ink');
  paintLayer(THICKNESS, ink);
}

// A straight arrow would hide the ranks that the player needs in order to judge it. These keep to where there are
// none: the figures on the last cards, the gaps between columns, and the edge of the top row.

/** How far into a card an arrow starts or ends. */
const OVERLAP = 22;

/** The least room for a turn and a head under a card. */
const TURNING_ROOM = 34;

/** How far a second arrow keeps from the first. */
const ARROW_GAP = 22;

const LOWEST_LEVEL = FOOTER.y + 2;

function isInTopRow({ y }: Rect): boolean {
  return y < TOP_ROW.height;
}

function bottomOf({ y, height }: Rect): number {
  return y + height;
}

function figureY({ y }: Rect): number {
  return Math.min(y + FIGURE_Y, LOWEST_LEVEL);
}

/** From inside a card to the level at which the arrow crosses: out of its side if it is that high, or else its foot. */
function legToLevel(card: Rect, level: number, side: number): Point[] {
  const { x } = centreOf(card);
  if (level < bottomOf(card) + TURNING_ROOM / 2 && !isInTopRow(card)) {
    return [{ x: x + side * (CARD.width / 2 - OVERLAP - 4), y: level }];
  }
  return [
    { x, y: Math.min(bottomOf(card) - OVERLAP, level - 2 * OVERLAP) },
    { x, y: level },
  ];
}

function betweenColumns(position: Position, from: Rect, to: Rect, isSecond: boolean): Point[] {
  const passed = COLUMNS.map((column) => endRect(position, column)).filter(({ x }) => (x - from.x) * (x - to.x) <= 0);
  let level = Math.max(...passed.map(figureY)) + (isSecond ? ARROW_GAP : 0);
  for (const foot of [bottomOf(from), bottomOf(to)].sort((a, b) => a - b)) {
    if (level > foot - 12) level = Math.max(level, foot + TURNING_ROOM + (isSecond ? ARROW_GAP : 0));
  }
  level = Math.min(level, LOWEST_LEVEL);
  const side = Math.sign(to.x - from.x);
  return [...legToLevel(from, level, side), ...legToLevel(to, level, -side).reverse()];
}

/** From a column's last card up the gap on one side of it, to a level under the top row. */
function legToTopRow(card: Rect, level: number, side: number): Point[] {
  const { x } = centreOf(card);
  const gap = x + (side * (CARD.width + COLUMN_GAP)) / 2;
  const y = figureY(card);
  return [
    { x: x + side * 6, y },
    { x: gap, y },
    { x: gap, y: level },
  ];
}

/** The corners of a move's arrow. It keeps off the legs of `other`, so that two arrows can both be followed. */
export function routeOf(position: Position, move: Move, other: readonly Point[] = []): Point[] {
  const card = topCard(position, move.from);
  if (card === null) return [];
  const isSecond = other.length > 0;
  const from = endRect(position, move.from);
  const to = targetRect(position, move.to, card);
  if (!isInTopRow(from) && !isInTopRow(to)) return betweenColumns(position, from, to, isSecond);

  const level = TOP_ROW.height - (isSecond ? ARROW_GAP : 0);
  const legOf = (end: Rect, otherEnd: Rect): Point[] => {
    if (isInTopRow(end)) return legToLevel(end, level, 0);
    const side = otherEnd.x < end.x ? -1 : 1;
    const nearer = legToTopRow(end, level, side);
    return other.some(({ x }) => x === nearer[1].x) ? legToTopRow(end, level, -side) : nearer;
  };
  return [...legOf(from, to), ...legOf(to, from).reverse()];
}
