import type { Size } from './painter.ts';
import { type Area, areaOf, type Dab } from './sketch.ts';

const TILE_BITS = 4;
const TILE = 1 << TILE_BITS;

function mixed(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function tilesIn(pixels: number): number {
  return (pixels + TILE - 1) >> TILE_BITS;
}

/** For each small square of a picture, row by row, a hash of all that is painted in it. */
export function tileHashes({ width, height }: Size, dabs: readonly Dab[]): Int32Array {
  const [columns, rows] = [tilesIn(width), tilesIn(height)];
  const hashes = new Int32Array(columns * rows).fill(1);
  for (const { left, top, right, bottom, pen, mask } of dabs) {
    const hash = mixed(mixed(mixed(mixed(mixed(mixed(1, pen.index), mask?.id ?? -1), left), top), right), bottom);
    const [first, end] = [Math.max(0, left >> TILE_BITS), Math.min(columns, tilesIn(right))];
    for (let row = Math.max(0, top >> TILE_BITS); row < Math.min(rows, tilesIn(bottom)); row++) {
      for (let tile = row * columns + first; tile < row * columns + end; tile++)
        hashes[tile] = mixed(hashes[tile], hash);
    }
  }
  return hashes;
}

/** Where two pictures may differ: bands from the top down, each with its areas from left to right. */
export function changedAreas({ width, height }: Size, before: Int32Array, after: Int32Array): Area[][] {
  const columns = tilesIn(width);
  const bands: Area[][] = [];
  for (let row = 0; row < tilesIn(height); row++) {
    const differs = (column: number) =>
      column < columns && before[row * columns + column] !== after[row * columns + column];
    const band: Area[] = [];
    for (let column = 0; column < columns; column++) {
      if (!differs(column)) continue;
      const left = column * TILE;
      while (differs(column)) column++;
      band.push(areaOf(left, row * TILE, Math.min(width, column * TILE), Math.min(height, (row + 1) * TILE)));
    }
    if (band.length > 0) addBand(bands, band);
  }
  return bands;
}

/** A band with the same sides as the one just above joins it, so that what lies across both is painted once. */
function addBand(bands: Area[][], band: Area[]): void {
  const above = bands.at(-1);
  const continues = ({ left, right, bottom }: Area, index: number) =>
    left === band[index].left && right === band[index].right && bottom === band[index].top;
  if (above?.length !== band.length || !above.every(continues)) bands.push(band);
  else bands[bands.length - 1] = above.map(({ left, top, right }) => areaOf(left, top, right, band[0].bottom));
}
