import { BitWriter, chunkOf } from './bits.ts';
import type { Codebook } from './codebook.ts';
import type { Size } from './painter.ts';
import { chunksOf, leadOf, type Patch, trailOf } from './patch.ts';
import type { Area } from './sketch.ts';
import { AS_ABOVE, LONGEST_COPY, SHORTEST_COPY } from './tokens.ts';

const ZLIB_HEADER = chunkOf(0x0178, 16);
const ADLER_MODULUS = 65_521;
/** The byte that starts each row of a PNG. */
const NO_FILTER = 0;

export interface Placed {
  readonly area: Area;
  readonly patch: Patch;
}

/** Strips side by side across the whole picture, each with its patches from the top. */
export interface PatchBand {
  readonly height: number;
  readonly strips: readonly (readonly Placed[])[];
}

/** Joins compressed patches into the zlib stream (RFC 1950) of a PNG. */
export class Stitcher {
  readonly #stride: number;
  readonly #bytes: number;
  readonly #codebook: Codebook;
  readonly #output: ArrayBuffer;
  readonly #rows: Int32Array;

  constructor({ width, height }: Size, codebook: Codebook) {
    this.#stride = width + 1;
    this.#bytes = this.#stride * height;
    this.#codebook = codebook;
    // Room for the worst case, which costs no memory until it is used.
    this.#output = new ArrayBuffer(2 * (this.#bytes + codebook.header.length));
    this.#rows = new Int32Array(2 * this.#bytes);
  }

  /** The result is overwritten by the next call. */
  stitch(bands: readonly PatchBand[]): Uint8Array {
    const writer = new BitWriter(this.#output);
    writer.write(ZLIB_HEADER);
    for (const chunk of this.#codebook.header) writer.write(chunk);
    for (const band of bands) this.#stitchBand(writer, band);
    writer.write(this.#codebook.end);
    writer.fillByte();
    for (const byte of this.#checksum(bands)) writer.write(chunkOf(byte, 8));
    return writer.written;
  }

  /** Lays the rows of each strip end to end, and returns where each strip starts. */
  #gather({ strips }: PatchBand): number[] {
    let end = 0;
    return strips.map((strip) => {
      const start = end;
      for (const { patch } of strip) {
        this.#rows.set(patch.rows, end);
        end += patch.rows.length;
      }
      return start;
    });
  }

  #stitchBand(writer: BitWriter, band: PatchBand): void {
    const rows = this.#rows;
    const cursors = this.#gather(band);
    let asAbove = 0;
    for (let y = 0; y < band.height; y++) {
      // Every row starts with the same byte, so a copy from above can run on through it.
      if (asAbove > 0) asAbove++;
      else writer.write(this.#codebook.codes[NO_FILTER]);
      for (let strip = 0; strip < cursors.length; strip++) {
        let at = cursors[strip];
        const head = rows[at++];
        const end = at + chunksOf(head);
        asAbove += leadOf(head);
        if (at < end) {
          this.#copyAbove(writer, asAbove);
          asAbove = 0;
          while (at < end) writer.write(rows[at++]);
        }
        asAbove += trailOf(head);
        cursors[strip] = end;
      }
    }
    this.#copyAbove(writer, asAbove);
  }

  /** A long copy is split so that no piece is too short. */
  #copyAbove(writer: BitWriter, pixels: number): void {
    const { codes, tails } = this.#codebook;
    for (let left = pixels; left > 0; ) {
      const length = left <= LONGEST_COPY ? left : Math.min(LONGEST_COPY, left - SHORTEST_COPY);
      writer.write(codes[AS_ABOVE + length]);
      writer.write(tails[AS_ABOVE + length]);
      left -= length;
    }
  }

  /** Adler-32, in which each byte counts once in the low half, and in the high half once for each byte from it on. */
  #checksum(bands: readonly PatchBand[]): number[] {
    let [low, high] = [1, this.#bytes];
    for (const { strips } of bands) {
      for (const strip of strips) {
        for (const { area, patch } of strip) {
          low += patch.sum;
          high += (this.#bytes - (area.top * this.#stride + 1 + area.left)) * patch.sum - patch.moment;
        }
      }
    }
    return [high % ADLER_MODULUS, low % ADLER_MODULUS].flatMap((half) => [half >> 8, half & 0xff]);
  }
}
