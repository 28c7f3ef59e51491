import { vi } from 'vitest';
import { Bitmap } from '../../src/render/paint/bitmap.ts';
import { canDraw, letteringOf } from '../../src/render/paint/lettering.ts';
import { type Mask, stampMask } from '../../src/render/paint/mask.ts';
import { memo } from '../../src/render/paint/memo.ts';
import { alignmentShift, type Point, type Rect } from '../../src/render/paint/painter.ts';
import { SMALLEST_TEXT } from '../../src/render/paint/text.ts';
import { SUIT_NAMES } from '../../src/rules/card.ts';
import { type Ruleset, VARIANTS } from '../../src/rules/ruleset.ts';
import { withoutPixels } from '../support/pictures.ts';

export const RULESETS: readonly Ruleset[] = VARIANTS.flatMap((variant) =>
  [0, 1, 4].map((cells) => ({ variant, cells })),
);

const PICTURE_WIDTH = 800;

/** A line of text in a picture, and the area that its letters ink. */
export interface Line extends Record<'left' | 'top' | 'right' | 'bottom', number> {
  readonly text: string;
  readonly size: number;
}

/** Around every pixel that a mask touches. */
export const boundsOf = memo(({ runs, edges }: Mask): Rect => {
  const points: Point[] = [];
  for (let at = 0; at < edges.length; at += 3) points.push({ x: edges[at], y: edges[at + 1] });
  for (let at = 0; at < runs.length; at += 3) {
    points.push({ x: runs[at], y: runs[at + 1] }, { x: runs[at] + runs[at + 2] - 1, y: runs[at + 1] });
  }
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) + 1 - x, height: Math.max(...ys) + 1 - y };
});

/** The lines of the last picture that `draw` paints, without the ranks of its cards. */
export function linesOf(draw: () => unknown): Line[] {
  const spy = vi.spyOn(Bitmap.prototype, 'text').mockReturnValue();
  const restorePixels = withoutPixels({ text: spy });
  try {
    draw();
    const { calls, contexts } = spy.mock;
    return calls
      .filter(([, , { ink }], call) => contexts[call] === contexts.at(-1) && !SUIT_NAMES.some((suit) => suit === ink))
      .map(([text, at, style]) => {
        const size = Math.round(style.size);
        const { stamps, width } = letteringOf(text);
        const [left, top] = [at.x - alignmentShift(style, width * size), at.y - size / 2];
        const inked = stamps.map((stamp) => boundsOf(stampMask({ stamp, size }))).filter(({ width }) => width > 0);
        return {
          text,
          size,
          left,
          right: left + width * size,
          top: top + Math.min(...inked.map(({ y }) => y)),
          bottom: top + Math.max(...inked.map(({ y, height }) => y + height)),
        };
      });
  } finally {
    spy.mockRestore();
    restorePixels();
  }
}

export function textOf(draw: () => unknown): string {
  return linesOf(draw)
    .map(({ text }) => text)
    .join(' ');
}

function overlap(a: Line, b: Line): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function faultsIn(lines: readonly Line[], height: number): string[] {
  return lines.flatMap((line, index) => {
    const faults = {
      'lacks a glyph': !canDraw(line.text),
      'is cut short': line.text.endsWith('…'),
      'is too small': line.size < SMALLEST_TEXT,
      'leaves the picture': line.left < 0 || line.right > PICTURE_WIDTH || line.top < 0 || line.bottom > height,
      'overlaps another': lines.slice(0, index).some((other) => overlap(line, other)),
    };
    return Object.entries(faults).flatMap(([fault, isSo]) => (isSo ? `"${line.text}" ${fault}` : []));
  });
}
