import type { Mask } from './masks.ts';
import type { Point } from './painter.ts';
import { SOLID } from './palette.ts';

/** A line is cut into bands of this height, so that a long diagonal does not pay for the empty corners of its box. */
const BAND = 16;

type Segment = readonly [Point, Point];

function distanceTo([from, to]: Segment, x: number, y: number): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = Math.max(0, Math.min(1, ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1)));
  const offX = x - from.x - along * dx;
  const offY = y - from.y - along * dy;
  return Math.sqrt(offX * offX + offY * offY);
}

/** The columns of pixels within `reach` of a segment. */
function spanOf([from, to]: Segment, reach: number): { left: number; right: number } {
  return { left: Math.floor(Math.min(from.x, to.x) - reach), right: Math.ceil(Math.max(from.x, to.x) + reach) };
}

function bandMask(segments: readonly Segment[], top: number, reach: number): Mask {
  const spans = segments.map((segment) => spanOf(segment, reach));
  const x = Math.min(...spans.map(({ left }) => left));
  const width = Math.max(...spans.map(({ right }) => right)) - x;
  const cover = new Uint8Array(width * BAND);
  segments.forEach((segment, index) => {
    const { left, right } = spans[index];
    for (let row = 0; row < BAND; row++) {
      for (let column = left; column < right; column++) {
        const share = Math.min(1, reach - distanceTo(segment, column + 0.5, top + row + 0.5));
        const at = row * width + column - x;
        if (share > 0) cover[at] = Math.max(cover[at], Math.round(share * SOLID));
      }
    }
  });
  return { x, y: top, width, height: BAND, cover };
}

/** Lines differ in every picture, so they are worked out here and not on a canvas, whose memory is slow to return. */
export function strokeMasks(points: readonly Point[], thickness: number): Mask[] {
  const reach = thickness / 2 + 0.5;
  const segments = points.slice(1).map((point, index): Segment => [points[index], point]);
  const heights = points.map(({ y }) => y);
  const bottom = Math.max(...heights) + reach;
  const masks: Mask[] = [];
  for (let top = Math.floor(Math.min(...heights) - reach); top < bottom; top += BAND) {
    const crossing = segments.filter(
      ([from, to]) => Math.max(from.y, to.y) + reach > top && Math.min(from.y, to.y) - reach < top + BAND,
    );
    if (crossing.length > 0) masks.push(bandMask(crossing, top, reach));
  }
  return masks;
}
