import { type Card, cardOf, SUITS, type Suit } from '../../../rules/card.ts';
import {
  CELLS,
  COLUMNS,
  cellIndex,
  columnIndex,
  HOME,
  isColumn,
  type Place,
  type Source,
} from '../../../rules/place.ts';
import { cardsAt, type Position, sourcesOf } from '../../../rules/position.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

/** How the screen is held. */
export interface Grip {
  readonly isUprightPhone: boolean;
  readonly isLeftHanded: boolean;
}

export interface Layout {
  readonly size: Size;
  readonly card: Size;
  /**
   * Where the cells and home lie. An upright phone has them under the thumb. A low screen has them at the sides, which
   * leaves all its height to the columns.
   */
  readonly panel: 'top' | 'bottom' | 'sides';
  /** The room for a place's name. */
  readonly label: number;
  readonly cells: readonly Point[];
  readonly homes: readonly Point[];
  readonly columns: readonly Point[];
  /** Where the columns' room ends. */
  readonly floor: number;
  /** How far a panel at the bottom has risen over that. */
  readonly lift?: number;
  /** How far apart the cards of a short column lie. */
  readonly step: number;
}

/** Where one card lies. */
export interface Spot extends Point {
  readonly place: Place;
  /** How many cards are under it. */
  readonly depth: number;
  /** How much of its height shows. */
  readonly showing: number;
  /** How far apart the cards of its place lie. */
  readonly step: number;
}

/** A column that keeps the step of a greater length. */
export type Squeezed = Pick<Spot, 'place' | 'step'>;

// Lengths are in card widths.
const CARD_HEIGHT = 1.38;
const TALLEST_CARD = 1.7;
/** The height in which a column of 19 can still be read, with a panel above it and without. */
const HEIGHT_NEEDED = { top: 6.9, sides: 5.95 };
const WIDTH_NEEDED = { top: 8.62, sides: 11.6 };
const COMFORTABLE_STEP = 0.36;
const WIDEST_STEP = 1.25;
const LEAST_OF_LAST_CARD = 0.5;
const LEAST_OF_CELL = 0.8;

/** Few columns grow longer than this, so few are ever squeezed. */
const USUAL_COLUMN_CARDS = 10;
const DEALT_COLUMN_CARDS = 7;

const FINGER_PX = 40;
const UNDER_COLUMN_PX = 4;
const WIDEST_CARD_PX = 168;
const ROOMY_CARD_PX = 72;
const LOW_SCREEN_PX = 380;
/** Text above and below may leave a board this narrow wider than it is high, and its cells must not jump to the side. */
const UPRIGHT_PHONE_PX = 440;
const WIDE = 1.2;

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

function row(count: number, x: number, y: number, pitch: number): Point[] {
  return Array.from({ length: count }, (_, index) => ({ x: Math.round(x + index * pitch), y: Math.round(y) }));
}

function panelOnTop(size: Size, width: number): Layout {
  const spare = size.height / width - HEIGHT_NEEDED.top;
  const height = Math.round(width * clamp(CARD_HEIGHT + spare * 0.04, CARD_HEIGHT, TALLEST_CARD));
  const label = Math.round(clamp(width * 0.26 + spare, 12, 30));
  const gap = Math.min((size.width - 8 * width) / 9, width * 0.24);
  const left = (size.width - 8 * width - 7 * gap) / 2;
  // The panel is packed closer than the columns, which sets the cells apart from home.
  const packed = width + gap * 0.55;
  return {
    size,
    card: { width, height },
    panel: 'top',
    label,
    cells: row(CELLS.length, left, label, packed),
    homes: row(SUITS.length, size.width - left - width - 3 * packed, label, packed),
    columns: row(COLUMNS.length, left, height + label * 2.5, width + gap),
    floor: size.height,
    step: Math.round(width * clamp(0.45 + spare * 0.05, 0.45, 0.69)),
  };
}

/** Short columns spread down the screen, which brings their free cards to the thumb too. */
function panelAtBottom(size: Size, width: number): Layout {
  const top = panelOnTop(size, width);
  const { card, label } = top;
  const y = Math.round(size.height - card.height - label * 0.3);
  const floor = y - label;
  const fitting = (cards: number) => (floor - label - card.height - UNDER_COLUMN_PX) / (cards - 1);
  const step = Math.max(fitting(USUAL_COLUMN_CARDS), Math.min(FINGER_PX, fitting(DEALT_COLUMN_CARDS)));
  return {
    ...top,
    panel: 'bottom',
    cells: top.homes.map(({ x }) => ({ x, y })),
    homes: top.cells.map(({ x }) => ({ x, y })),
    columns: top.columns.map(({ x }) => ({ x, y: label })),
    floor,
    step: Math.floor(clamp(step, width * COMFORTABLE_STEP, width * WIDEST_STEP)),
  };
}

function panelAtSides(size: Size, width: number): Layout {
  const height = Math.round(width * CARD_HEIGHT);
  const label = Math.round(clamp(width * 0.28, 10, 24));
  const gap = Math.min((size.width - 2 * label - 10 * width) / 13, width * 0.2);
  const left = (size.width - 8 * width - 7 * gap) / 2;
  const between = Math.min((size.height - 4 * height) / 5, width * 0.25);
  const stack = (x: number) =>
    SUITS.map((index) => ({ x: Math.round(x), y: Math.round(between + index * (height + between)) }));
  return {
    size,
    card: { width, height },
    panel: 'sides',
    label,
    cells: stack(left - width - 3 * gap),
    homes: stack(size.width - left + 3 * gap),
    columns: row(COLUMNS.length, left, label, width + gap),
    floor: size.height,
    step: Math.round(width * 0.48),
  };
}

