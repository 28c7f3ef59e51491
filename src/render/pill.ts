import { fitText } from './paint/fit.ts';
import { textWidth } from './paint/font.ts';
import { type Painter, type Point, rectAround } from './paint/painter.ts';
import type { Ink } from './paint/theme.ts';

export interface PillStyle {
  readonly size: number;
  readonly ink: Ink;
  readonly fill: Ink;
}

export function pillWidth(text: string, size: number): number {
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
