import type { ArtName } from './art.ts';
import type { Ink } from './theme.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

export interface TextStyle {
  /** The height of a capital, in pixels. */
  readonly size: number;
  readonly ink: Ink;
  /** Centred unless it says otherwise. */
  readonly align?: 'left' | 'right';
  /** Suit symbols are drawn as on the cards, which needs a light ground. */
  readonly coloursSuits?: boolean;
}

/** Everything that a picture is made of. */
export interface Painter {
  box(rect: Rect, radius: number, ink: Ink): void;
  /** A box whose lower corners are square. */
  arch(rect: Rect, radius: number, ink: Ink): void;
  /** Drawn inside `rect`, and no thicker than its radius. */
  outline(rect: Rect, radius: number, thickness: number, ink: Ink): void;
  /** With round ends and joins. */
  line(points: readonly Point[], thickness: number, ink: Ink): void;
  /** `at.y` is half way up a capital. */
  text(text: string, at: Point, style: TextStyle): void;
  /** Artwork is square. `ink` colours the parts that have no colour of their own. */
  art(name: ArtName, centre: Point, size: number, ink: Ink): void;
}

export function grow({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function rectAround({ x, y }: Point, width: number, height = width): Rect {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** How far left of its anchor a text of this width starts. */
export function alignmentShift({ align }: TextStyle, width: number): number {
  if (align === 'left') return 0;
  return align === 'right' ? width : width / 2;
}

/** A painter whose pictures come out `scale` times the size, with their top left corner at `origin`. */
export function zoomed(painter: Painter, scale: number, origin = ORIGIN): Painter {
  const point = ({ x, y }: Point): Point => ({ x: origin.x + x * scale, y: origin.y + y * scale });
  // Written out, as spreading a point here was a third of a replay's cost.
  const area = ({ x, y, width, height }: Rect): Rect => ({
    x: origin.x + x * scale,
    y: origin.y + y * scale,
    width: width * scale,
    height: height * scale,
  });
  return {
    box: (rect, radius, ink) => painter.box(area(rect), radius * scale, ink),
    arch: (rect, radius, ink) => painter.arch(area(rect), radius * scale, ink),
    outline: (rect, radius, thickness, ink) => painter.outline(area(rect), radius * scale, thickness * scale, ink),
    line: (points, thickness, ink) => painter.line(points.map(point), thickness * scale, ink),
    text: (text, at, style) => painter.text(text, point(at), { ...style, size: style.size * scale }),
    art: (name, centre, size, ink) => painter.art(name, point(centre), size * scale, ink),
  };
}
