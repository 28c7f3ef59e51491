import { GifWriter } from 'omggif';
import type { Look } from '../scene.ts';
import { Bitmap } from './bitmap.ts';
import type { Painter, Rect, Size } from './painter.ts';
import { NO_COLOUR, PALETTE_SIZE, Palette } from './palette.ts';

const LOOP_FOREVER = 0;
const KEEP_LAST_FRAME = 1;

/** Around every pixel that differs. A frame cannot be empty, so it is one pixel at least. */
function changedRect(before: Bitmap, after: Bitmap): Rect {
  const [old, next] = [before, after].map(({ bytes }) => Buffer.from(bytes.buffer));
  let [left, right, top, bottom] = [after.width, 0, after.height, 0];
  for (let y = 0; y < after.height; y++) {
    const row = after.offsetOf(0, y);
    const differs = (from: number, to: number) => next.compare(old, row + from, row + to, row + from, row + to) !== 0;
    if (!differs(0, after.width)) continue;
    top = Math.min(top, y);
    bottom = y + 1;
    if (differs(0, left)) {
      left = 0;
      while (next[row + left] === old[row + left]) left++;
    }
    if (differs(right, after.width)) {
      right = after.width;
      while (next[row + right - 1] === old[row + right - 1]) right--;
    }
  }
  if (bottom === 0) return { x: 0, y: 0, width: 1, height: 1 };
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The pixels in `rect`, left clear where they have not changed. */
function changedPixels(before: Bitmap, after: Bitmap, { x, y, width, height }: Rect): Uint8Array {
  const pixels = new Uint8Array(width * height);
  const [old, next] = [before.bytes, after.bytes];
  for (let row = 0; row < height; row++) {
    const start = after.offsetOf(x, y + row);
    for (let column = 0; column < width; column++) {
      if (next[start + column] !== old[start + column]) pixels[row * width + column] = next[start + column];
    }
  }
  return pixels;
}

/** A looping GIF in the making. A frame costs by the area of the rectangle around all that it changes. */
export class Animation {
  readonly #output: Uint8Array;
  readonly #writer: GifWriter;
  readonly #shown: Bitmap;
  readonly #next: Bitmap;

  /** The caller must stay within `maxBytes`. */
  constructor(size: Size, look: Look, maxBytes: number) {
    const palette = new Palette(look);
    this.#output = new Uint8Array(maxBytes);
    this.#shown = new Bitmap(size, palette);
    this.#next = new Bitmap(size, palette);
    this.#writer = this.#writeHeader();
  }

  get bytes(): number {
    return this.#writer.getOutputBufferPosition();
  }

  /** Paints over the last frame. */
  addFrame(milliseconds: number, paint: (painter: Painter) => void): void {
    paint(this.#next);
    const rect = changedRect(this.#shown, this.#next);
    // omggif's types ask for an array, and it only reads by index.
    const pixels = changedPixels(this.#shown, this.#next, rect) as unknown as number[];
    this.#writer.addFrame(rect.x, rect.y, rect.width, rect.height, pixels, {
      delay: Math.round(milliseconds / 10),
      disposal: KEEP_LAST_FRAME,
      transparent: NO_COLOUR,
    });
    this.#shown.bytes.set(this.#next.bytes);
  }

  finish(): Uint8Array {
    const length = this.#writer.end();
    if (length > this.#output.length) throw new Error(`The animation outgrew its ${this.#output.length} bytes`);
    // The palette has grown since the header was first written.
    this.#writeHeader();
    return this.#output.slice(0, length);
  }

  #writeHeader(): GifWriter {
    const { width, height, palette } = this.#shown;
    const rgb = Buffer.from(palette.rgb);
    const colours = Array.from({ length: PALETTE_SIZE }, (_, index) => rgb.readUIntBE(3 * index, 3));
    return new GifWriter(this.#output, width, height, { palette: colours, loop: LOOP_FOREVER });
  }
}
