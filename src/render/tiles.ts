import { lineAt, paintText } from './paint/fit.ts';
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
    const { y } = centreOf(tile);
    painter.box(tile, 18, 'shelf');
    paintText(painter, value, lineAt(tile.x + 10, y - 21, width - 20), { size: 46, ink });
    paintText(painter, label, { x: tile.x + 6, y: y + 9, width: width - 12, height: 48 }, { size: 21, ink: 'quiet' });
  });
}
