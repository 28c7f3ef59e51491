import { PNG } from 'pngjs';
import { drawBoard } from '../../src/render/board.ts';
import type { Point, Rect } from '../../src/render/paint/painter.ts';
import { type Ink, themeOf } from '../../src/render/paint/theme.ts';
import { type BoardScene, DEFAULT_LOOK, type Look } from '../../src/render/scene.ts';
import { ENGLISH } from '../../src/words/languages.ts';

export const LOOKS: readonly Look[] = [false, true].flatMap((fourColour) =>
  [false, true].map((highContrast) => ({ fourColour, highContrast })),
);

export interface Picture {
  width: number;
  height: number;
  /** Red, green, blue and alpha. */
  data: Uint8Array;
}

/** An independent decoder, which also checks every checksum. */
export function decode(png: Buffer): Picture {
  const { width, height, data } = PNG.sync.read(png);
  return { width, height, data };
}

export function board(scene: BoardScene, look = DEFAULT_LOOK): Picture {
  return decode(drawBoard(scene, look, ENGLISH));
}

export function colourAt({ width, data }: Picture, { x, y }: Point): number {
  const at = 4 * (Math.floor(y) * width + Math.floor(x));
  return (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
}

export function channels(colour: number): number[] {
  return [colour >> 16, (colour >> 8) & 255, colour & 255];
}

export function whole({ width, height }: Picture): Rect {
  return { x: 0, y: 0, width, height };
}

export function pointsWhere(area: Rect, test: (point: Point) => boolean): Point[] {
  const points: Point[] = [];
  for (let y = Math.floor(area.y); y < area.y + area.height; y++) {
    for (let x = Math.floor(area.x); x < area.x + area.width; x++) if (test({ x, y })) points.push({ x, y });
  }
  return points;
}

export function inked(picture: Picture, ink: Ink, area = whole(picture), look = DEFAULT_LOOK): Point[] {
  const colour = themeOf(look)[ink];
  return pointsWhere(area, (point) => colourAt(picture, point) === colour);
}

/** The pixels that a viewer would see differ. */
export function differences(a: Picture, b: Picture, area = whole(a)): Point[] {
  return pointsWhere(area, ({ x, y }) => {
    const at = 4 * (y * a.width + x);
    const gap = (channel: number) => Math.abs(a.data[at + channel] - b.data[at + channel]);
    return Math.max(gap(0), gap(1), gap(2)) > 48;
  });
}
