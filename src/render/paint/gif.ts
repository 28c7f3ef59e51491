import { GifWriter } from 'omggif';
import type { Look } from '../scene.ts';
import { Bitmap } from './bitmap.ts';
import type { Painter, Rect, Size } from './painter.ts';
import { NO_COLOUR, PALETTE_SIZE, Palette } from './palette.ts';

const LOOP_FOREVER = 0;
const KEEP_LAST_FRAME = 1;

/** The smallest rectangle that holds every difference. A frame cannot be empty, so it is one pixel at least. */
function changedRect(shown: Bitmap, next: Bitmap): Rect {
  let [left, right, top, bottom] = [next.width, 0, next.height, 0];
  for (let y = 0; y < next.height; y++) {
    const start = next.offsetOf(0, y);
    const was = shown.bytes.subarray(start, start + next.width);
    const now = next.bytes.subarray(start, start + next.width);
    if (Buffer.compare(was, now) === 0) continue;
    let first = 0;
    while (first < left && was[first] === now[first]) first++;
    let end = next.width;
    while (end > right && was[end - 1] === now[end - 1]) end--;
    [left, right, top, bottom] = [first, end, Math.min(top, y), y + 1];
  }
  return bottom === 0
    ? { x: 0, y: 0, width: 1, height: 1 }
    : { x: left, y: top, width: right - left, height: bottom - top };
}

/** Unchanged pixels are left clear, which compresses to almost nothing. */
function changedPixels(shown: Bitmap, next: Bitmap, { x, y, width, height }: Rect): Uint8Array {
  const pixels = new Uint8Array(width * height).fill(NO_COLOUR);
  for (let row = 0; row < height; row++) {
    const start = next.offsetOf(x, y + row);
    for (let column = 0; column < width; column++) {
      const colour = next.bytes[start + column];
      if (colour !== shown.bytes[start + column]) pixels[row * width + column] = colour;
    }
  }
  return pixels;
}

/** A looping GIF in the making. It holds two frames and the output, however long it grows. */
export class Animation {
  readonly #output: Uint8Array;
  readonly #writer: GifWriter;
  #shown: Bitmap;
  #next: Bitmap;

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

  /** `paint` must cover the whole frame. */
  addFrame(milliseconds: number, paint: (painter: Painter) => void): void {
    paint(this.#next);
    const rect = changedRect(this.#shown, this.#next);
    // The library only indexes the pixels, though its types ask for an array.
    const pixels = changedPixels(this.#shown, this.#next, rect) as unknown as number[];
    const options = { delay: Math.round(milliseconds / 10), disposal: KEEP_LAST_FRAME, transparent: NO_COLOUR };
    this.#writer.addFrame(rect.x, rect.y, rect.width, rect.height, pixels, options);
    [this.#shown, this.#next] = [this.#next, this.#shown];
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
