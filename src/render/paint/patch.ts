import type { Bitmap } from './bitmap.ts';
import { type Chunk, joined } from './bits.ts';
import type { Codebook } from './codebook.ts';
import { AS_ABOVE, tokensOf } from './tokens.ts';

/** A rectangle of a picture, compressed so that it can be put anywhere in another. */
export interface Patch {
  /** For each row, its head and then its chunks. */
  readonly rows: Int32Array;
  /** For the checksum: the sum of the pixels, and the sum of each times its distance in bytes from the first. */
  readonly sum: number;
  readonly moment: number;
}

/**
 * A row's head holds three counts: the pixels at its start and at its end that are like those above, and its chunks.
 * Those pixels are kept out of the chunks, because in neighbouring patches they join into one copy.
 */
const headOf = (lead: number, trail: number, chunks: number) => lead | (trail << 9) | (chunks << 18);
export const leadOf = (head: number) => head & 0x1ff;
export const trailOf = (head: number) => (head >> 9) & 0x1ff;
export const chunksOf = (head: number) => head >> 18;

function pixelsAsAbove(token: number | undefined): number {
  return token !== undefined && token >= AS_ABOVE ? token - AS_ABOVE : 0;
}

function sumsOf(bitmap: Bitmap, stride: number): Pick<Patch, 'sum' | 'moment'> {
  const { bytes, width, height } = bitmap;
  let [sum, moment] = [0, 0];
  for (let y = 0; y < height; y++) {
    const start = bitmap.offsetOf(0, y);
    let [rowSum, rowMoment] = [0, 0];
    for (let x = 0; x < width; x++) {
      rowSum += bytes[start + x];
      rowMoment += x * bytes[start + x];
    }
    sum += rowSum;
    moment += rowMoment + y * stride * rowSum;
  }
  return { sum, moment };
}

/** `stride` is the bytes in a row of the whole picture. */
export function compressPatch(bitmap: Bitmap, stride: number, { codes, tails }: Codebook): Patch {
  const rows: number[] = [];
  let headAt = 0;
  const add = (chunk: Chunk) => {
    const both = rows.length - 1 > headAt ? joined(rows[rows.length - 1], chunk) : null;
    if (both === null) rows.push(chunk);
    else rows[rows.length - 1] = both;
  };
  for (let y = 0; y < bitmap.height; y++) {
    const tokens = tokensOf(bitmap, y);
    const lead = pixelsAsAbove(tokens[0]);
    const trail = tokens.length > 1 ? pixelsAsAbove(tokens.at(-1)) : 0;
    headAt = rows.push(0) - 1;
    for (let index = Math.sign(lead); index < tokens.length - Math.sign(trail); index++) {
      add(codes[tokens[index]]);
      add(tails[tokens[index]]);
    }
    rows[headAt] = headOf(lead, trail, rows.length - 1 - headAt);
  }
  return { rows: new Int32Array(rows), ...sumsOf(bitmap, stride) };
}
