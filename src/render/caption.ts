import { COLUMNS } from '../rules/place.ts';
import { BOARD, endRect, FOOTER } from './layout.ts';
import type { Painter } from './paint/painter.ts';
import { fitText, lineAt, paintText } from './paint/text.ts';
import type { BoardScene, Caption } from './scene.ts';

const MARGIN = 14;
const WIDTH = BOARD.width - 2 * MARGIN;
const HEADING = { size: 19, height: 40 };
/** The text shrinks rather than grow past `height`. */
const TEXT = { size: 23, height: 190 };
const PADDING = 8;
/** Below the lowest card, for its shadow and its marks. */
const CLEARANCE = 20;
/** Each height of a picture keeps its pixels for the next, so there are few. */
const GROWTH_STEP = 30;

function heightOf({ text }: Caption): number {
  return HEADING.height + Math.ceil(fitText(text, TEXT.size, { width: WIDTH, height: TEXT.height }).height) + PADDING;
}

/** How much taller than usual a picture must be, for its caption to hide no card. */
export function growthFor({ position, caption }: BoardScene): number {
  if (!caption) return 0;
  const lowest = Math.max(...COLUMNS.map((column) => endRect(position, column)).map(({ y, height }) => y + height));
  const lacking = lowest + CLEARANCE + heightOf(caption) - FOOTER.y;
  return Math.max(0, Math.ceil(lacking / GROWTH_STEP) * GROWTH_STEP);
}

/** It rests on the footer. */
export function paintCaption(painter: Painter, caption: Caption): void {
  const height = heightOf(caption);
  const y = FOOTER.y - height;
  painter.box({ x: 0, y, width: BOARD.width, height }, 0, 'paper');
  const heading = lineAt(MARGIN, y + HEADING.height / 2 + 3, WIDTH);
  paintText(painter, caption.heading, heading, { size: HEADING.size, ink: 'table', align: 'left' });
  const room = { x: MARGIN, y: y + HEADING.height, width: WIDTH, height: height - HEADING.height - PADDING };
  paintText(painter, caption.text, room, { size: TEXT.size, ink: 'ink', align: 'left', coloursSuits: true });
}
