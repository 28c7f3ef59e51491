import * as boards from './board.ts';
import { FEATURES, listed, listFeatures } from './features.ts';
import type { PackedMove } from './moves.ts';
import * as moveList from './moves.ts';
import * as pileStore from './piles.ts';

// How the best-first search orders its moves: by the change in a score summed over the piles, plus a price for the
// move itself. Most moves are never taken, so they are priced without being played.

const { mayAutoPlay, oneIfAny, play, takeBack, totalChange } = boards;
const { slots, FIRST_CELL, FIRST_HOME, ROOM_SLOT } = boards.board;
const { FIRST_STACKED, FOUNDATION, lowCardBit, MAX_PILES, pileCount, scramble } = pileStore;
const { below, hash, lowCards, offers } = pileStore.piles;
const { features } = listed;
const { listing } = moveList;
const { rests, landings, rooms } = listing;

/** Column to column, column to cell, cell to column, and home. */
export const MOVE_KINDS = 4;
/** How a move follows the one before, a bit for each. */
export const SEQUELS = ['digs on', 'covers the last source', 'covers the last target'];
/** What else a move does, a bit for each. */
export const EFFECTS = ['digs for a needed card', 'buries a needed card', 'uncovers a card that can build'];

const SEQUEL_SETS = 1 << SEQUELS.length;
const EFFECT_SETS = 1 << EFFECTS.length;
const FIRST_SEQUEL = FEATURES;
const FIRST_EFFECT = FIRST_SEQUEL + MOVE_KINDS * MOVE_KINDS * SEQUEL_SETS;
const WEIGHTS = FIRST_EFFECT + MOVE_KINDS * EFFECT_SETS;

function sequelFeature(lastKind: number, kind: number, sequel: number): number {
  return FIRST_SEQUEL + (lastKind * MOVE_KINDS + kind) * SEQUEL_SETS + sequel;
}

function effectsFeature(kind: number, effects: number): number {
  return FIRST_EFFECT + kind * EFFECT_SETS + effects;
}

/** For the fitter. Hot code uses the local names, which V8 compiles in. */
export const moveFeatureOf = { sequel: sequelFeature, effects: effectsFeature };
export const ORDER_WEIGHTS = WEIGHTS;

/** By the two slots of a packed move. */
const KIND = Uint8Array.from({ length: 256 }, (_, move) => {
  if (move >> 4 >= FIRST_CELL) return move >> 4 >= FIRST_HOME ? 3 : 1;
  return (move & 15) >= FIRST_CELL ? 2 : 0;
});

export interface Order {
  /** One for each feature of a pile, then of a move. */
  readonly weights: Int16Array;
  /** Misjudges each pile by up to this much either way, so that another seed takes another road. */
  readonly jitter: number;
  readonly seed: number;
}

const weights = new Int16Array(WEIGHTS);
const scores = new Int32Array(MAX_PILES);
const scored: { order: Order | null; piles: number } = { order: null, piles: 0 };

function scoreNewPiles(): void {
  const jitter = scored.order?.jitter ?? 0;
  const seed = scored.order?.seed ?? 0;
  for (let pile = scored.piles; pile < pileCount(); pile++) {
    let score = scores[below[pile]];
    for (let index = listFeatures(pile) - 1; index >= 0; index--) score += weights[features[index]];
    scores[pile] = jitter === 0 ? score : score + (scramble(hash[pile] + seed) % jitter);
  }
  scored.piles = pileCount();
}

/** Call once the board is set up. */
export function useOrder(order: Order): void {
  if (order.weights !== scored.order?.weights) weights.set(order.weights);
  scored.piles = order === scored.order ? FIRST_STACKED : 1;
  scored.order = order;
  scoreNewPiles();
}

function scoreChangeWithAutoPlay(move: PackedMove): number {
  const changes = play(move);
  takeBack(changes);
  return totalChange(scores, changes);
}

/** Writes the cost of each of the first `count` moves that `listMoves` has just listed, which follow `last`. */
export function priceMoves(moves: Uint16Array, count: number, last: PackedMove, costs: Int32Array): void {
  if (scored.piles < pileCount()) scoreNewPiles();
  let needed = 0;
  for (let slot = FIRST_HOME; slot < ROOM_SLOT; slot++) needed |= lowCardBit(slots[slot] - FOUNDATION);
  const { wanted } = listing;
  const roomScore = scores[slots[ROOM_SLOT]];
  // The sequel of a move, looked up by its slots: one bit for each source, and two for each target.
  const sequelBySource = 1 << (last & 15);
  const sequelByTarget = (1 << (2 * (last & 15))) | (2 << (2 * ((last >> 4) & 15)));
  const lastKind = KIND[last & 255];

  for (let index = 0; index < count; index++) {
    const move = moves[index];
    const from = move & 15;
    const to = (move >> 4) & 15;
    const rest = rests[index];
    const target = slots[to];
    const change = mayAutoPlay(to, rest)
      ? scoreChangeWithAutoPlay(move)
      : scores[rest] +
        scores[landings[index]] +
        scores[rooms[index]] -
        scores[slots[from]] -
        scores[target] -
        roomScore;
    const sequel = ((sequelBySource >> from) & 1) | (((sequelByTarget >> (2 * to)) & 3) << 1);
    const digs = oneIfAny(lowCards[rest] & needed);
    const effects = digs | (oneIfAny(lowCards[target] & needed) << 1) | (oneIfAny(offers[rest] & wanted) << 2);
    const kind = KIND[move & 255];
    costs[index] = change + weights[sequelFeature(lastKind, kind, sequel)] + weights[effectsFeature(kind, effects)];
  }
}
