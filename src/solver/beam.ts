import type { Move } from '../rules/move.ts';
import type { Position } from '../rules/position.ts';
import type { State } from './arena.ts';
import * as states from './arena.ts';
import * as boards from './board.ts';
import * as choice from './candidates.ts';
import type { PackedMove } from './moves.ts';
import * as moveList from './moves.ts';
import * as network from './net.ts';
import * as pileStore from './piles.ts';

const { boardIsWon, landing, mayAutoPlay, play, roomAfter, setUp, takeBack, total, totalChange } = boards;
const { slots } = boards.board;
const { bestOf, keepBest, keepVaried, MOST_CANDIDATES } = choice;
const { estimates, families, origins } = choice.candidates;
const { listMoves, MOVE_BITS, MOVE_MASK, listedMoves: moves, packMove } = moveList;
const { heads } = moveList.listing;
const { estimateAfter, estimateOf, sumBoard, useNet } = network;
const { ONE_MOVE } = network.net;
const { pilesAreFull, scramble } = pileStore;
const { below, family, hash } = pileStore.piles;
const { clearTable, MAX_STATES, restore, store } = states;
const { table } = states.arena;

/** A guided beam chooses among this many candidates for each place, so that it can pass over crowded families. */
const CHOICE = 2;
/** Twice as many are gathered before the worst are dropped. */
const MAX_WIDTH = MOST_CANDIDATES / CHOICE / 2;
/** The width halves at every second one of a game's last moves, down to the floor. */
const TAPER_MOVES = 8;
const TAPER_FLOOR = 16;
const WON = -1;
/** In place of an estimate. */
const WINS = -(1 << 29);
const SEEN = 1 << 29;
/** Longer than any line that a beam finds unaided. */
export const MAX_LEVELS = 150;
/** Table entries for each state of a level. A newer hash overwrites an older, which at worst lets a repeat through. */
const REMEMBERED = 64;
/** Without split runs a state has fewer children, and a smaller table stays in the cache. */
const REMEMBERED_OF_FEWER = 24;

const search = { tableMask: 0, noise: 0, seed: 0, splitsRuns: true };

const forecasts = { sum: 0, levels: 0 };

export interface Beam {
  readonly weights: Int16Array;
  readonly width: number;
  /** A known win. Its states stay in the beam, so the beam cannot die and finds nothing longer. */
  readonly guide?: readonly Move[];
  /** As the search just before, whose piles are then kept and need not be worked out again. */
  readonly hasSameColumns?: boolean;
  /** See `listMoves`. */
  readonly splitsRuns?: boolean;
  /** Misjudges each state by up to `size` either way, in a way that `seed` fixes. */
  readonly noise?: { readonly size: number; readonly seed: number };
}

