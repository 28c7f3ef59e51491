import { board } from './board.ts';
import { listed, listFeatures, NO_SUIT, SUIT_RELATION, SUIT_RELATIONS } from './features.ts';
import * as pileStore from './piles.ts';

// A small network that estimates the moves left. Each unit sums weights over the piles on the board, so a pile's
// share is worked out once, as a row, and a move swaps a few rows. It is all integers, and so the same everywhere.

const { FIRST_STACKED, MAX_PILES, pileCount, pileGame } = pileStore;
const { below } = pileStore.piles;
const { slots, removed, added, ROOM_SLOT, USUAL_CHANGES } = board;
const { features, suits } = listed;

/**
 * Units come in pairs: the size of the first adds to the estimate and the size of the second takes from it.
 * A pair shares one 32-bit number, first unit in the low half, so one addition serves both.
 */
const PAIRS = 16;
/** This many pairs ignore suits. The rest come in fours that share their weights and each watch one suit. */
const PLAIN_PAIRS = 8;
const WEIGHT_PAIRS = PLAIN_PAIRS + ((PAIRS - PLAIN_PAIRS) / 4) * SUIT_RELATIONS;
/** The estimate for one move left. */
const ONE_MOVE = 512;

function weightPair(suit: number, pair: number): number {
  if (pair < PLAIN_PAIRS) return pair;
  const group = (pair - PLAIN_PAIRS) >> 2;
  return PLAIN_PAIRS + group * SUIT_RELATIONS + (suit === NO_SUIT ? 0 : SUIT_RELATION[suit ^ (pair & 3)]);
}

/** For each suit and pair, where its two weights are among those of a feature. */
const WEIGHT_OF = Uint8Array.from(
  { length: (NO_SUIT + 1) * PAIRS },
  (_, index) => 2 * weightPair(Math.floor(index / PAIRS), index % PAIRS),
);
const WEIGHTS_A_FEATURE = 2 * WEIGHT_PAIRS;

const rows = new Int32Array(MAX_PILES * PAIRS);
const sums = new Int32Array(PAIRS);
const extraSums = new Int32Array(PAIRS);

export const net = { PAIRS, WEIGHTS_A_FEATURE, ONE_MOVE, WEIGHT_OF, sums, firstUnit, secondUnit, pairValue };

const filled = { weights: new Int16Array(0) as Int16Array, game: 0, piles: 0 };

function firstUnit(pair: number): number {
  return (pair << 16) >> 16;
}

/** A negative first unit has borrowed one from the second, which rounding gives back. */
function secondUnit(pair: number): number {
  return (pair + 0x8000) >> 16;
}

/** `Math.abs` without a branch for the processor to guess wrong. */
function size(value: number): number {
  return (value ^ (value >> 31)) - (value >> 31);
}

function pairValue(pair: number): number {
  return size(firstUnit(pair)) - size(secondUnit(pair));
}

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
    const row = filled.piles * PAIRS;
    const rowBelow = below[filled.piles] * PAIRS;
    for (let pair = 0; pair < PAIRS; pair++) rows[row + pair] = rows[rowBelow + pair];
    for (let index = listFeatures(filled.piles) - 1; index >= 0; index--) {
      for (let pair = 0; pair < PAIRS; pair++) {
        const weight = features[index] * WEIGHTS_A_FEATURE + WEIGHT_OF[suits[index] * PAIRS + pair];
        rows[row + pair] += weights[weight] + (weights[weight + 1] << 16);
      }
    }
  }
}

/** Sums the units for the board, ready for `estimateAfter`. */
export function sumBoard(): void {
  fillNewRows();
  const room = slots[ROOM_SLOT] * PAIRS;
  for (let pair = 0; pair < PAIRS; pair++) sums[pair] = rows[room + pair];
  // Four rows a pass, because a turn of the loop costs more than an addition.
  for (let slot = 0; slot < ROOM_SLOT; slot += 4) {
    const a = slots[slot] * PAIRS;
    const b = slots[slot + 1] * PAIRS;
    const c = slots[slot + 2] * PAIRS;
    const d = slots[slot + 3] * PAIRS;
    for (let pair = 0; pair < PAIRS; pair++) {
      sums[pair] += rows[a + pair] + rows[b + pair] + rows[c + pair] + rows[d + pair];
    }
  }
}

function swapAutoPlayedRows(changes: number): void {
  for (let pair = 0; pair < PAIRS; pair++) extraSums[pair] = sums[pair];
  for (let change = USUAL_CHANGES; change < changes; change++) {
    const gained = added[change] * PAIRS;
    const lost = removed[change] * PAIRS;
    for (let pair = 0; pair < PAIRS; pair++) extraSums[pair] += rows[gained + pair] - rows[lost + pair];
  }
}

/** The estimate for the board after a move that made this many changes. */
export function estimateAfter(changes: number): number {
  if (filled.piles < pileCount()) fillNewRows();
  const autoPlayed = changes > USUAL_CHANGES;
  if (autoPlayed) swapAutoPlayedRows(changes);
  const newSource = added[0] * PAIRS;
  const oldSource = removed[0] * PAIRS;
  const newTarget = added[1] * PAIRS;
  const oldTarget = removed[1] * PAIRS;
  const newRoom = added[2] * PAIRS;
  const oldRoom = removed[2] * PAIRS;
  let estimate = 0;
  for (let pair = 0; pair < PAIRS; pair++) {
    const gained = rows[newSource + pair] + rows[newTarget + pair] + rows[newRoom + pair];
    const lost = rows[oldSource + pair] + rows[oldTarget + pair] + rows[oldRoom + pair];
    estimate = (estimate + pairValue(((autoPlayed ? extraSums[pair] : sums[pair]) + gained - lost) | 0)) | 0;
  }
  return estimate;
}
