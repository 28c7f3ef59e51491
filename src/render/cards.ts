import { type Card, rankLabel, rankOf, SUIT_NAMES, type Suit, suitOf } from '../rules/card.ts';
import { CARD, CARD_RADIUS, cardAt, FIGURE_Y } from './layout.ts';
import { centreOf, type Painter, type Point, type Rect } from './paint/painter.ts';
import type { Ink } from './paint/theme.ts';

const JACK = 11;
const COURTS = ['jack', 'queen', 'king'] as const;
const COURT_SIZE = 76;
const EDGE = 2;
const PADDING = 7;

/** The heights that a rank comes in, largest first, with the step between cards that each needs. */
const RANK_SIZES = [
  { step: 42, size: 30 },
  { step: 37, size: 28 },
  { step: 32, size: 24 },
  { step: 28, size: 21 },
  { step: 25, size: 19 },
  { step: 20, size: 14 },
];
const SMALLEST_RANK = 10;

/** The top of a card, which holds its rank and suit. */
const STRIP = 46;

export interface CardStyle {
  readonly paper?: Ink;
  /** Marked as going home by itself. */
  readonly leaving?: boolean;
}

/** Only the top `showing` pixels are painted, and what shows past the round corners of the next card. */
function paintCard(painter: Painter, card: Card, { x, y }: Point, showing: number, style: CardStyle): void {
  const height = Math.min(CARD.height, showing + 2 * CARD_RADIUS);
  painter.box({ x, y, width: CARD.width, height: 2 * CARD_RADIUS }, CARD_RADIUS, 'edge');
  painter.box({ x, y: y + EDGE, width: CARD.width, height: height - EDGE }, CARD_RADIUS, style.paper ?? 'paper');

  const suit = SUIT_NAMES[suitOf(card)];
  const strip = Math.min(showing, STRIP);
  const size = RANK_SIZES.find(({ step }) => strip >= step)?.size ?? SMALLEST_RANK;
  const middle = y + (EDGE + strip) / 2;
  painter.text(rankLabel(rankOf(card)), { x: x + PADDING, y: middle }, { size, ink: suit, align: 'left' });
  painter.art(suit, { x: x + CARD.width - PADDING - size / 2, y: middle }, size, suit);
  if (!style.leaving) return;
  // A ten leaves no room between its rank and its suit.
  const arrow = rankOf(card) === 10 ? { x: x + 14, y: y + CARD.height - 16 } : { x: x + CARD.width / 2 - 2, y: middle };
  painter.art('up', arrow, 18, 'table');
}

function paintFigure(painter: Painter, card: Card, top: Point): void {
  const suit = SUIT_NAMES[suitOf(card)];
  const rank = rankOf(card);
  const x = top.x + CARD.width / 2;
  if (rank < JACK) painter.art(suit, { x, y: top.y + FIGURE_Y }, rank === 1 ? 64 : 54, suit);
  else painter.art(COURTS[rank - JACK], { x, y: top.y + FIGURE_Y }, COURT_SIZE, suit);
}

/** Cards that overlap downwards from `top`, with a shadow. */
export function paintPile(
  painter: Painter,
  cards: readonly Card[],
  top: Point,
  step: number,
  styleOf: (card: Card) => CardStyle = () => ({}),
): void {
  if (cards.length === 0) return;
  const last = { x: top.x, y: top.y + (cards.length - 1) * step };
  painter.box({ x: last.x, y: last.y + CARD.height - 20, width: CARD.width, height: 24 }, CARD_RADIUS, 'deep');
  cards.forEach((card, index) => {
    const showing = index === cards.length - 1 ? CARD.height : step;
    paintCard(painter, card, { x: top.x, y: top.y + index * step }, showing, styleOf(card));
  });
  paintFigure(painter, cards[cards.length - 1], last);
}

export function paintEmptyPlace(painter: Painter, { x, y }: Point): void {
  painter.box(cardAt(x, y), CARD_RADIUS, 'deep');
  painter.outline(cardAt(x, y), CARD_RADIUS, 2, 'rule');
}

export function paintEmptyHome(painter: Painter, suit: Suit, at: Point): void {
  paintEmptyPlace(painter, at);
  painter.art(SUIT_NAMES[suit], centreOf(cardAt(at.x, at.y)), 46, 'rule');
}

/** A band of colour around cards. It is thin at the top, where the rank of the card above is close. */
export function paintRing(painter: Painter, { x, y, width, height }: Rect, ink: Ink): void {
  painter.outline({ x: x - 5, y: y - 2, width: width + 10, height: height + 7 }, CARD_RADIUS + 4, 5, ink);
  painter.outline({ x: x - 2, y: y - 2, width: width + 4, height: height + 4 }, CARD_RADIUS + 2, 5, ink);
}
