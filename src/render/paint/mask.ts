import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { type ArtName, layersOf } from './art.ts';
import { setFont } from './font.ts';
import type { Stamp } from './lettering.ts';
import { boundedMemo, memo } from './memo.ts';
import { grow, type Rect } from './painter.ts';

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

/** The only drawing that the canvas does: each shape once, on first use, at a whole size. It must lie in `area`. */
function traced(area: Rect, draw: (context: SKRSContext2D) => void): Mask {
  const canvas = createCanvas(area.width, area.height);
  const context = canvas.getContext('2d');
  context.translate(-area.x, -area.y);
  draw(context);
  const rgba = canvas.data();
  const cover = new Uint8Array(area.width * area.height);
  for (let pixel = 0; pixel < cover.length; pixel++) cover[pixel] = Math.round((rgba[4 * pixel + 3] * SOLID) / 255);
  return maskOf(cover, area);
}

function square(side: number): Rect {
  return { x: 0, y: 0, width: side, height: side };
}

/** Placed relative to the top left of a capital. */
export const stampMask = boundedMemo(
  2000,
  ({ stamp, size }: { readonly stamp: Stamp; readonly size: number }) =>
    // Marks reach well beyond a capital, on every side.
    traced(grow({ ...square(size), width: Math.ceil(stamp.width * size) }, size), (context) => {
      setFont(context, stamp.face, size);
      context.fillText(stamp.text, 0, size);
    }),
  ({ stamp, size }) => `${size} ${stamp.face.id} ${stamp.text}`,
);

/** One for each layer. */
export const artMasks = memo((name: ArtName) =>
  memo((size: number) =>
    layersOf(name).map(({ ink, trace }) => ({
      ink,
      mask: traced(square(size), (context) => trace(context, size)),
    })),
  ),
);

/** The quarters of a ring: top left, top right, bottom left, bottom right. As thick as its radius, it is a disc. */
export const cornerMasks = memo((radius: number) =>
  memo((thickness: number) =>
    [0, 1, 2, 3].map((corner) =>
      traced(square(radius), (context) => {
        const [x, y] = [corner % 2 === 0 ? radius : 0, corner < 2 ? radius : 0];
        context.arc(x, y, radius, 0, 2 * Math.PI);
        context.moveTo(x + radius - thickness, y);
        context.arc(x, y, radius - thickness, 0, 2 * Math.PI);
        context.fill('evenodd');
      }),
    ),
  ),
);
