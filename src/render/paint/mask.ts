import type { Rect } from './painter.ts';

/** The cover of a pixel that a shape hides wholly. Edges have the steps below it. */
export const SOLID = 4;

/** A shape with no colour, so every look shares it. It lists only the pixels that it touches. */
export interface Mask {
  /** No other mask has it. */
  readonly id: number;
  /** Around every pixel that it touches. */
  readonly bounds: Rect;
  /** x, y and length of each stretch of solid pixels. */
  readonly runs: Int16Array;
  /** x, y and cover of each pixel on an edge. */
  readonly edges: Int16Array;
}

let masksMade = 0;

/** `cover` has a value from 0 to `SOLID` for each pixel of `area`, row by row. */
export function maskOf(cover: Uint8Array, { x, y, width, height }: Rect): Mask {
  const runs: number[] = [];
  const edges: number[] = [];
  let [left, right, top, bottom] = [width, 0, height, 0];
  for (let row = 0; row < height; row++) {
    let runLength = 0;
    for (let column = 0; column <= width; column++) {
      const covered = column < width ? cover[row * width + column] : 0;
      if (covered > 0) {
        left = Math.min(left, column);
        right = Math.max(right, column + 1);
        top = Math.min(top, row);
        bottom = row + 1;
      }
      if (covered === SOLID) {
        runLength++;
        continue;
      }
      if (runLength > 0) runs.push(x + column - runLength, y + row, runLength);
      if (covered > 0) edges.push(x + column, y + row, covered);
      runLength = 0;
    }
  }
  const bounds = { x: x + left, y: y + top, width: right - left, height: bottom - top };
  return { id: masksMade++, bounds, runs: new Int16Array(runs), edges: new Int16Array(edges) };
}
