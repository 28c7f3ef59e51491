import { SUITS, suitOf } from '../rules/card.ts';
import type { Move } from '../rules/move.ts';
import { COLUMNS, HOME, isColumn, type Source } from '../rules/place.ts';
import { cardsAt, type Position, sourcesOf, topCard } from '../rules/position.ts';
import { curve, paintArrow } from './arrow.ts';
import { paintRing } from './cards.ts';
import { BOARD, baseRect, CARD, CARD_RADIUS, endRect, FOOTER, homeRect, runRect, targetRect } from './layout.ts';
import { between, grow, type Painter, type Point, type Rect, rectAround } from './paint/painter.ts';
import type { Ink } from './paint/theme.ts';
import { paintPill } from './pill.ts';
import type { BoardScene } from './scene.ts';

/** The curves that an arrow may take, the gentlest first. */
const BENDS = [40, -40, 90, -90, 150, -150, 220, -220];

/** The top of a card, which holds its rank and suit. */
const STRIP = 44;

/** A faint card where the last move began. It goes under the cards. */
export function paintTrace(painter: Painter, { position, lastMove }: BoardScene): void {
  if (!lastMove) return;
  const { from } = lastMove.move;
  const left = cardsAt(position, from).length;
  const rect = runRect(position, from, left, 1);
  if (left > 0 && rect.height > 2 * CARD_RADIUS) painter.box(rect, CARD_RADIUS, 'sheen');
  if (rect.height > 2 * CARD_RADIUS) painter.outline(rect, CARD_RADIUS, 3, 'moved');
}

function paintLastMove(painter: Painter, { position, lastMove, picked, hint }: BoardScene): void {
  if (!lastMove) return;
  const { move, cards, wentHome } = lastMove;
  // A pick or a hint is about the next move, and has the rings to itself.
  const hasRings = !picked && !hint;
  if (hasRings && move.to !== HOME) {
    const stayed = cardsAt(position, move.to).filter((card) => cards.includes(card)).length;
    if (stayed > 0) paintRing(painter, endRect(position, move.to, stayed), 'moved');
  }
  for (const suit of SUITS) {
    const count = wentHome.filter((card) => suitOf(card) === suit).length;
    if (count === 0) continue;
    const rect = homeRect(suit);
    if (hasRings) painter.outline(grow(rect, 2), CARD_RADIUS + 2, 5, 'moved');
    const centre = { x: rect.x + CARD.width / 2, y: rect.y + CARD.height - 6 };
    paintPill(painter, `+${count}`, centre, { size: 20, ink: 'ink', fill: 'moved' });
  }
}

function paintPick(painter: Painter, { position, picked }: BoardScene): void {
  const card = picked ? topCard(position, picked.from) : null;
  if (!picked || card === null) return;
  for (const place of picked.destinations) {
    const target = targetRect(position, place, card);
    const isEmpty = place !== HOME && topCard(position, place) === null;
    const centre = { x: target.x + target.width / 2, y: target.y + (isEmpty ? CARD.height / 2 : target.height) };
    painter.outline(grow(target, 2), CARD_RADIUS + 2, 4, 'action');
    paintDisc(painter, { x: centre.x, y: Math.min(centre.y, FOOTER.y) }, 'action', 'ink');
  }
  paintRing(painter, endRect(position, picked.from, picked.count), 'action');
}

/** A ring of colour around a dot: a place to put something. */
export function paintDisc(painter: Painter, centre: Point, ink: Ink, dot: Ink): void {
  painter.box(rectAround(centre, 38), 19, 'ink');
  painter.box(rectAround(centre, 32), 16, ink);
  painter.box(rectAround(centre, 12), 6, dot);
}

export function paintCross(painter: Painter, centre: Point): void {
  painter.box(rectAround(centre, 38), 19, 'ink');
  painter.box(rectAround(centre, 32), 16, 'wrong');
  painter.art('cross', centre, 16, 'ink');
}

/** The middle of the figure on the last card in `rect`, where an arrow hides no rank. */
function anchorIn({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height - Math.min(42, height / 4 + 11) };
}

function ranksOf(position: Position, source: Source): Rect | null {
  if (topCard(position, source) === null) return null;
  const { x, y, width } = baseRect(source);
  return { x, y, width, height: isColumn(source) ? endRect(position, source).y + STRIP - y : STRIP };
}

function holds({ x, y, width, height }: Rect, point: Point): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

/** Of several curves, the one that hides least of the ranks and keeps clear of `other`. */
function route(position: Position, from: Point, to: Point, other: readonly Point[]): Point[] {
  const table = grow({ x: 0, y: 0, width: BOARD.width, height: FOOTER.y + 16 }, -16);
  const obstacles = [
    ...sourcesOf(position).flatMap((source) => ranksOf(position, source) ?? []),
    ...SUITS.map((suit) => ({ ...homeRect(suit), height: STRIP })),
    ...other.map((point) => rectAround(point, 30)),
  ];
  const costOf = (point: Point): number => {
    if (!holds(table, point)) return COLUMNS.length;
    return obstacles.some((obstacle) => holds(obstacle, point)) ? 1 : 0;
  };
  const routes = BENDS.map((bend) => {
    const path = curve(from, to, bend);
    const cost = path.reduce((sum, point) => sum + costOf(point), 0);
    return { path, cost: cost + (30 * Math.abs(bend) ** 1.2) / 4 / Math.hypot(to.x - from.x, to.y - from.y) / 2 };
  });
  return routes.reduce((best, next) => (next.cost < best.cost ? next : best)).path;
}

function pathOf(position: Position, move: Move, other: readonly Point[] = []): Point[] {
  const card = topCard(position, move.from);
  if (card === null) return [];
  const from = anchorIn(endRect(position, move.from));
  const to = anchorIn(targetRect(position, move.to, card));
  return route(position, from, to, other);
}

function paintAdvice(painter: Painter, { position, hint, mistake }: BoardScene): void {
  const better = hint ? pathOf(position, hint) : [];
  const played = mistake ? pathOf(position, mistake, better) : [];
  if (mistake) paintRing(painter, endRect(position, mistake.from, mistake.count), 'wrong');
  if (hint) paintRing(painter, endRect(position, hint.from, hint.count), 'action');
  if (played.length > 0) {
    paintArrow(painter, played, 'wrong');
    paintCross(painter, between(played[9], played[10], 0.5));
  }
  if (better.length > 0) paintArrow(painter, better, 'action');
}

/** Everything that lies over the cards. */
export function paintMarks(painter: Painter, scene: BoardScene): void {
  paintLastMove(painter, scene);
  paintPick(painter, scene);
  paintAdvice(painter, scene);
}
