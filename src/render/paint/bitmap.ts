import { type Mask, SOLID } from './mask.ts';
import type { Size } from './painter.ts';
import type { Palette, Pen } from './palette.ts';
import { Surface } from './surface.ts';

/** Each row has one spare byte before it, where PNG wants a filter type, so the pixels compress without a copy. */
export function bytesFor({ width, height }: Size): Uint8Array {
  return new Uint8Array((width + 1) * height);
}

/** A picture of one palette index a pixel, which is several times cheaper to fill and compress than a canvas. */
export class Bitmap extends Surface implements Size {
  readonly width: number;
  readonly height: number;
  readonly bytes: Uint8Array;

  constructor({ width, height }: Size, palette: Palette, bytes = bytesFor({ width, height })) {
    super(palette);
    // `| 0` lets every loop over the pixels use integer arithmetic.
    this.width = width | 0;
    this.height = height | 0;
    this.bytes = bytes;
  }

  offsetOf(x: number, y: number): number {
    return y * (this.width + 1) + 1 + x;
  }

  fill(x: number, y: number, width: number, height: number, { index }: Pen): void {
    const left = Math.max(0, x);
    const length = Math.min(this.width, x + width) - left;
    if (length <= 0) return;
    const bottom = Math.min(this.height, y + height);
    for (let row = Math.max(0, y); row < bottom; row++) {
      const start = this.offsetOf(left, row);
      this.bytes.fill(index, start, start + length);
    }
  }

  stamp({ runs, edges }: Mask, atX: number, atY: number, pen: Pen): void {
    const { bytes, palette, width, height } = this;
    const { index, blends } = pen;
    const left = atX | 0;
    const top = atY | 0;
    const stride = width + 1;
    for (let run = 0; run < runs.length; run += 3) {
      const x = left + runs[run];
      const y = top + runs[run + 1];
      if (y < 0 || y >= height) continue;
      const row = y * stride + 1;
      const end = row + Math.min(width, x + runs[run + 2]);
      // Most runs are a few pixels long, and a loop beats a call to `fill`.
      for (let at = row + Math.max(0, x); at < end; at++) bytes[at] = index;
    }
    for (let edge = 0; edge < edges.length; edge += 3) {
      const x = left + edges[edge];
      const y = top + edges[edge + 1];
      if (x < 0 || x >= width || y < 0 || y >= height) continue;
      const at = y * stride + 1 + x;
      const cover = edges[edge + 2];
      bytes[at] = blends[bytes[at] * SOLID + cover] || palette.blend(pen, bytes[at], cover);
    }
  }
}
