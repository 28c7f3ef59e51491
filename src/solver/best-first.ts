import type { Position } from '../rules/position.ts';
import * as states from './arena.ts';
import * as boards from './board.ts';
import { listed, listFeatures } from './features.ts';
import { FIRST_STACKED, MAX_PILES, pileCount, piles, pilesAreFull, scramble } from './piles.ts';

const { clearTable, matchesBoard, MAX_STATES, restore, store } = states;
const { boardIsWon, hashAfter, listMoves, play, setUp, takeBack, total } = boards;
const { moves, added, removed } = boards.board;
const { depths, table, scratch: nextInBucket } = states.arena;
const { below, hash } = piles;
const { features } = listed;

/** Waiting states are kept in buckets by score, newest first. */
const BUCKETS = 2048;
const BUCKET_SHIFT = 5;
const START_BUCKET = 1536;
const NONE = -1;
/** A table entry is a state plus one in these bits, under the rest of its hash. */
const STATE_MASK = states.MAX_TABLE_SIZE - 1;

const buckets = new Int32Array(BUCKETS);
const scores = new Int32Array(MAX_PILES);
const scored = { weights: new Int16Array(0) as Int16Array, jitter: 0, seed: 0, piles: 0 };

export interface BestFirst {
  /** One for each feature. Lower totals are tried first. */
  readonly weights: Int16Array;
  /** Added for each move made, which keeps the search from wandering. */
  readonly moveCost: number;
  /** Misjudges each pile by up to this much either way, so that another seed takes another road. */
  readonly jitter: number;
  readonly seed: number;
}

export interface Search {
  /** With `won`, the last state stored is the win. */
  readonly outcome: 'won' | 'exhausted' | 'out-of-budget';
  readonly states: number;
}

function scoreNewPiles(): void {
  const { weights, jitter, seed } = scored;
  for (let pile = Math.max(1, scored.piles); pile < pileCount(); pile++) {
    let score = scores[below[pile]];
    for (let index = listFeatures(pile) - 1; index >= 0; index--) score += weights[features[index]];
    scores[pile] = jitter === 0 ? score : score + (scramble(hash[pile] + seed) % jitter);
  }
  scored.piles = pileCount();
}

function useScores({ weights, jitter, seed }: BestFirst): void {
  const same = weights === scored.weights && jitter === scored.jitter && seed === scored.seed;
  scored.piles = same ? FIRST_STACKED : 0;
  scored.weights = weights;
  scored.jitter = jitter;
  scored.seed = seed;
  scoreNewPiles();
}

function scoreAfter(before: number, changes: number): number {
  if (scored.piles < pileCount()) scoreNewPiles();
  let score = before;
  for (let index = 0; index < changes; index++) score = (score + scores[added[index]] - scores[removed[index]]) | 0;
  return score;
}

/** Enters the board in the table as `state`, unless it is there already. */
function isNew(boardHash: number, mask: number, state: number): boolean {
  const tag = boardHash & ~STATE_MASK;
  let place = boardHash & mask;
  for (; table[place] !== 0; place = (place + 1) & mask) {
    if ((table[place] & ~STATE_MASK) === tag && matchesBoard((table[place] & STATE_MASK) - 1)) return false;
  }
  table[place] = tag | (state + 1);
  return true;
}

/**
 * Looks for any win, most promising state first. It tries every move and drops only exact repeats, so `exhausted`
 * proves that there is none.
 */
export function bestFirst(position: Position, order: BestFirst, budget: number): Search {
  const limit = Math.min(budget, MAX_STATES);
  setUp(position);
  useScores(order);
  store(0, 0, 0);
  if (boardIsWon()) return { outcome: 'won', states: 1 };
  const mask = clearTable(2 * limit);
  isNew(total(hash), mask, 0);
  const offset = (START_BUCKET << BUCKET_SHIFT) - total(scores);
  buckets.fill(NONE);
  buckets[START_BUCKET] = 0;
  nextInBucket[0] = NONE;

  let count = 1;
  let lowest = START_BUCKET;
  for (let parentsTried = 0; parentsTried < count; parentsTried++) {
    if (pilesAreFull()) return { outcome: 'out-of-budget', states: count };
    while (buckets[lowest] === NONE) lowest++;
    const parent = buckets[lowest];
    buckets[lowest] = nextInBucket[parent];
    restore(parent);
    const parentHash = total(hash);
    const parentScore = total(scores) + offset + (depths[parent] + 1) * order.moveCost;
    for (let index = listMoves() - 1; index >= 0; index--) {
      const changes = play(moves[index]);
      if (isNew(hashAfter(parentHash, changes), mask, count)) {
        if (count >= limit) return { outcome: 'out-of-budget', states: count };
        store(count, parent, moves[index]);
        if (boardIsWon()) return { outcome: 'won', states: count + 1 };
        const bucket = Math.max(0, Math.min(BUCKETS - 1, scoreAfter(parentScore, changes) >> BUCKET_SHIFT));
        nextInBucket[count] = buckets[bucket];
        buckets[bucket] = count++;
        if (bucket < lowest) lowest = bucket;
      }
      takeBack(changes);
    }
  }
  return { outcome: 'exhausted', states: count };
}
