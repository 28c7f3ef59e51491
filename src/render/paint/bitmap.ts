import { SUIT_SYMBOLS } from '../../notation/card.ts';
import { SUIT_NAMES } from '../../rules/card.ts';
import type { ArtName } from './art.ts';
import { letteringOf } from './lettering.ts';
import { artMasks, cornerMasks, type Mask, SOLID, stampMask } from './mask.ts';
import { alignmentShift, type Painter, type Point, type Rect, type Size, type TextStyle } from './painter.ts';
import type { Palette, Pen } from './palette.ts';
import { strokeMasks } from './stroke.ts';
import type { Ink } from './theme.ts';

/** Of a suit in a text, in capital heights. */
const SUIT_SIZE = 1.1;
const SUIT_MIDDLE = 0.64;

/** Edges are rounded, not sizes, so that rectangles which touch still do. */
function snapped({ x, y, width, height }: Rect): Rect {
  const left = Math.round(x);
  const top = Math.round(y);
  return { x: left, y: top, width: Math.round(x + width) - left, height: Math.round(y + height) - top };
}

function radiusWithin({ width, height }: Size, radius: number): number {
  return Math.max(0, Math.min(Math.round(radius), width >> 1, height >> 1));
}

/** Each row has one spare byte before it, where PNG wants a filter type, so the pixels compress without a copy. */
export function bytesFor({ width, height }: Size): Uint8Array {
  return new Uint8Array((width + 1) * height);
}

/** A picture of one palette index a pixel, which is several times cheaper to fill and compress than a canvas. */
export class Bitmap implements Painter, Size {
  readonly width: number;
  readonly height: number;
  readonly palette: Palette;
  readonly bytes: Uint8Array;

  constructor({ width, height }: Size, palette: Palette, bytes = bytesFor({ width, height })) {
    // `| 0` lets every loop over the pixels use integer arithmetic.
    this.width = width | 0;
    this.height = height | 0;
    this.palette = palette;
    this.bytes = bytes;
  }

  offsetOf(x: number, y: number): number {
    return y * (this.width + 1) + 1 + x;
  }

  box(rect: Rect, radius: number, ink: Ink): void {
    const area = snapped(rect);
    const { x, y, width, height } = area;
    const round = radiusWithin(area, radius);
    const pen = this.palette.pen(ink);
    this.#corners(area, round, round, pen);
    this.#fill(x + round, y, width - 2 * round, round, pen);
    this.#fill(x, y + round, width, height - 2 * round, pen);
    this.#fill(x + round, y + height - round, width - 2 * round, round, pen);
  }

  arch(rect: Rect, radius: number, ink: Ink): void {
    const { x, y, width, height } = snapped(rect);
    const round = radiusWithin({ width, height: 2 * height }, radius);
    const pen = this.palette.pen(ink);
    const [topLeft, topRight] = cornerMasks(round)(round);
    this.#stamp(topLeft, x, y, pen);
    this.#stamp(topRight, x + width - round, y, pen);
    this.#fill(x + round, y, width - 2 * round, round, pen);
    this.#fill(x, y + round, width, height - round, pen);
  }

  outline(rect: Rect, radius: number, thickness: number, ink: Ink): void {
    const area = snapped(rect);
    const { x, y, width, height } = area;
    const round = radiusWithin(area, radius);
    const thick = Math.min(Math.round(thickness), round);
    const pen = this.palette.pen(ink);
    this.#corners(area, round, thick, pen);
    this.#fill(x + round, y, width - 2 * round, thick, pen);
    this.#fill(x + round, y + height - thick, width - 2 * round, thick, pen);
    this.#fill(x, y + round, thick, height - 2 * round, pen);
    this.#fill(x + width - thick, y + round, thick, height - 2 * round, pen);
  }

  line(points: readonly Point[], thickness: number, ink: Ink): void {
    const pen = this.palette.pen(ink);
    for (const mask of strokeMasks(points, thickness)) this.#stamp(mask, 0, 0, pen);
  }

  text(text: string, at: Point, style: TextStyle): void {
    const { stamps, width } = letteringOf(text);
    const size = Math.round(style.size);
    const pen = this.palette.pen(style.ink);
    const top = Math.round(at.y - size / 2);
    const left = at.x - alignmentShift(style, width * size);
    for (const stamp of stamps) {
      const { x } = stamp;
      const suit = style.coloursSuits && SUIT_NAMES[SUIT_SYMBOLS.indexOf(stamp.text)];
      if (suit) this.art(suit, { x: left + (x + SUIT_MIDDLE) * size, y: at.y }, SUIT_SIZE * size, suit);
      else this.#stamp(stampMask({ stamp, size }), Math.round(left + x * size), top, pen);
    }
  }

  art(name: ArtName, centre: Point, size: number, ink: Ink): void {
    const left = Math.round(centre.x - size / 2);
    const top = Math.round(centre.y - size / 2);
    for (const layer of artMasks(name)(Math.round(size))) {
      this.#stamp(layer.mask, left, top, this.palette.pen(layer.ink ?? ink));
    }
  }

  #corners({ x, y, width, height }: Rect, radius: number, thickness: number, pen: Pen): void {
    if (radius === 0) return;
    const [topLeft, topRight, bottomLeft, bottomRight] = cornerMasks(radius)(thickness);
    this.#stamp(topLeft, x, y, pen);
    this.#stamp(topRight, x + width - radius, y, pen);
    this.#stamp(bottomLeft, x, y + height - radius, pen);
    this.#stamp(bottomRight, x + width - radius, y + height - radius, pen);
  }

  #fill(x: number, y: number, width: number, height: number, { index }: Pen): void {
    const left = Math.max(0, x);
    const length = Math.min(this.width, x + width) - left;
    if (length <= 0) return;
    const bottom = Math.min(this.height, y + height);
    for (let row = Math.max(0, y); row < bottom; row++) {
      const start = this.offsetOf(left, row);
      this.bytes.fill(index, start, start + length);
    }
  }

  #stamp({ runs, edges }: Mask, atX: number, atY: number, pen: Pen): void {
    const { bytes, palette, width, height } = this;
    const { index, blends } = pen;
    const left = atX | 0;
    const top = atY | 0;
    const stride = width + 1;
    for (let run = 0; run < runs.length; run += 3) {
      const x = left + runs[run];
      const y = top + runs[run + 1];
      if (y < 0 || y >= height) continue;
      const row = y * stride + 1;
      const end = row + Math.min(width, x + runs[run + 2]);
      // Most runs are a few pixels long, and a loop beats a call to `fill`.
      for (let at = row + Math.max(0, x); at < end; at++) bytes[at] = index;
    }
    for (let edge = 0; edge < edges.length; edge += 3) {
      const x = left + edges[edge];
      const y = top + edges[edge + 1];
      if (x < 0 || x >= width || y < 0 || y >= height) continue;
      const at = y * stride + 1 + x;
      const cover = edges[edge + 2];
      bytes[at] = blends[bytes[at] * SOLID + cover] || palette.blend(pen, bytes[at], cover);
    }
  }
}
