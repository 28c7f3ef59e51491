import { SUITS, suitOf } from '../rules/card.ts';
import { HOME } from '../rules/place.ts';
import { cardsAt, topCard } from '../rules/position.ts';
import { paintArrow, routeOf } from './arrow.ts';
import { paintRing } from './cards.ts';
import { paintPill } from './labels.ts';
import { CARD, CARD_RADIUS, endRect, FOOTER, homeRect, runRect, targetRect } from './layout.ts';
import { centreOf, grow, type Painter, type Point, rectAround } from './paint/painter.ts';
import type { Ink } from './paint/theme.ts';
import type { BoardScene } from './scene.ts';

/** Any lower, and a disc would hide the footer's words. */
const LOWEST_DISC = FOOTER.y - 8;

/** A pick or a hint is about the next move, and rings around the last one would compete with it. */
function looksAhead({ picked, hint, mistake }: BoardScene): boolean {
  return Boolean(picked ?? hint ?? mistake);
}

/** The outline of a card where the last move began. It goes under the cards. */
export function paintTrace(painter: Painter, scene: BoardScene): void {
  const { position, lastMove } = scene;
  if (!lastMove || looksAhead(scene)) return;
  const { from } = lastMove.move;
  const rect = runRect(position, from, cardsAt(position, from).length, 1);
  if (rect.height < 2 * CARD_RADIUS) return;
  painter.box(rect, CARD_RADIUS, 'sheen');
  painter.outline(rect, CARD_RADIUS, 3, 'moved');
}

function paintLastMove(painter: Painter, scene: BoardScene): void {
  const { position, lastMove } = scene;
  if (!lastMove) return;
  const { move, cards, wentHome } = lastMove;
  if (!looksAhead(scene) && move.to !== HOME) {
    const stayed = cardsAt(position, move.to).filter((card) => cards.includes(card)).length;
    if (stayed > 0) paintRing(painter, endRect(position, move.to, stayed), 'moved');
  }
  for (const suit of SUITS) {
    const count = wentHome.filter((card) => suitOf(card) === suit).length;
    if (count === 0) continue;
    const rect = homeRect(suit);
    if (!looksAhead(scene)) painter.outline(grow(rect, 2), CARD_RADIUS + 2, 5, 'moved');
    const centre = { x: centreOf(rect).x, y: rect.y + CARD.height - 18 };
    paintPill(painter, `+${count}`, centre, { size: 20, ink: 'ink', fill: 'moved' });
  }
}

function paintDisc(painter: Painter, centre: Point, ink: Ink): void {
  painter.box(rectAround(centre, 38), 19, 'ink');
  painter.box(rectAround(centre, 32), 16, ink);
}

/** A place where the picked cards can go. */
export function paintTarget(painter: Painter, centre: Point): void {
  paintDisc(painter, centre, 'action');
  painter.box(rectAround(centre, 12), 6, 'ink');
}

/** The start of a move that was a mistake. */
export function paintCross(painter: Painter, centre: Point): void {
  paintDisc(painter, centre, 'wrong');
  painter.art('cross', centre, 16, 'ink');
}

function paintPick(painter: Painter, { position, picked }: BoardScene): void {
  const card = picked ? topCard(position, picked.from) : null;
  if (!picked || card === null) return;
  for (const place of picked.destinations) {
    const rect = targetRect(position, place, card);
    const isEmpty = place === HOME ? position.foundations[suitOf(card)] === 0 : topCard(position, place) === null;
    const y = Math.min(rect.y + (isEmpty ? CARD.height / 2 : CARD.height - 4), LOWEST_DISC);
    painter.outline(grow(rect, 1), CARD_RADIUS + 1, 3, 'action');
    paintTarget(painter, { x: centreOf(rect).x, y });
  }
  paintRing(painter, endRect(position, picked.from, picked.count), 'action');
}

function paintAdvice(painter: Painter, { position, hint, mistake }: BoardScene): void {
  const better = hint ? routeOf(position, hint) : [];
  const played = mistake ? routeOf(position, mistake, better) : [];
  if (mistake) paintRing(painter, endRect(position, mistake.from, mistake.count), 'wrong');
  if (hint) paintRing(painter, endRect(position, hint.from, hint.count), 'action');
  if (played.length > 0) {
    paintArrow(painter, played, 'wrong');
    paintCross(painter, { x: played[0].x, y: Math.min(played[0].y, LOWEST_DISC) });
  }
  if (better.length > 0) paintArrow(painter, better, 'action');
}

/** Everything that lies over the cards. */
export function paintMarks(painter: Painter, scene: BoardScene): void {
  paintLastMove(painter, scene);
  paintPick(painter, scene);
  paintAdvice(painter, scene);
}
