import type { ArtName } from './art.ts';
import { letteringOf } from './font.ts';
import type { Mask } from './mask.ts';
import { alignmentShift, type Painter, type Point, type Rect, type Size, type TextStyle } from './painter.ts';
import type { Palette, Pen } from './palette.ts';
import { artMasks, cornerMasks, letterMask } from './shapes.ts';
import { strokeMasks } from './stroke.ts';
import type { Ink } from './theme.ts';

/** Edges are rounded, not sizes, so that rectangles which touch still do. */
function snapped({ x, y, width, height }: Rect): Rect {
  const left = Math.round(x);
  const top = Math.round(y);
  return { x: left, y: top, width: Math.round(x + width) - left, height: Math.round(y + height) - top };
}

function radiusWithin({ width, height }: Size, radius: number): number {
  return Math.max(0, Math.min(Math.round(radius), width >> 1, height >> 1));
}

/** Breaks every shape down into fills and stamps on whole pixels. */
export abstract class Surface implements Painter {
  readonly palette: Palette;

  constructor(palette: Palette) {
    this.palette = palette;
  }

  abstract fill(x: number, y: number, width: number, height: number, pen: Pen): void;
  abstract stamp(mask: Mask, x: number, y: number, pen: Pen): void;

  box(rect: Rect, radius: number, ink: Ink): void {
    const area = snapped(rect);
    const { x, y, width, height } = area;
    const round = radiusWithin(area, radius);
    const pen = this.palette.pen(ink);
    this.#corners(area, round, round, pen);
    this.fill(x + round, y, width - 2 * round, round, pen);
    this.fill(x, y + round, width, height - 2 * round, pen);
    this.fill(x + round, y + height - round, width - 2 * round, round, pen);
  }

  arch(rect: Rect, radius: number, ink: Ink): void {
    const { x, y, width, height } = snapped(rect);
    const round = radiusWithin({ width, height: 2 * height }, radius);
    const pen = this.palette.pen(ink);
    const [topLeft, topRight] = cornerMasks(round)(round);
    this.stamp(topLeft, x, y, pen);
    this.stamp(topRight, x + width - round, y, pen);
    this.fill(x + round, y, width - 2 * round, round, pen);
    this.fill(x, y + round, width, height - round, pen);
  }

  outline(rect: Rect, radius: number, thickness: number, ink: Ink): void {
    const area = snapped(rect);
    const { x, y, width, height } = area;
    const round = radiusWithin(area, radius);
    const thick = Math.min(Math.round(thickness), round);
    const pen = this.palette.pen(ink);
    this.#corners(area, round, thick, pen);
    this.fill(x + round, y, width - 2 * round, thick, pen);
    this.fill(x + round, y + height - thick, width - 2 * round, thick, pen);
    this.fill(x, y + round, thick, height - 2 * round, pen);
    this.fill(x + width - thick, y + round, thick, height - 2 * round, pen);
  }

  line(points: readonly Point[], thickness: number, ink: Ink): void {
    const pen = this.palette.pen(ink);
    for (const mask of strokeMasks(points, thickness)) this.stamp(mask, 0, 0, pen);
  }

  text(text: string, at: Point, style: TextStyle): void {
    const { letters, width } = letteringOf(text);
    const size = Math.round(style.size);
    const pen = this.palette.pen(style.ink);
    const top = Math.round(at.y - size / 2);
    const left = at.x - alignmentShift(style, width * size);
    for (const { codePoint, x } of letters)
      this.stamp(letterMask(codePoint, size), Math.round(left + x * size), top, pen);
  }

  art(name: ArtName, centre: Point, size: number, ink: Ink): void {
    const left = Math.round(centre.x - size / 2);
    const top = Math.round(centre.y - size / 2);
    for (const layer of artMasks(name)(Math.round(size))) {
      this.stamp(layer.mask, left, top, this.palette.pen(layer.ink ?? ink));
    }
  }

  #corners({ x, y, width, height }: Rect, radius: number, thickness: number, pen: Pen): void {
    if (radius === 0) return;
    const [topLeft, topRight, bottomLeft, bottomRight] = cornerMasks(radius)(thickness);
    this.stamp(topLeft, x, y, pen);
    this.stamp(topRight, x + width - radius, y, pen);
    this.stamp(bottomLeft, x, y + height - radius, pen);
    this.stamp(bottomRight, x + width - radius, y + height - radius, pen);
  }
}
