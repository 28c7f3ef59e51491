import { type Mask, maskOf, SOLID } from './mask.ts';
import type { Point, Rect } from './painter.ts';

/** A line is cut into bands of this height, so that a long diagonal does not pay for the empty corners of its box. */
const BAND = 32;

/** A piece of a line, and the pixels that it can touch. */
interface Segment {
  readonly from: Point;
  readonly to: Point;
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

function segmentOf(from: Point, to: Point, reach: number): Segment {
  return {
    from,
    to,
    left: Math.floor(Math.min(from.x, to.x) - reach),
    right: Math.ceil(Math.max(from.x, to.x) + reach),
    top: Math.floor(Math.min(from.y, to.y) - reach),
    bottom: Math.ceil(Math.max(from.y, to.y) + reach),
  };
}

/** Covers each pixel of the band by how near it lies to the segment. */
function trace(segment: Segment, reach: number, band: Rect, cover: Uint8Array): void {
  const { from, to, left, right } = segment;
  const { x: startX, y: startY } = from;
  const dx = to.x - startX;
  const dy = to.y - startY;
  const perSquaredLength = 1 / (dx * dx + dy * dy || 1);
  const bottom = Math.min(segment.bottom, band.y + band.height);
  for (let y = Math.max(segment.top, band.y); y < bottom; y++) {
    const rowStart = (y - band.y) * band.width - band.x;
    const down = y + 0.5 - startY;
    for (let x = left; x < right; x++) {
      if (cover[rowStart + x] === SOLID) continue;
      const across = x + 0.5 - startX;
      const projected = (across * dx + down * dy) * perSquaredLength;
      const along = Math.max(0, Math.min(1, projected));
      const offX = across - along * dx;
      const offY = down - along * dy;
      const covered = ((reach - Math.sqrt(offX * offX + offY * offY)) * SOLID + 0.5) | 0;
      if (covered > cover[rowStart + x]) cover[rowStart + x] = Math.min(SOLID, covered);
    }
  }
}

function bandMask(segments: readonly Segment[], y: number, reach: number): Mask {
  const x = Math.min(...segments.map(({ left }) => left));
  const band = { x, y, width: Math.max(...segments.map(({ right }) => right)) - x, height: BAND };
  const cover = new Uint8Array(band.width * BAND);
  for (const segment of segments) trace(segment, reach, band, cover);
  return maskOf(cover, band);
}

/** Lines differ in every picture, so they are worked out here and not on a canvas, whose memory is slow to return. */
export function strokeMasks(points: readonly Point[], thickness: number): Mask[] {
  const reach = thickness / 2 + 0.5;
  const segments = points.slice(1).map((point, index) => segmentOf(points[index], point, reach));
  const end = Math.max(...segments.map(({ bottom }) => bottom));
  const masks: Mask[] = [];
  for (let y = Math.min(...segments.map(({ top }) => top)); y < end; y += BAND) {
    const crossing = segments.filter(({ top, bottom }) => bottom > y && top < y + BAND);
    if (crossing.length > 0) masks.push(bandMask(crossing, y, reach));
  }
  return masks;
}
