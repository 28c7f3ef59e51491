import { type Card, rankLabel, rankOf, SUIT_NAMES, type Suit, suitOf } from '../rules/card.ts';
import { CARD, CARD_RADIUS, cardAt } from './layout.ts';
import { centreOf, grow, type Painter, type Point, type Rect } from './paint/painter.ts';
import type { Ink } from './paint/theme.ts';

const JACK = 11;
const COURTS = ['jack', 'queen', 'king'] as const;
const COURT_SIZE = 78;
const EDGE = 2;
const PADDING = 8;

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

export interface CardStyle {
  readonly paper?: Ink;
  /** How much shows of a card that another covers. */
  readonly showing?: number;
  /** Marked as going home by itself. */
  readonly leaving?: boolean;
}

export function paintCard(painter: Painter, card: Card, { x, y }: Point, style: CardStyle = {}): void {
  const { paper = 'paper', showing } = style;
  // What the next card hides is not painted, apart from what shows past its round corners.
  const height = showing === undefined ? CARD.height : showing + 2 * CARD_RADIUS;
  const face = { x, y, width: CARD.width, height };
  painter.box(face, CARD_RADIUS, 'edge');
  painter.box({ x: x + 1, y: y + EDGE, width: CARD.width - 2, height: height - EDGE - 1 }, CARD_RADIUS - 1, paper);

  const suit = SUIT_NAMES[suitOf(card)];
  const strip = Math.min(showing ?? 44, 46);
  const size = RANK_SIZES.find(({ step }) => strip >= step)?.size ?? SMALLEST_RANK;
  const middle = y + (EDGE + strip) / 2;
  painter.text(rankLabel(rankOf(card)), { x: x + PADDING - 1, y: middle }, { size, ink: suit, align: 'left' });
  painter.art(suit, { x: x + CARD.width - PADDING + 1 - size / 2, y: middle }, size, suit);
  if (style.leaving) painter.art('up', { x: x + CARD.width / 2 - 2, y: middle }, 18, 'table');
  if (showing === undefined) paintFigure(painter, card, face);
}

function paintFigure(painter: Painter, card: Card, face: Rect): void {
  const suit = SUIT_NAMES[suitOf(card)];
  const rank = rankOf(card);
  const { x } = centreOf(face);
  if (rank >= JACK)
    painter.art(COURTS[rank - JACK], { x, y: face.y + face.height - 1 - COURT_SIZE / 2 }, COURT_SIZE, suit);
  else painter.art(suit, { x, y: face.y + 81 }, rank === 1 ? 64 : 54, suit);
}

/** Cards that overlap downwards from `top`, with a shadow. */
export function paintPile(
  painter: Painter,
  cards: readonly Card[],
  top: Point,
  step: number,
  styleOf: (card: Card) => CardStyle = () => ({}),
): void {
  cards.forEach((card, index) => {
    const at = { x: top.x, y: top.y + index * step };
    const isLast = index === cards.length - 1;
    if (isLast)
      painter.box({ x: at.x, y: at.y + CARD.height - 20, width: CARD.width, height: 24 }, CARD_RADIUS, 'deep');
    const { paper, leaving } = styleOf(card);
    paintCard(painter, card, at, { paper, leaving, showing: isLast ? undefined : step });
  });
}

export function paintEmptyPlace(painter: Painter, { x, y }: Point): void {
  painter.box(cardAt(x, y), CARD_RADIUS, 'deep');
  painter.outline(cardAt(x, y), CARD_RADIUS, 2, 'rule');
}

export function paintEmptyHome(painter: Painter, suit: Suit, at: Point): void {
  paintEmptyPlace(painter, at);
  painter.art(SUIT_NAMES[suit], centreOf(cardAt(at.x, at.y)), 46, 'rule');
}

/** A band of colour around cards, with a dark rim that sets it off from white paper. */
export function paintRing(painter: Painter, around: Rect, ink: Ink): void {
  painter.outline(grow(around, 7), CARD_RADIUS + 7, 3, 'deep');
  painter.outline(grow(around, 5), CARD_RADIUS + 5, 7, ink);
}
