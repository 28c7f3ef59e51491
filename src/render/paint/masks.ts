import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { type ArtName, layersOf } from './art.ts';
import { fontOf } from './font.ts';
import { memo } from './memo.ts';
import type { Rect, Size } from './painter.ts';
import { SOLID } from './palette.ts';

/**
 * How much of each pixel a shape covers, from 0 to `SOLID`. A mask has no colour, so every look shares it.
 * Masks are made on first use, at whole sizes, and this is the only drawing that the canvas does.
 */
export interface Mask extends Rect {
  readonly cover: Uint8Array;
}

/** Draws a shape and keeps the smallest rectangle that holds it, placed relative to (`margin`, `margin`). */
function maskOf({ width, height }: Size, margin: number, draw: (context: SKRSContext2D) => void): Mask {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  context.translate(margin, margin);
  draw(context);
  const rgba = canvas.data();
  const whole = new Uint8Array(width * height);
  let [left, right, top, bottom] = [width, 0, height, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const alpha = rgba[4 * (y * width + x) + 3];
      if (alpha === 0) continue;
      whole[y * width + x] = Math.round((alpha * SOLID) / 255);
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  const kept = { width: Math.max(0, right - left), height: Math.max(0, bottom - top) };
  const cover = new Uint8Array(kept.width * kept.height);
  for (let y = top; y < bottom; y++) {
    cover.set(whole.subarray(y * width + left, y * width + right), (y - top) * kept.width);
  }
  return { x: left - margin, y: top - margin, width: kept.width, height: kept.height, cover };
}

/** Placed relative to the top left of a capital. */
export const glyphMask = memo((size: number) =>
  memo((character: string) =>
    maskOf({ width: 3 * size, height: 3 * size }, Math.ceil(size / 2), (context) => {
      context.font = fontOf(size);
      context.fillText(character, 0, size);
    }),
  ),
);

/** One for each layer. */
export const artMasks = memo((name: ArtName) =>
  memo((size: number) =>
    layersOf(name).map(({ ink, trace }) => ({
      ink,
      mask: maskOf({ width: size, height: size }, 0, (context) => trace(context, size)),
    })),
  ),
);

/** The quarters of a ring: top left, top right, bottom left, bottom right. As thick as its radius, it is a disc. */
export const cornerMasks = memo((radius: number) =>
  memo((thickness: number) =>
    [0, 1, 2, 3].map((corner) =>
      maskOf({ width: radius, height: radius }, 0, (context) => {
        const [x, y] = [corner % 2 === 0 ? radius : 0, corner < 2 ? radius : 0];
        context.arc(x, y, radius, 0, 2 * Math.PI);
        context.moveTo(x + radius - thickness, y);
        context.arc(x, y, radius - thickness, 0, 2 * Math.PI);
        context.fill('evenodd');
      }),
    ),
  ),
);
