import { board } from './board.ts';
import { FEATURES, listed, listFeatures, NO_SUIT, SUIT_RELATION, SUIT_RELATIONS } from './features.ts';
import type { Pile } from './piles.ts';
import * as pileStore from './piles.ts';

// A small network that estimates the moves left. Each unit sums weights over the piles on the board, so a pile's
// share is worked out once, as a row, and a move swaps a few rows. It is all integers, and so the same everywhere.

const { FIRST_STACKED, MAX_PILES, pileCount, pileGame } = pileStore;
const { below } = pileStore.piles;
const { slots, removed, added, ROOM_SLOT, USUAL_CHANGES } = board;
const { features, suits } = listed;

/** Units come in pairs: the size of the first adds to the estimate and the size of the second takes from it. */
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

/**
 * Four units share a 64-bit word, 16 bits each, so one addition serves them all. V8 compiles `bigint` arithmetic to
 * plain instructions only while it goes from typed array to typed array within a function, so keep it that way.
 */
const WORDS = PAIRS / 2;
/** Added to every unit's sum, so that a negative one borrows nothing from its neighbour. */
const BIAS = 0x8000;

/** For each feature and suit. */
const featureRows = new BigUint64Array(FEATURES * (NO_SUIT + 1) * WORDS);
const rows = new BigUint64Array(MAX_PILES * WORDS);
const boardSums = new BigUint64Array(WORDS);
/** The board's sums without its room, which every move replaces; then the same after a move's auto-play. */
const bases = new BigUint64Array(2 * WORDS);
const BEFORE_AUTO_PLAY = 0;
const AFTER_AUTO_PLAY = WORDS;
const sizes = new BigUint64Array(1);

/** The same memory, a pair or a unit at a time. */
const featurePairs = new Int32Array(featureRows.buffer);
const sums = new Int32Array(boardSums.buffer);
const unitSizes = new Uint16Array(sizes.buffer);

export const net = { PAIRS, WEIGHTS_A_FEATURE, ONE_MOVE, WEIGHT_OF, sums, firstUnit, secondUnit, pairValue };

const filled = { weights: new Int16Array(0) as Int16Array, game: 0, piles: 0 };

function firstUnit(pair: number): number {
  return (pair & 0xffff) - BIAS;
}

function secondUnit(pair: number): number {
  return (pair >>> 16) - BIAS;
}

function pairValue(pair: number): number {
  return Math.abs(firstUnit(pair)) - Math.abs(secondUnit(pair));
}

function packWeights(weights: Int16Array): void {
  for (let feature = 0; feature < FEATURES; feature++) {
    let borrowed = 0;
    for (let index = 0; index < WEIGHT_OF.length; index++) {
      const weight = feature * WEIGHTS_A_FEATURE + WEIGHT_OF[index];
      const pair = weights[weight] + (weights[weight + 1] << 16) + borrowed;
      featurePairs[feature * WEIGHT_OF.length + index] = pair;
      // The low half of a word, if negative, borrows one from the high half.
      borrowed = index % 2 === 0 ? pair >> 31 : 0;
    }
  }
}

/** Call once the board is set up. */
export function useNet(weights: Int16Array): void {
  if (weights !== filled.weights) {
    packWeights(weights);
    filled.piles = 0;
  } else if (filled.game !== pileGame()) filled.piles = Math.min(filled.piles, FIRST_STACKED);
  filled.weights = weights;
  filled.game = pileGame();
}

function fillNewRows(): void {
  for (; filled.piles < pileCount(); filled.piles++) {
    const row = filled.piles * WORDS;
    const rowBelow = below[filled.piles] * WORDS;
    for (let word = 0; word < WORDS; word++) rows[row + word] = rows[rowBelow + word];
    for (let index = listFeatures(filled.piles) - 1; index >= 0; index--) {
      const feature = (features[index] * (NO_SUIT + 1) + suits[index]) * WORDS;
      for (let word = 0; word < WORDS; word++) rows[row + word] += featureRows[feature + word];
    }
  }
}

/** Sums the units for the board, ready for the estimates of its moves. */
export function sumBoard(): void {
  if (filled.piles < pileCount()) fillNewRows();
  for (let word = 0; word < WORDS; word++) bases[word] = 0x8000_8000_8000_8000n;
  // Four rows a pass, because a turn of the loop costs more than an addition.
  for (let slot = 0; slot < ROOM_SLOT; slot += 4) {
    const a = slots[slot] * WORDS;
    const b = slots[slot + 1] * WORDS;
    const c = slots[slot + 2] * WORDS;
    const d = slots[slot + 3] * WORDS;
    for (let word = 0; word < WORDS; word++) {
      bases[word] += rows[a + word] + rows[b + word] + rows[c + word] + rows[d + word];
    }
  }
  const room = slots[ROOM_SLOT] * WORDS;
  for (let word = 0; word < WORDS; word++) boardSums[word] = bases[word] + rows[room + word];
}

function estimate(base: number, source: Pile, rest: Pile, target: Pile, landed: Pile, room: Pile): number {
  const oldSource = source * WORDS;
  const newSource = rest * WORDS;
  const oldTarget = target * WORDS;
  const newTarget = landed * WORDS;
  const newRoom = room * WORDS;
  sizes[0] = 0n;
  for (let word = 0; word < WORDS; word++) {
    const gained = rows[newSource + word] + rows[newTarget + word] + rows[newRoom + word];
    const units = BigInt.asUintN(64, bases[base + word] + gained - rows[oldSource + word] - rows[oldTarget + word]);
    // Four sizes at once: drop the bias of a positive unit, and flip the bits of a negative one and add one.
    const negative = ((units >> 15n) & 0x0001_0001_0001_0001n) ^ 0x0001_0001_0001_0001n;
    sizes[0] += (units ^ (0x8000_8000_8000_8000n - negative)) + negative;
  }
  return unitSizes[0] - unitSizes[1] + unitSizes[2] - unitSizes[3];
}

/** The estimate after a move that sends nothing else home, from the piles that it would change. It need not be played. */
export function estimateOf(source: Pile, rest: Pile, target: Pile, landed: Pile, room: Pile): number {
  if (filled.piles < pileCount()) fillNewRows();
  return estimate(BEFORE_AUTO_PLAY, source, rest, target, landed, room);
}

/** The estimate for the board after a move that made this many changes. */
export function estimateAfter(changes: number): number {
  if (filled.piles < pileCount()) fillNewRows();
  let base = BEFORE_AUTO_PLAY;
  for (let change = USUAL_CHANGES; change < changes; change++) {
    const gained = added[change] * WORDS;
    const lost = removed[change] * WORDS;
    for (let word = 0; word < WORDS; word++) {
      bases[AFTER_AUTO_PLAY + word] = bases[base + word] + rows[gained + word] - rows[lost + word];
    }
    base = AFTER_AUTO_PLAY;
  }
  return estimate(base, removed[0], added[0], removed[1], added[1], added[2]);
}
