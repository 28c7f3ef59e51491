import { sizeToFit } from './paint/font.ts';
import { centreOf, type Painter, type Rect } from './paint/painter.ts';
import type { Ink } from './paint/theme.ts';

const GAP = 12;

export interface Tile {
  readonly value: string;
  readonly label: string;
  readonly ink?: Ink;
}

/** A row of large figures, each over its name. */
export function paintTiles(painter: Painter, tiles: readonly Tile[], row: Rect): void {
  const width = (row.width + GAP) / tiles.length - GAP;
  tiles.forEach(({ value, label, ink = 'label' }, index) => {
    const tile = { ...row, x: row.x + index * (width + GAP), width };
    const { x, y } = centreOf(tile);
    painter.box(tile, 18, 'shelf');
    painter.text(value, { x, y: y - 19 }, { size: sizeToFit(value, 46, width - 20), ink });
    painter.text(label, { x, y: y + 33 }, { size: sizeToFit(label, 21, width - 12), ink: 'quiet' });
  });
}
