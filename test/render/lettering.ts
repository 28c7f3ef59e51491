import { vi } from 'vitest';
import { Bitmap } from '../../src/render/paint/bitmap.ts';
import { canDraw, letteringOf } from '../../src/render/paint/font.ts';
import { letterMask } from '../../src/render/paint/mask.ts';
import { alignmentShift } from '../../src/render/paint/painter.ts';
import { SMALLEST_TEXT } from '../../src/render/paint/text.ts';
import { SUIT_NAMES } from '../../src/rules/card.ts';
import { type Ruleset, VARIANTS } from '../../src/rules/ruleset.ts';

export const RULESETS: readonly Ruleset[] = VARIANTS.flatMap((variant) =>
  [0, 1, 4].map((cells) => ({ variant, cells })),
);

const PICTURE_WIDTH = 800;

/** A line of text in a picture, and the area that its letters ink. */
export interface Line extends Record<'left' | 'top' | 'right' | 'bottom', number> {
  readonly text: string;
  readonly size: number;
}

/** The lines of the last picture that `draw` paints, without the ranks of its cards. */
export function linesOf(draw: () => unknown): Line[] {
  const spy = vi.spyOn(Bitmap.prototype, 'text');
  try {
    draw();
    const { calls, contexts } = spy.mock;
    return calls
      .filter(([, , { ink }], call) => contexts[call] === contexts.at(-1) && !SUIT_NAMES.some((suit) => suit === ink))
      .map(([text, at, style]) => {
        const size = Math.round(style.size);
        const { letters, width } = letteringOf(text);
        const [left, top] = [at.x - alignmentShift(style, width * size), at.y - size / 2];
        const inked = letters
          .map(({ codePoint }) => letterMask(codePoint, size).bounds)
          .filter(({ width }) => width > 0);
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
