import { board } from './board.ts';
import { listed, listFeatures, NO_SUIT, SUIT_RELATION, SUIT_RELATIONS } from './features.ts';
import { FIRST_STACKED, MAX_PILES, pileCount, pileGame, piles } from './piles.ts';

// A small network that estimates the moves left. Each unit sums weights over the piles on the board, so a pile's
// share is worked out once, as a row, and a move swaps a few rows. It is all integers, and so the same everywhere.

const { below } = piles;
const { slots, removed, added, SLOTS } = board;
const { features, suits } = listed;

const UNITS = 32;
/** Unit 0 counts as it is. The size of each other unit is added, or from this one on subtracted. */
const FIRST_SUBTRACTED = 16;
/** Each half has this many units that ignore suits, then groups of four that each watch one suit with shared weights. */
const PLAIN_UNITS = 8;
const WEIGHTS_A_HALF = PLAIN_UNITS + ((FIRST_SUBTRACTED - PLAIN_UNITS) / 4) * SUIT_RELATIONS;
const WEIGHTS_A_FEATURE = 2 * WEIGHTS_A_HALF;
/** The score of one move left. */
const ONE_MOVE = 512;

function weightIndex(suit: number, unit: number): number {
  const half = unit < FIRST_SUBTRACTED ? 0 : WEIGHTS_A_HALF;
  const place = unit % FIRST_SUBTRACTED;
  if (place < PLAIN_UNITS) return half + place;
  const group = (place - PLAIN_UNITS) >> 2;
  return half + PLAIN_UNITS + group * SUIT_RELATIONS + (suit === NO_SUIT ? 0 : SUIT_RELATION[suit ^ (place & 3)]);
}

/** For each suit and unit, which of a feature's weights it uses. */
const WEIGHT_OF = Uint8Array.from({ length: (NO_SUIT + 1) * UNITS }, (_, index) =>
  weightIndex(Math.floor(index / UNITS), index % UNITS),
);

const rows = new Int32Array(MAX_PILES * UNITS);
const sums = new Int32Array(UNITS);
const partSums = new Int32Array(UNITS);

export const net = { UNITS, FIRST_SUBTRACTED, WEIGHTS_A_FEATURE, ONE_MOVE, WEIGHT_OF, sums };

const filled = { weights: new Int16Array(0) as Int16Array, game: 0, piles: 0 };

/** Call once the board is set up. */
export function useNet(weights: Int16Array): void {
  if (weights !== filled.weights) filled.piles = 0;
  else if (filled.game !== pileGame()) filled.piles = Math.min(filled.piles, FIRST_STACKED);
  filled.weights = weights;
  filled.game = pileGame();
}

function fillNewRows(): void {
  const { weights } = filled;
  for (; filled.piles < pileCount(); filled.piles++) {
    const pile = filled.piles;
    const row = pile * UNITS;
    rows.copyWithin(row, below[pile] * UNITS, (below[pile] + 1) * UNITS);
    for (let index = listFeatures(pile) - 1; index >= 0; index--) {
      const first = features[index] * WEIGHTS_A_FEATURE;
      const view = suits[index] * UNITS;
      for (let unit = 0; unit < UNITS; unit++) rows[row + unit] += weights[first + WEIGHT_OF[view + unit]];
    }
  }
}

/** Sums the units for the board, ready for `estimateAfter`. */
export function sumBoard(): void {
  fillNewRows();
  sums.fill(0);
  for (let slot = 0; slot < SLOTS; slot++) {
    const row = slots[slot] * UNITS;
    for (let unit = 0; unit < UNITS; unit++) sums[unit] += rows[row + unit];
  }
}

/** The estimate for the board after a move that made this many changes: always three, and more with auto-play. */
export function estimateAfter(changes: number): number {
  if (filled.piles < pileCount()) fillNewRows();
  let base = sums;
  for (let change = 3; change < changes; change++) {
    const gained = added[change] * UNITS;
    const lost = removed[change] * UNITS;
    for (let unit = 0; unit < UNITS; unit++) partSums[unit] = base[unit] + rows[gained + unit] - rows[lost + unit];
    base = partSums;
  }
  const newSource = added[0] * UNITS;
  const oldSource = removed[0] * UNITS;
  const newTarget = added[1] * UNITS;
  const oldTarget = removed[1] * UNITS;
  const newRoom = added[2] * UNITS;
  const oldRoom = removed[2] * UNITS;
  let estimate = 0;
  for (let unit = 0; unit < UNITS; unit++) {
    const gained = rows[newSource + unit] + rows[newTarget + unit] + rows[newRoom + unit];
    const lost = rows[oldSource + unit] + rows[oldTarget + unit] + rows[oldRoom + unit];
    const sum = (base[unit] + gained - lost) | 0;
    const size = (sum ^ (sum >> 31)) - (sum >> 31);
    estimate = (estimate + (unit === 0 ? sum : unit < FIRST_SUBTRACTED ? size : -size)) | 0;
  }
  return estimate;
}
