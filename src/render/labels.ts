import { textWidth } from './paint/lettering.ts';
import { centreOf, type Painter, type Point, type Rect, rectAround } from './paint/painter.ts';
import { fitText, lineAt, paintText } from './paint/text.ts';
import type { Ink } from './paint/theme.ts';
import type { Tile } from './scene.ts';

interface PillStyle {
  readonly size: number;
  readonly ink: Ink;
  readonly fill: Ink;
}

function pillWidth(text: string, size: number): number {
  return textWidth(text, size) + 1.6 * size;
}

/** The text and size of a pill that is at most `room` wide. */
export function fitPill(text: string, largest: number, room: number): { text: string; size: number; width: number } {
  const { lines, size } = fitText(text, largest, { width: room - 1.6 * largest, height: 0 });
  return { text: lines[0], size, width: pillWidth(lines[0], size) };
}

/** A few words on a rounded patch of colour. */
export function paintPill(painter: Painter, text: string, centre: Point, { size, ink, fill }: PillStyle): void {
  const height = 2 * Math.round(0.8 * size);
  painter.box(rectAround(centre, pillWidth(text, size), height), height / 2, fill);
  painter.text(text, centre, { size, ink });
}

const GAP = 12;

/** A row of large figures, each over its name. */
export function paintTiles(painter: Painter, tiles: readonly Tile[], row: Rect): void {
  const width = (row.width + GAP) / tiles.length - GAP;
  tiles.forEach(({ value, label, ink }, index) => {
    const tile = { ...row, x: row.x + index * (width + GAP), width };
    const { y } = centreOf(tile);
    painter.box(tile, 18, 'panel');
    paintText(painter, value, lineAt(tile.x + 10, y - 21, width - 20), { size: 46, ink: ink ?? 'label' });
    paintText(painter, label, { x: tile.x + 6, y: y + 9, width: width - 12, height: 48 }, { size: 21, ink: 'quiet' });
  });
}
