import type { Move } from '../rules/move.ts';
import type { Position } from '../rules/position.ts';
import { arena, clearTable, MAX_STATES, restore, type State, store } from './arena.ts';
import * as boards from './board.ts';
import type { PackedMove } from './moves.ts';
import * as moveList from './moves.ts';
import * as network from './net.ts';
import { piles, pilesAreFull, scramble } from './piles.ts';

const { boardIsWon, play, setUp, takeBack, total, totalChange } = boards;
const { listMoves, MOVE_BITS, MOVE_MASK, listedMoves: moves, packMove } = moveList;
const { estimateAfter, sumBoard, useNet } = network;
const { hash } = piles;
const { scratch, table } = arena;

const MAX_WIDTH = 1 << 16;
/** The width halves at every second one of a guide's last moves, down to the floor. */
const TAPER_MOVES = 8;
const TAPER_FLOOR = 64;
const WON = -1;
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
export function beamSearch(position: Position, { weights, width, guide, noise }: Beam): State | null {
  setUp(position);
  useNet(weights);
  store(0, 0, 0);
  if (boardIsWon()) return 0;
  const tableMask = clearTable(Math.max(width, 16) * REMEMBERED);
  table[total(hash) & tableMask] = total(hash);

  let first = 0;
  let end = 1;
  for (let depth = 0; depth < (guide?.length ?? MAX_LEVELS) && first < end; depth++) {
    const free = MAX_STATES - end;
    const kept = guide ? guidedWidth(width, guide.length - depth, free) : width;
    if (kept + 2 > free || pilesAreFull()) return null;
    const candidates = listCandidates(first, end, kept, tableMask, noise);
    if (candidates === WON) return end;

    let next = end;
    if (guide) storeChild(next++, first, guide[depth]);
    for (let index = 0; index < candidates; index++) {
      storeChild(next++, first + (origins[index] >> MOVE_BITS), origins[index] & MOVE_MASK);
    }
    first = end;
    end = next;
  }
  return null;
}

/** A game's last moves are easy, so a wide beam narrows toward the guide's end. It always leaves room to get there. */
function guidedWidth(width: number, movesLeft: number, free: number): number {
  const tapered = Math.max(Math.min(width, TAPER_FLOOR), width >> (Math.max(0, TAPER_MOVES - movesLeft) >> 1));
  const fullLevelsLeft = Math.max(3, movesLeft - TAPER_MOVES + 4);
  return Math.max(1, Math.min(tapered, MAX_WIDTH, Math.floor(free / fullLevelsLeft)));
}

/** Finds the best `kept` new children of a level and returns how many, or stores a win at `end` and returns `WON`. */
function listCandidates(first: State, end: State, kept: number, tableMask: number, noise: Beam['noise']): number {
  let candidates = 0;
  let cutoff = 0x7fffffff;
  for (let parent = first; parent < end; parent++) {
    if (pilesAreFull()) break;
    restore(parent);
    sumBoard();
    const parentHash = total(hash);
    for (let index = listMoves() - 1; index >= 0; index--) {
      const changes = play(moves[index]);
      if (boardIsWon()) {
        store(end, parent, moves[index]);
        return WON;
      }
      const childHash = (parentHash + totalChange(hash, changes)) | 0;
      if (table[childHash & tableMask] !== childHash) {
        table[childHash & tableMask] = childHash;
        let estimate = estimateAfter(changes);
        if (noise) estimate += scramble(childHash + noise.seed) % noise.size;
        if (estimate < cutoff) {
          estimates[candidates] = estimate;
          origins[candidates++] = ((parent - first) << MOVE_BITS) | moves[index];
          if (candidates === 2 * kept) {
            cutoff = keepBest(candidates, kept);
            candidates = kept;
          }
        }
      }
      takeBack(changes);
    }
  }
  if (candidates > kept) keepBest(candidates, kept);
  return Math.min(candidates, kept);
}

function storeChild(state: State, parent: State, move: PackedMove | Move): void {
  restore(parent);
  const packed = typeof move === 'number' ? move : packMove(move);
  play(packed);
  store(state, parent, packed);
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
