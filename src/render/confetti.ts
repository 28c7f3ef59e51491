import { BOARD } from './layout.ts';
import type { Painter } from './paint/painter.ts';
import type { Ink } from './paint/theme.ts';

const INKS: readonly Ink[] = ['gold', 'moved', 'paper', 'wrong'];
const PIECE = { length: 12, thickness: 7 };

/** No piece reaches below `floor`. Paint it first, and give any text above that a ground of its own. */
export function paintConfetti(painter: Painter, floor: number): void {
  const { length, thickness } = PIECE;
  for (let piece = 1; piece <= 44; piece++) {
    // Steps of irrational shares of the width and height scatter the pieces evenly, with no pattern to see.
    const x = ((0.06 + piece * 0.7549) % 1) * BOARD.width;
    const y = ((piece * 0.5698) % 1) * (floor - length - thickness);
    const end = { x: x + length * Math.cos(piece * 2.4), y: y + length * Math.sin(piece * 2.4) };
    painter.line([{ x, y }, end], thickness, INKS[Math.floor(piece / 3) % INKS.length]);
  }
}