/** Looks for a short win, keeping the most promising states at each move. Failure proves nothing. */
export function beamSearch(position: Position, beam: Beam): State | null {
  const { weights, width, guide, noise, splitsRuns = true } = beam;
  setUp(position, beam.hasSameColumns);
  useNet(weights);
  store(0, 0, 0);
  forecasts.sum = 0;
  forecasts.levels = 0;
  if (boardIsWon()) return 0;
  search.tableMask = clearTable(Math.max(width, 16) * (splitsRuns ? REMEMBERED : REMEMBERED_OF_FEWER));
  search.noise = noise?.size ?? 0;
  search.seed = noise?.seed ?? 0;
  search.splitsRuns = splitsRuns;
  isNew(total(hash));

  let first = 0;
  let end = 1;
  let best = SEEN;
  for (let depth = 0; depth < (guide?.length ?? MAX_LEVELS) && first < end; depth++) {
    const free = MAX_STATES - end;
    const kept = guide ? guidedWidth(width, guide.length - depth, best, free) : width;
    if (kept + 2 > free || pilesAreFull()) return null;
    const found = listCandidates(first, end, guide ? CHOICE * kept : kept);
    if (found === WON) return end;
    if (found > 0) best = bestOf(found);
    forecasts.sum += (depth + 1) * ONE_MOVE + best;
    forecasts.levels++;
    if (found > kept) keepVaried(found, kept, best);
    const candidates = Math.min(found, kept);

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

/** How long the last beam expected its win to be, on average along the way. */
export function meanForecast(): number {
  return forecasts.sum / Math.max(1, forecasts.levels) / ONE_MOVE;
}

/** A game's last moves are easy, so a wide beam narrows toward the end. It always leaves room to reach the guide's. */
function guidedWidth(width: number, guideLeft: number, best: number, free: number): number {
  const movesLeft = Math.min(guideLeft, Math.round(best / ONE_MOVE));
  const tapered = Math.max(Math.min(width, TAPER_FLOOR), width >> (Math.max(0, TAPER_MOVES - movesLeft) >> 1));
  const fullLevelsLeft = Math.max(3, guideLeft - TAPER_MOVES + 4);
  return Math.max(1, Math.min(tapered, MAX_WIDTH, Math.floor(free / fullLevelsLeft)));
}

/** Finds the best `kept` new children of a level and returns how many, or stores a win at `end` and returns `WON`. */
function listCandidates(first: State, end: State, kept: number): number {
  let candidates = 0;
  let cutoff = SEEN;
  for (let parent = first; parent < end; parent++) {
    if (pilesAreFull()) break;
    restore(parent);
    const count = listMoves(search.splitsRuns);
    sumBoard();
    const parentHash = total(hash);
    const parentFamily = total(family);
    for (let index = count - 1; index >= 0; index--) {
      const move = moves[index];
      const estimate = judge(index, parentHash);
      if (estimate === WINS) {
        store(end, parent, move);
        return WON;
      }
      if (estimate >= cutoff) continue;
      estimates[candidates] = estimate;
      families[candidates] = parentFamily + family[below[heads[index]]] - family[slots[move & 15]];
      origins[candidates++] = ((parent - first) << MOVE_BITS) | move;
      if (candidates === 2 * kept) {
        cutoff = keepBest(candidates, kept);
        candidates = kept;
      }
    }
  }
  if (candidates > kept) keepBest(candidates, kept);
  return Math.min(candidates, kept);
}

/** The estimate after a move, or `SEEN`. With `WINS` the move is left on the board. Most moves need not be played. */
function judge(index: number, parentHash: number): number {
  const move = moves[index];
  const from = move & 15;
  const to = (move >> 4) & 15;
  const rest = below[heads[index]];
  if (mayAutoPlay(to, rest)) return judgeByPlaying(move, parentHash);
  const source = slots[from];
  const target = slots[to];
  const landed = landing(from, to, move >> 8);
  const childHash = (parentHash + hash[rest] + hash[landed] - hash[source] - hash[target]) | 0;
  if (!isNew(childHash)) return SEEN;
  return estimateOf(source, rest, target, landed, roomAfter(from, to, rest)) + noiseAt(childHash);
}

function judgeByPlaying(move: PackedMove, parentHash: number): number {
  const changes = play(move);
  if (boardIsWon()) return WINS;
  takeBack(changes);
  const childHash = (parentHash + totalChange(hash, changes)) | 0;
  return isNew(childHash) ? estimateAfter(changes) + noiseAt(childHash) : SEEN;
}

function isNew(stateHash: number): boolean {
  const place = stateHash & search.tableMask;
  const held = table[place];
  table[place] = stateHash;
  return held !== stateHash;
}

function noiseAt(stateHash: number): number {
  return search.noise === 0 ? 0 : (scramble((stateHash + search.seed) | 0) % search.noise) | 0;
}

function storeChild(state: State, parent: State, move: PackedMove | Move): void {
  restore(parent);
  const packed = typeof move === 'number' ? move : packMove(move);
  play(packed);
  store(state, parent, packed);
}
