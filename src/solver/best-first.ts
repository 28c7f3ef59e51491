import type { Position } from '../rules/position.ts';
import * as states from './arena.ts';
import * as boards from './board.ts';
import { type Order, priceMoves, useOrder } from './move-cost.ts';
import * as moveList from './moves.ts';
import { piles, pilesAreFull } from './piles.ts';
import * as queue from './queue.ts';

const { clearTable, matchesBoard, MAX_STATES, restore, store } = states;
const { table, lastMoves } = states.arena;
const { boardIsWon, keepMove, play, setUp, takeBack, total, totalChange } = boards;
const { listedMoves, listMoves, MOVE_BITS, MOVE_MASK } = moveList;
const { clearQueue, dequeue, enqueue, lastPriority, queueIsEmpty, queueIsFull } = queue;
const { hash } = piles;

/** A table entry is a state plus one in these bits, under the rest of its hash. */
const STATE_MASK = states.MAX_TABLE_SIZE - 1;
/** Costs are rounded to priorities by dropping this many bits. */
const COST_BITS = 5;

const costs = new Int32Array(listedMoves.length);
const search = { tableMask: 0, boardHash: 0, splitsRuns: true };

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

/** Queues the moves of `state`, which is on the board. */
function queueMoves(state: number): void {
  const count = listMoves(search.splitsRuns);
  priceMoves(listedMoves, count, lastMoves[state], costs);
  const base = (lastPriority() << COST_BITS) + (1 << (COST_BITS - 1));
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
    }
    const changes = play(queued & MOVE_MASK);
    search.boardHash = (parentHash + totalChange(hash, changes)) | 0;
    if (isNew(search.boardHash, latest + 1)) {
      keepMove();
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
export function bestFirst(position: Position, order: Order, budget: number, splitsRuns = true): Search {
  const limit = Math.min(budget, MAX_STATES);
  setUp(position);
  useOrder(order);
  clearQueue();
  search.tableMask = clearTable(2 * limit);
  search.splitsRuns = splitsRuns;
  search.boardHash = total(hash);
  isNew(search.boardHash, 0);
  store(0, 0, 0);

  for (let count = 1; ; count++) {
    if (boardIsWon()) return { outcome: 'won', states: count };
    if (count >= limit || pilesAreFull() || queueIsFull()) return { outcome: 'out-of-budget', states: count };
    queueMoves(count - 1);
    if (!advance(count - 1)) return { outcome: 'exhausted', states: count };
  }
}
