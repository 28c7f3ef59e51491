import { KING } from '../rules/card.ts';
import { MAX_CELLS } from '../rules/ruleset.ts';
import * as boards from './board.ts';
import type { PackedMove } from './moves.ts';
import * as moveList from './moves.ts';
import * as pileStore from './piles.ts';

// How the best-first search orders its moves. Most are never taken, so each is priced from a few fitted tables, by
// what can be seen without playing it.

const { oneIfAny } = boards;
const { slots, removed, FIRST_CELL, FIRST_HOME, ROOM_SLOT, USUAL_CHANGES } = boards.board;
const { CELL_ROOM, FOUNDATION, lowCardBit, MOST_RUNS, ROOM } = pileStore;
const { below, lowCards, offers, run, runs, takes, top, underRun } = pileStore.piles;
const { listedMoves: moves, listing } = moveList;
const { heads } = listing;

/** Onto a card, to an empty column, to a cell or home; each from a column and then from a cell. */
const KINDS = 8;
const ROOMS = 2 * (MAX_CELLS + 1);

/** What each table tells moves apart by, and in how many ways. The first name is the highest digit of the index. */
export const PRICE_TABLES = [
  { kind: KINDS, lastKind: KINDS, lastAutoPlayed: 2, coversLastTarget: 2, coversLastSource: 2, digsOn: 2 },
  { kind: KINDS, nextTakes: 2, nextBuilds: 2, takesAny: 2, takesFromCell: 2, builds: 2, goesHome: 2, splits: 2 },
  { kind: KINDS, rank: KING, isRun: 2, couldBuild: 2, offersTake: 2, coversTaker: 2, buriesLower: 2, buriesNeeded: 2 },
  { kind: KINDS, room: ROOMS, runsLeft: MOST_RUNS + 1, neededDepth: 4 },
] as const;

const TABLE_SIZES = PRICE_TABLES.map((table) => Object.values(table).reduce((size: number, ways) => size * ways, 1));
const UNCOVERED = TABLE_SIZES[0];
const LANDING = UNCOVERED + TABLE_SIZES[1];
const DIGGING = LANDING + TABLE_SIZES[2];
export const PRICES = DIGGING + TABLE_SIZES[3];

/** By the two slots of a packed move, and then the same where the target holds a card. */
const KIND = Uint8Array.from({ length: 512 }, (_, index) => {
  const to = (index >> 4) & 15;
  const target = to >= FIRST_HOME ? 3 : to >= FIRST_CELL ? 2 : index >> 8 ? 0 : 1;
  return 2 * target + ((index & 15) >= FIRST_CELL ? 1 : 0);
});
/** The free cells, and whether there is an empty column. */
const ROOM_KIND = Uint8Array.from(
  { length: ROOMS * CELL_ROOM },
  (_, room) => 2 * Math.floor(room / CELL_ROOM) + oneIfAny(room % CELL_ROOM),
);
/** By rank, the `lowCardBit` of every lower card. */
const LOWER = Int32Array.from({ length: KING }, (_, rank) => (rank < 8 ? (1 << (4 * rank)) - 1 : -1));

const prices = new Int16Array(PRICES);
const costs = new Int32Array(moves.length);
/** For the fitter: the price that each move took from each table. */
const pricesTaken = new Uint16Array(PRICE_TABLES.length * moves.length);
export const pricing = { costs, pricesTaken, isNoted: false, from: new Int16Array(0) as Int16Array };

export function usePrices(table: Int16Array): void {
  if (table !== pricing.from) prices.set(table);
  pricing.from = table;
}

/** Writes the `costs` of the `count` moves that `listMoves` has just listed. `last` led here, with this many changes. */
export function priceMoves(count: number, last: PackedMove, changes: number): void {
  let needed = 0;
  let inCells = 0;
  let offered = 0;
  for (let slot = 0; slot < 4; slot++) {
    needed |= lowCardBit(slots[FIRST_HOME + slot] - FOUNDATION);
    inCells |= offers[slots[FIRST_CELL + slot]];
    offered |= offers[slots[slot]] | offers[slots[4 + slot]];
  }
  const movable = inCells | offered;
  const { wanted } = listing;
  const room = ROOM_KIND[slots[ROOM_SLOT] - ROOM];
  // How a move follows the last, looked up by its slots: one bit for each source, and two for each target.
  const bySource = 1 << (last & 15);
  const byTarget = (1 << (2 * (last & 15))) | (2 << (2 * ((last >> 4) & 15)));
  const lastKind = changes === 0 ? 0 : KIND[(last & 255) | (oneIfAny(removed[1]) << 8)];
  const before = (lastKind << 4) | (changes > USUAL_CHANGES ? 8 : 0);

  for (let index = 0; index < count; index++) {
    const move = moves[index];
    const to = (move >> 4) & 15;
    const source = slots[move & 15];
    const target = slots[to];
    const head = heads[index];
    const rest = below[head];
    const next = underRun[rest];
    const rank = top[head] >> 2;
    const kind = KIND[(move & 255) | (oneIfAny(target) << 8)];

    const sequel = (kind << 7) | before | ((bySource >> (move & 15)) & 1) | (((byTarget >> (2 * to)) & 3) << 1);
    const uncovered =
      (kind << 7) |
      (oneIfAny(takes[next] & movable) << 6) |
      (oneIfAny(offers[next] & wanted) << 5) |
      (oneIfAny(takes[rest] & offered) << 4) |
      (oneIfAny(takes[rest] & inCells) << 3) |
      (oneIfAny(offers[rest] & wanted) << 2) |
      (((((slots[FIRST_HOME + (top[rest] & 3)] - FOUNDATION) ^ top[rest]) - 1) >>> 31) << 1) |
      oneIfAny(run[head] - 1);
    const landing =
      ((kind * KING + rank) << 6) |
      (oneIfAny(head ^ source) << 5) |
      (oneIfAny(offers[source] & wanted) << 4) |
      (oneIfAny(takes[source] & movable) << 3) |
      (oneIfAny(takes[target] & inCells) << 2) |
      (oneIfAny(lowCards[target] & LOWER[rank]) << 1) |
      oneIfAny(lowCards[target] & needed);
    const depth =
      oneIfAny(lowCards[rest] & needed) +
      oneIfAny(lowCards[next] & needed) +
      oneIfAny(lowCards[underRun[next]] & needed);
    const digging = (((kind * ROOMS + room) * (MOST_RUNS + 1) + runs[rest]) << 2) | depth;

    costs[index] =
      prices[sequel] + prices[UNCOVERED + uncovered] + prices[LANDING + landing] + prices[DIGGING + digging];
    if (!pricing.isNoted) continue;
    pricesTaken[4 * index] = sequel;
    pricesTaken[4 * index + 1] = UNCOVERED + uncovered;
    pricesTaken[4 * index + 2] = LANDING + landing;
    pricesTaken[4 * index + 3] = DIGGING + digging;
  }
}
