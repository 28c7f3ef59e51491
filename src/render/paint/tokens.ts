import type { Bitmap } from './bitmap.ts';
import { PALETTE_SIZE } from './palette.ts';

/** Deflate's limits for a copy. */
export const SHORTEST_COPY = 3;
export const LONGEST_COPY = 258;

/**
 * A token below `AS_LEFT` is one pixel's palette index. `AS_LEFT + n` is n more pixels like the last, and
 * `AS_ABOVE + n` is n pixels like those in the row above. Flat colours need no other kind of copy.
 */
export const AS_LEFT = PALETTE_SIZE;
export const AS_ABOVE = AS_LEFT + LONGEST_COPY + 1;
export const TOKEN_KINDS = AS_ABOVE + LONGEST_COPY + 1;

/** A copy from above takes eight bits more than one from the left, so it must be this much longer to pay. */
const ABOVE_HANDICAP = 3;

function matching(bytes: Uint8Array, from: number, end: number, distance: number): number {
  let at = from;
  while (at < end && bytes[at] === bytes[at - distance]) at++;
  return at - from;
}

/** One row's tokens. They copy from nothing outside the bitmap. */
export function tokensOf(bitmap: Bitmap, y: number): number[] {
  const { bytes, width } = bitmap;
  const start = bitmap.offsetOf(0, y);
  const end = start + width;
  const tokens: number[] = [];
  for (let at = start; at < end; ) {
    const limit = Math.min(end, at + LONGEST_COPY);
    const above = y > 0 ? matching(bytes, at, limit, width + 1) : 0;
    // At either end of a row, a copy from above joins that of the next patch at no cost.
    const joins = above >= SHORTEST_COPY && (at === start || at + above === end);
    const left = at > start && !joins ? matching(bytes, at, limit, 1) : 0;
    if (joins || above > left + ABOVE_HANDICAP) {
      tokens.push(AS_ABOVE + above);
      at += above;
    } else if (left >= SHORTEST_COPY) {
      tokens.push(AS_LEFT + left);
      at += left;
    } else {
      tokens.push(bytes[at++]);
    }
  }
  return tokens;
}
