import { SUITS } from '../rules/card.ts';
import { CELLS, COLUMNS, type Source } from '../rules/place.ts';
import { cardsAt, type Position } from '../rules/position.ts';
import { BOARD, baseRect, CARD, COLUMN_GAP, FOOTER, homeRect, SHELF, stepFor } from './layout.ts';
import type { Rect } from './paint/painter.ts';
import type { Band, Strip } from './paint/patchwork.ts';

/** Room below a card for its shadow and a ring. */
const SKIRT = 8;

/** Where the bare table below a column is cut, so that a mark there spoils little of it. */
const TABLE_SEAMS = [420, 500, 580, 660];

/** A strip for each of these cards with `margin` on either side, and one for each gap that is left. */
function stripsAround(cards: readonly Rect[], margin: number, pitch: number, seamsOf: (index: number) => number[]) {
  const strips: Strip[] = [];
  const leaveGapUpTo = (right: number) => {
    if (right > (strips.at(-1)?.right ?? 0)) strips.push({ right, seams: [] });
  };
  cards.forEach(({ x }, index) => {
    leaveGapUpTo(x - margin);
    strips.push({ right: x - margin + pitch, seams: seamsOf(index) });
  });
  leaveGapUpTo(BOARD.width);
  return strips;
}

function columnSeams(position: Position, column: Source): number[] {
  const { y } = baseRect(column);
  const cards = Math.max(1, cardsAt(position, column).length);
  const step = stepFor(cards);
  const seams: number[] = [];
  for (let index = 0; index < cards; index++) seams.push(y + index * step);
  const end = seams[cards - 1] + CARD.height + SKIRT;
  return [...seams, end, ...TABLE_SEAMS.filter((seam) => seam > end)];
}

const SHELF_CARDS = [...CELLS.map(baseRect), ...SUITS.map(homeRect)];
const SHELF_BAND: Band = {
  bottom: SHELF.height,
  strips: stripsAround(SHELF_CARDS, 2, SHELF_CARDS[1].x - SHELF_CARDS[0].x, () => [SHELF_CARDS[0].y - 3]),
};

/** The count of moves changes with every press, and takes only a narrow patch with it. */
const FOOTER_BAND: Band = {
  bottom: BOARD.height,
  strips: [90, 170, BOARD.width].map((right) => ({ right, seams: [] })),
};

/** Cuts a board so that each card is a patch, which is then the same in any column and at any height. */
export function boardBands(position: Position): Band[] {
  const strips = stripsAround(COLUMNS.map(baseRect), COLUMN_GAP / 2, CARD.width + COLUMN_GAP, (index) =>
    columnSeams(position, COLUMNS[index]),
  );
  return [SHELF_BAND, { bottom: FOOTER.y, strips }, FOOTER_BAND];
}
