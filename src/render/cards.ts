import { rankLabel } from '../notation/card.ts';
import { type Card, rankOf, SUIT_NAMES, type Suit, suitOf } from '../rules/card.ts';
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
  readonly marked?: boolean;
}

/** The rank and suit, in the top `strip` pixels of a card. */
function paintIndex(painter: Painter, card: Card, { x, y }: Point, strip: number): void {
  const suit = SUIT_NAMES[suitOf(card)];
  const size = RANK_SIZES.find(({ step }) => strip >= step)?.size ?? SMALLEST_RANK;
  const middle = y + (EDGE + strip) / 2;
  painter.text(rankLabel(rankOf(card)), { x: x + PADDING, y: middle }, { size, ink: suit, align: 'left' });
  painter.art(suit, { x: x + CARD.width - PADDING - size / 2, y: middle }, size, suit);
}

function paintFigure(painter: Painter, card: Card, top: Point): void {
  const suit = SUIT_NAMES[suitOf(card)];
  const rank = rankOf(card);
  const art = rank < JACK ? suit : COURTS[rank - JACK];
  const size = rank >= JACK ? COURT_SIZE : rank === 1 ? 64 : 54;
  const centre = { x: top.x + CARD.width / 2, y: top.y + FIGURE_Y };
  painter.art(art, centre, size, suit);
}

/** Only the top `showing` pixels are painted, and what shows past the round corners of the next card. */
function paintCard(painter: Painter, card: Card, top: Point, showing: number, style: CardStyle): void {
  const { x, y } = top;
  const { paper = 'paper', leaving } = style;
  const { width } = CARD;
  const strip = Math.min(showing, STRIP);
  const isWhole = showing === CARD.height;
  painter.arch({ x, y, width, height: CARD_RADIUS + EDGE }, CARD_RADIUS, 'edge');
  if (isWhole) painter.box({ x, y: y + EDGE, width, height: showing - EDGE }, CARD_RADIUS, paper);
  else painter.arch({ x, y: y + EDGE, width, height: showing + CARD_RADIUS - EDGE }, CARD_RADIUS, paper);
  paintIndex(painter, card, top, strip);
  if (isWhole) paintFigure(painter, card, top);
  if (!leaving) return;
  // A ten leaves no room between its rank and its suit.
  const belowTen = { x: x + 14, y: y + CARD.height - 16 };
  painter.art('up', rankOf(card) === 10 ? belowTen : { x: x + width / 2 - 2, y: y + (EDGE + strip) / 2 }, 18, 'table');
}

/** A frame around what shows of a card. It is far darker than the paper, so it does not rest on its hue alone. */
function paintMarked(painter: Painter, { x, y }: Point, showing: number): void {
  painter.outline({ x: x - 5, y: y - 2, width: CARD.width + 10, height: showing + 6 }, CARD_RADIUS, 6, 'marked');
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
  const laid = cards.map((card, index) => ({
    card,
    at: { x: top.x, y: top.y + index * step },
    showing: index === cards.length - 1 ? CARD.height : step,
    style: styleOf(card),
  }));
  for (const { card, at, showing, style } of laid) paintCard(painter, card, at, showing, style);
  for (const { at, showing, style } of laid) if (style.marked) paintMarked(painter, at, showing);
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
