import type { Move } from '../rules/move.ts';
import type { Position } from '../rules/position.ts';
import { arena, clearTable, MAX_STATES, restore, type State, store } from './arena.ts';
import * as boards from './board.ts';
import * as moveList from './moves.ts';
import * as network from './net.ts';
import { piles, pilesAreFull, scramble } from './piles.ts';

const { boardIsWon, play, setUp, takeBack, total, totalChange } = boards;
const { listMoves, MOVE_BITS, MOVE_MASK, listedMoves: moves, packMove } = moveList;
const { estimateAfter, sumBoard, useNet } = network;
const { hash } = piles;
const { scratch, table } = arena;

export const MAX_WIDTH = 1 << 16;
/** Longer than any line that a beam finds unaided. */
const MAX_LEVELS = 150;
/** Table entries for each state of a level. A newer hash overwrites an older, which at worst lets a repeat through. */
const REMEMBERED = 64;

/** The next level's candidates: the estimate, and the parent's place in its level packed with the move. */
const estimates = scratch.subarray(0, 2 * MAX_WIDTH);
const origins = scratch.subarray(2 * MAX_WIDTH, 4 * MAX_WIDTH);

export interface Beam {
  readonly weights: Int16Array;
  readonly width: number;
  /** A known win. Its states stay in the beam, so the beam cannot die and finds nothing longer. */
  readonly guide?: readonly Move[];
  /** Misjudges each state by up to `size` either way, in a way that `seed` fixes. */
  readonly noise?: { readonly size: number; readonly seed: number };
}

/** Looks for a short win, keeping the most promising states at each move. Failure proves nothing. */
export function beamSearch(position: Position, { weights, width, guide = [], noise }: Beam): State | null {
  setUp(position);
  useNet(weights);
  store(0, 0, 0);
  if (boardIsWon()) return 0;
  const mask = clearTable(Math.max(width, 16) * REMEMBERED);
  table[total(hash) & mask] = total(hash);

  let levelStart = 0;
  let levelEnd = 1;
  for (let level = 0; level < (guide.length || MAX_LEVELS) && levelStart < levelEnd; level++) {
    if (levelEnd + width >= MAX_STATES) return null;
    let candidates = 0;
    let cutoff = 0x7fffffff;
    for (let parent = levelStart; parent < levelEnd; parent++) {
      if (pilesAreFull()) return null;
      restore(parent);
      sumBoard();
      const parentHash = total(hash);
      for (let index = listMoves() - 1; index >= 0; index--) {
        const changes = play(moves[index]);
        if (boardIsWon()) {
          store(levelEnd, parent, moves[index]);
          return levelEnd;
        }
        const childHash = (parentHash + totalChange(hash, changes)) | 0;
        if (table[childHash & mask] !== childHash) {
          table[childHash & mask] = childHash;
          let estimate = estimateAfter(changes);
          if (noise) estimate += scramble(childHash + noise.seed) % noise.size;
          if (estimate < cutoff) {
            estimates[candidates] = estimate;
            origins[candidates++] = ((parent - levelStart) << MOVE_BITS) | moves[index];
            if (candidates === 2 * width) {
              cutoff = keepBest(candidates, width);
              candidates = width;
            }
          }
        }
        takeBack(changes);
      }
    }
    if (candidates > width) keepBest(candidates, width);

    let next = levelEnd;
    if (level < guide.length) {
      restore(levelStart);
      storeChild(next++, levelStart, packMove(guide[level]));
    }
    for (let index = 0; index < Math.min(candidates, width); index++) {
      const parent = levelStart + (origins[index] >> MOVE_BITS);
      restore(parent);
      storeChild(next++, parent, origins[index] & MOVE_MASK);
    }
    levelStart = levelEnd;
    levelEnd = next;
  }
  return null;
}

function storeChild(state: State, parent: State, move: number): void {
  play(move);
  store(state, parent, move);
}

/** Quickselect: moves the `kept` lowest estimates to the front, and returns the highest of them. */
function keepBest(candidates: number, kept: number): number {
  let low = 0;
  let high = candidates - 1;
  while (low < high) {
    const pivot = estimates[(low + high) >> 1];
    let left = low;
    let right = high;
    while (left <= right) {
      while (estimates[left] < pivot) left++;
      while (estimates[right] > pivot) right--;
      if (left <= right) swap(left++, right--);
    }
    if (kept - 1 <= right) high = right;
    else if (kept - 1 >= left) low = left;
    else break;
  }
  return estimates[kept - 1];
}

function swap(first: number, second: number): void {
  const estimate = estimates[first];
  const origin = origins[first];
  estimates[first] = estimates[second];
  origins[first] = origins[second];
  estimates[second] = estimate;
  origins[second] = origin;
}
