import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { type ArtName, layersOf } from './art.ts';
import { fontOf } from './font.ts';
import { boundedMemo, memo } from './memo.ts';
import type { Rect } from './painter.ts';

/** The cover of a pixel that a shape hides wholly. Edges have the steps below it. */
export const SOLID = 4;

/** A shape with no colour, so every look shares it. It lists only the pixels that it touches. */
export interface Mask {
  /** x, y and length of each stretch of solid pixels. */
  readonly runs: Int16Array;
  /** x, y and cover of each pixel on an edge. */
  readonly edges: Int16Array;
}

/** `cover` has a value from 0 to `SOLID` for each pixel of `area`, row by row. */
export function maskOf(cover: Uint8Array, { x, y, width, height }: Rect): Mask {
  const runs: number[] = [];
  const edges: number[] = [];
  for (let row = 0; row < height; row++) {
    let runLength = 0;
    for (let column = 0; column <= width; column++) {
      const covered = column < width ? cover[row * width + column] : 0;
      if (covered === SOLID) {
        runLength++;
        continue;
      }
      if (runLength > 0) runs.push(x + column - runLength, y + row, runLength);
      if (covered > 0) edges.push(x + column, y + row, covered);
      runLength = 0;
    }
  }
  return { runs: new Int16Array(runs), edges: new Int16Array(edges) };
}

/**
 * The only drawing that the canvas does: each shape once, on first use, at a whole size.
 * `margin` is the room above and to the left of the shape's origin.
 */
function traced(side: number, margin: number, draw: (context: SKRSContext2D) => void): Mask {
  const canvas = createCanvas(side, side);
  const context = canvas.getContext('2d');
  context.translate(margin, margin);
  draw(context);
  const rgba = canvas.data();
  const cover = new Uint8Array(side * side);
  for (let pixel = 0; pixel < cover.length; pixel++) cover[pixel] = Math.round((rgba[4 * pixel + 3] * SOLID) / 255);
  return maskOf(cover, { x: -margin, y: -margin, width: side, height: side });
}

const CODE_POINTS = 0x110000;

const letterMasks = boundedMemo(2000, (key: number) => {
  const size = Math.floor(key / CODE_POINTS);
  const character = String.fromCodePoint(key % CODE_POINTS);
  // Accents rise well above a capital, and the widest letters are nearly twice its height.
  const margin = Math.ceil(0.6 * size);
  return traced(margin + 2 * size + 4, margin, (context) => {
    context.font = fontOf(size, character);
    context.fillText(character, 0, size);
  });
});

/** Placed relative to the top left of a capital. */
export function letterMask(codePoint: number, size: number): Mask {
  return letterMasks(size * CODE_POINTS + codePoint);
}

/** One for each layer. */
export const artMasks = memo((name: ArtName) =>
  memo((size: number) =>
    layersOf(name).map(({ ink, trace }) => ({
      ink,
      mask: traced(size, 0, (context) => trace(context, size)),
    })),
  ),
);

/** The quarters of a ring: top left, top right, bottom left, bottom right. As thick as its radius, it is a disc. */
export const cornerMasks = memo((radius: number) =>
  memo((thickness: number) =>
    [0, 1, 2, 3].map((corner) =>
      traced(radius, 0, (context) => {
        const [x, y] = [corner % 2 === 0 ? radius : 0, corner < 2 ? radius : 0];
        context.arc(x, y, radius, 0, 2 * Math.PI);
        context.moveTo(x + radius - thickness, y);
        context.arc(x, y, radius - thickness, 0, 2 * Math.PI);
        context.fill('evenodd');
      }),
    ),
  ),
);
