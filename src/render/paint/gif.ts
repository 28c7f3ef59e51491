import { GifWriter } from 'omggif';
import type { Look } from '../scene.ts';
import { Bitmap, bytesFor } from './bitmap.ts';
import { changedAreas, tileHashes } from './changed-areas.ts';
import { LzwWriter } from './lzw.ts';
import type { Painter, Size } from './painter.ts';
import { NO_COLOUR, PALETTE_SIZE, Palette } from './palette.ts';
import { type Area, areaOf, type Dab, dabsIn, paintDabs, Sketch } from './sketch.ts';

const LOOP_FOREVER = 0;
const KEEP_LAST_FRAME = 1 << 2;
const HAS_CLEAR_PIXELS = 1;

/** A frame cannot be empty, so it is one pixel at least. */
function around(areas: readonly Area[]): Area {
  if (areas.length === 0) return areaOf(0, 0, 1, 1);
  const sides = (side: keyof Area) => areas.map((area) => area[side]);
  return areaOf(
    Math.min(...sides('left')),
    Math.min(...sides('top')),
    Math.max(...sides('right')),
    Math.max(...sides('bottom')),
  );
}

/** GIF's graphic control extension and image descriptor. */
function frameHeader({ left, top, right, bottom }: Area, milliseconds: number): number[] {
  const word = (value: number) => [value & 0xff, value >> 8];
  const control = [
    0x21,
    0xf9,
    4,
    KEEP_LAST_FRAME | HAS_CLEAR_PIXELS,
    ...word(Math.round(milliseconds / 10)),
    NO_COLOUR,
    0,
  ];
  return [...control, 0x2c, ...[left, top, right - left, bottom - top].flatMap(word), 0];
}

/** A looping GIF in the making. Only what differs from the last frame is painted, and the rest is left clear. */
export class Animation {
  readonly #output: Uint8Array;
  readonly #writer: GifWriter;
  readonly #pixels: LzwWriter;
  readonly #shown: Bitmap;
  readonly #scratch: Uint8Array;
  #hashes: Int32Array = new Int32Array();

  /** The caller must stay within `maxBytes`. */
  constructor(size: Size, look: Look, maxBytes: number) {
    this.#output = new Uint8Array(maxBytes);
    this.#shown = new Bitmap(size, new Palette(look));
    this.#scratch = bytesFor(size);
    this.#pixels = new LzwWriter(this.#output);
    this.#writer = this.#writeHeader();
  }

  get bytes(): number {
    return this.#writer.getOutputBufferPosition();
  }

  /** `paint` must cover the whole frame. */
  addFrame(milliseconds: number, paint: (painter: Painter) => void): void {
    const sketch = new Sketch(this.#shown.palette);
    paint(sketch);
    const hashes = tileHashes(this.#shown, sketch.dabs);
    const bands = changedAreas(this.#shown, this.#hashes, hashes);
    this.#hashes = hashes;

    const frame = around(bands.flat());
    const header = frameHeader(frame, milliseconds);
    this.#output.set(header, this.bytes);
    this.#pixels.begin(this.bytes + header.length);
    let written = 0;
    for (const band of bands) written = this.#writeBand(sketch.dabs, band, frame, written);
    this.#pixels.putClear((frame.right - frame.left) * (frame.bottom - frame.top) - written);
    this.#writer.setOutputBufferPosition(this.#pixels.end());
  }

  /** Takes and returns how many of the frame's pixels have been written. */
  #writeBand(dabs: readonly Dab[], band: readonly Area[], frame: Area, writtenBefore: number): number {
    const painted = this.#paintSideBySide(dabs, band);
    const shown = this.#shown.bytes;
    const pixels = this.#pixels;
    let written = writtenBefore;
    for (let y = band[0].top; y < band[0].bottom; y++) {
      for (let index = 0; index < band.length; index++) {
        const { left, top, right } = band[index];
        const { bytes } = painted[index];
        const from = painted[index].offsetOf(0, y - top);
        const to = this.#shown.offsetOf(left, y);
        const inFrame = (y - frame.top) * (frame.right - frame.left) + left - frame.left;
        for (let x = 0; x < right - left; x++) {
          const colour = bytes[from + x];
          if (colour === shown[to + x]) continue;
          shown[to + x] = colour;
          if (inFrame + x > written) pixels.putClear(inFrame + x - written);
          pixels.put(colour);
          written = inFrame + x + 1;
        }
      }
    }
    return written;
  }

  /** The bitmaps share one stretch of memory, which the next call overwrites. */
  #paintSideBySide(dabs: readonly Dab[], band: readonly Area[]): Bitmap[] {
    let used = 0;
    return band.map((area) => {
      const size = { width: area.right - area.left, height: area.bottom - area.top };
      const bitmap = new Bitmap(size, this.#shown.palette, this.#scratch.subarray(used));
      used += (size.width + 1) * size.height;
      paintDabs(bitmap, dabsIn(dabs, area), area);
      return bitmap;
    });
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