function forRightHand(size: Size, isUprightPhone: boolean): Layout {
  const [top, sides] = (['top', 'sides'] as const).map((panel) =>
    Math.floor(
      clamp(Math.min(size.width / WIDTH_NEEDED[panel], size.height / HEIGHT_NEEDED[panel]), 1, WIDEST_CARD_PX),
    ),
  );
  const isOnItsSide = size.width > UPRIGHT_PHONE_PX && size.height < Math.min(size.width / WIDE, LOW_SCREEN_PX);
  const isLow = top < ROOMY_CARD_PX && (sides > top || isOnItsSide);
  if (isLow) return panelAtSides(size, sides);
  return isUprightPhone ? panelAtBottom(size, top) : panelOnTop(size, top);
}

/** For a left hand the cells and home change places. Each still reads from left to right, as the columns do. */
export function layoutFor(size: Size, grip?: Grip): Layout {
  const layout = forRightHand(size, grip?.isUprightPhone ?? false);
  return grip?.isLeftHanded ? { ...layout, cells: layout.homes, homes: layout.cells } : layout;
}

/** Raises the cells and home until they can be read above something that covers the foot of the table. No other card moves. */
export function clearOf(layout: Layout, coveredFrom: number): Layout {
  const lift = Math.round(layout.cells[0].y + layout.card.width * LEAST_OF_CELL - coveredFrom);
  if (layout.panel !== 'bottom' || lift <= 0) return layout;
  const raise = ({ x, y }: Point) => ({ x, y: y - lift });
  return { ...layout, lift, cells: layout.cells.map(raise), homes: layout.homes.map(raise) };
}

/** Where the columns go out of sight. */
export function edgeOf({ floor, lift = 0 }: Layout): number {
  return floor - lift;
}

/** A long column lets its last card run off the table before it squeezes the others any further. */
export function stepFor({ floor, card, columns, step }: Layout, cards: number): number {
  const leaving = (lastCard: number) => (floor - columns[0].y - lastCard) / Math.max(1, cards - 1);
  const squeezed = Math.min(card.width * COMFORTABLE_STEP, leaving(card.width * LEAST_OF_LAST_CARD));
  return Math.max(Math.min(step, leaving(card.height + UNDER_COLUMN_PX)), squeezed);
}

function baseOf(layout: Layout, source: Source): Point {
  return isColumn(source) ? layout.columns[columnIndex(source)] : layout.cells[cellIndex(source)];
}

/** All of a column's strip of the table, a cell, or one suit's foundation. */
export function areaOf(layout: Layout, place: Place, suit: Suit): Rect {
  const base = place === HOME ? layout.homes[suit] : baseOf(layout, place);
  return { ...base, ...layout.card, ...(isColumn(place) && { height: edgeOf(layout) - base.y }) };
}

/** Every area that takes cards, with home once for each suit. */
export function areasOf(layout: Layout, position: Position): { place: Place; area: Rect }[] {
  return [
    ...sourcesOf(position).map((place) => ({ place, area: areaOf(layout, place, 0) })),
    ...SUITS.map((suit) => ({ place: HOME, area: areaOf(layout, HOME, suit) }) as const),
  ];
}

/** Indexed by card. */
export function spotsOf(layout: Layout, position: Position, squeezed?: Squeezed): Spot[] {
  const spots: Spot[] = [];
  const { height } = layout.card;
  for (const place of sourcesOf(position)) {
    const { x, y } = baseOf(layout, place);
    const cards = cardsAt(position, place);
    const step = place === squeezed?.place ? squeezed.step : stepFor(layout, cards.length);
    const room = areaOf(layout, place, 0).height;
    for (const [depth, card] of cards.entries()) {
      const showing = depth === cards.length - 1 ? Math.min(height, room - depth * step) : step;
      spots[card] = { place, depth, x, y: Math.round(y + depth * step), showing, step };
    }
  }
  for (const suit of SUITS) {
    for (let depth = 0; depth < position.foundations[suit]; depth++) {
      const showing = depth === position.foundations[suit] - 1 ? height : 0;
      spots[cardOf(depth + 1, suit)] = { place: HOME, depth, ...layout.homes[suit], showing, step: layout.step };
    }
  }
  return spots;
}

/** The column that cards have just left does not spread yet, as the next tap may be on its way to the card above. */
export function leftSqueezed(spots: readonly Spot[], position: Position, from: Source): Squeezed | undefined {
  const cards = cardsAt(position, from);
  return cards.every((card) => spots[card].place === from) ? spots[cards[0]] : undefined;
}

/** Where the next card put on a place would lie. */
export function landingOf(layout: Layout, position: Position, place: Place, suit: Suit): Point {
  const { x, y } = areaOf(layout, place, suit);
  const under = isColumn(place) ? cardsAt(position, place).length : 0;
  return { x, y: Math.round(y + under * stepFor(layout, under + 1)) };
}

export function distanceTo({ x, y, width, height }: Rect, point: Point): number {
  return Math.hypot(Math.max(x - point.x, 0, point.x - x - width), Math.max(y - point.y, 0, point.y - y - height));
}

/** The card that shows at a point, or just beside it: fingers are wider than the gaps. */
export function cardAt(layout: Layout, spots: readonly Spot[], point: Point): Card | null {
  const { width } = layout.card;
  let nearest: Card | null = null;
  let least = width * 0.2;
  for (const [card, spot] of spots.entries()) {
    const distance = distanceTo({ ...spot, width, height: spot.showing }, point);
    if (spot.showing > 0 && distance < least) [nearest, least] = [card, distance];
  }
  return nearest;
}
