import type { Position } from '../rules/position.ts';
import * as states from './arena.ts';
import * as boards from './board.ts';
import * as moveCost from './move-cost.ts';
import * as moveList from './moves.ts';
import * as pileStore from './piles.ts';
import * as queue from './queue.ts';

const { clearTable, matchesBoard, restore, store } = states;
const { table, lastMoves } = states.arena;
const { boardIsWon, keepMove, play, setUp, takeBack, total, totalChange } = boards;
const { listedMoves, listMoves, MOVE_BITS, MOVE_MASK } = moveList;
const { heads } = moveList.listing;
const { clearQueue, dequeue, enqueue, lastPriority, queueIsEmpty, queueIsFull } = queue;
const { priceMoves, usePrices } = moveCost;
const { costs } = moveCost.pricing;
const { pilesAreFull, scramble } = pileStore;
const { family, hash } = pileStore.piles;

/** A table entry is a state plus one in these bits, under the rest of its hash. */
const STATE_MASK = states.MAX_TABLE_SIZE - 1;
/** Costs are rounded to priorities by dropping this many bits. */
const COST_BITS = 5;

/** A later try misjudges each move by up to this much either way, so that it takes another road. */
const JITTER = 350;
/** The bits of a packed move that tell a cell and home from the columns. */
const KIND_OF_TARGET = 0xc0;
/**
 * What a state costs for each one of its family that came before. Without it, a search that has dug itself into a trap
 * rearranges the cards there for as long as it is let.
 */
export const CROWDING = 20;
const MOST_VISITS = 255;

const visits = new Uint8Array(1 << 16);
const search = { tableMask: 0, visitsMask: 0, boardHash: 0, family: 0, changes: 0, splitsRuns: true, seed: 0 };

export interface Try {
  /** The most states that it may store. */
  readonly size: number;
  /** See `listMoves`. */
  readonly splitsRuns: boolean;
  /** Of the jitter, or 0 for none. */
  readonly seed: number;
}

interface Search {
  /** With `won`, the last state stored is the win. */
  readonly outcome: 'won' | 'exhausted' | 'out-of-budget';
  readonly states: number;
}

/** Enters the board in the table as `state`, unless it is there already. */
function isNew(boardHash: number, state: number): boolean {
  const tag = boardHash & ~STATE_MASK;
  let place = boardHash & search.tableMask;
  for (; table[place] !== 0; place = (place + 1) & search.tableMask) {
    if ((table[place] & ~STATE_MASK) === tag && matchesBoard((table[place] & STATE_MASK) - 1)) return false;
  }
  table[place] = tag | (state + 1);
  return true;
}

/** Counts the board in its family, and returns how many came before. */
function earlierVisits(): number {
  const place = search.family & search.visitsMask;
  const earlier = visits[place];
  visits[place] = Math.min(MOST_VISITS, earlier + 1);
  return earlier;
}

function jitterCosts(count: number): void {
  for (let index = 0; index < count; index++) {
    costs[index] += scramble(hash[heads[index]] + (listedMoves[index] & KIND_OF_TARGET) + search.seed) % JITTER;
  }
}

/** Queues the moves of `state`, which is on the board. */
function queueMoves(state: number): void {
  const count = listMoves(search.splitsRuns);
  priceMoves(count, lastMoves[state], search.changes);
  if (search.seed !== 0) jitterCosts(count);
  const base = (lastPriority() << COST_BITS) + (1 << (COST_BITS - 1)) + CROWDING * earlierVisits();
  for (let index = count - 1; index >= 0; index--) {
    enqueue((base + costs[index]) >> COST_BITS, (state << MOVE_BITS) | listedMoves[index]);
  }
}

/** Takes queued moves until one reaches a new position, which it leaves on the board and stores after `latest`. */
function advance(latest: number): boolean {
  let onBoard = latest;
  let parentHash = search.boardHash;
  while (!queueIsEmpty()) {
    const queued = dequeue();
    const parent = queued >>> MOVE_BITS;
    if (parent !== onBoard) {
      restore(parent);
      onBoard = parent;
      parentHash = total(hash);
      search.family = total(family);
    }
    const changes = play(queued & MOVE_MASK);
    search.boardHash = (parentHash + totalChange(hash, changes)) | 0;
    if (isNew(search.boardHash, latest + 1)) {
      keepMove();
      search.changes = changes;
      search.family = (search.family + totalChange(family, changes)) | 0;
      store(latest + 1, parent, queued & MOVE_MASK);
      return true;
    }
    takeBack(changes);
  }
  return false;
}

/**
 * Looks for any win, cheapest line first. If it `splitsRuns` it tries every move and drops only exact repeats, so
 * `exhausted` proves that there is none.
 */
export function bestFirst(
  position: Position,
  prices: Int16Array,
  { size, splitsRuns, seed }: Try,
  budget: number,
): Search {
  const limit = Math.min(size, budget);
  setUp(position);
  usePrices(prices);
  clearQueue();
  search.tableMask = clearTable(2 * limit);
  // By the size, as the budget must not change the road taken.
  search.visitsMask = (visits.length - 1) & (-1 >>> (Math.clz32(size) - 1));
  visits.fill(0, 0, search.visitsMask + 1);
  search.splitsRuns = splitsRuns;
  search.seed = seed;
  search.changes = 0;
  search.boardHash = total(hash);
  search.family = total(family);
  isNew(search.boardHash, 0);
  store(0, 0, 0);

  for (let count = 1; ; count++) {
    if (boardIsWon()) return { outcome: 'won', states: count };
    if (count >= limit || pilesAreFull() || queueIsFull()) return { outcome: 'out-of-budget', states: count };
    queueMoves(count - 1);
    if (!advance(count - 1)) return { outcome: 'exhausted', states: count };
  }
}
