import { KING } from '../rules/card.ts';
import type { Move } from '../rules/move.ts';
import { CELLS, COLUMNS, HOME } from '../rules/place.ts';
import * as boards from './board.ts';
import type { Pile } from './piles.ts';
import * as pileStore from './piles.ts';

const { headOf, oneIfAny, slotBitOf } = boards;
const { slots, game, FIRST_CELL, FIRST_HOME, ROOM_SLOT } = boards.board;
const { CELL_ROOM, EMPTY, FOUNDATION, ROOM } = pileStore;
const { top, run, splittable, offers, takes } = pileStore.piles;

/** Source slot, destination slot and count, four bits each from the lowest. */
export type PackedMove = number;
export const MOVE_BITS = 12;
export const MOVE_MASK = (1 << MOVE_BITS) - 1;

const SOURCES = [...COLUMNS, ...CELLS];
const MAX_MOVES = 256;

const moves = new Uint16Array(MAX_MOVES);
export const listedMoves = moves;

/** For each listed move, the pile whose top card leads it. Most moves are judged from that, unplayed. */
const heads = new Uint16Array(MAX_MOVES);
/** `wanted` has the `kindBit` of every card that some column takes. */
export const listing = { heads, wanted: 0 };

function pack(from: number, to: number, count: number): PackedMove {
  return from | (to << 4) | (count << 8);
}

export function unpackMove(move: PackedMove): Move {
  const to = (move >> 4) & 15;
  return { from: SOURCES[move & 15], to: to < FIRST_HOME ? SOURCES[to] : HOME, count: move >> 8 };
}

/** For a move that is legal on the board. */
export function packMove({ from, to, count }: Move): PackedMove {
  const source = SOURCES.indexOf(from);
  return pack(source, to === HOME ? FIRST_HOME + (top[slots[source]] & 3) : SOURCES.indexOf(to), count);
}

function firstEmpty(start: number): number {
  let slot = start;
  while (slots[slot] !== EMPTY) slot++;
  return slot;
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function list(index: number, move: PackedMove, head: Pile): void {
  moves[index] = move;
  heads[index] = head;
}

/**
 * Lists every legal move on the board in `listedMoves`, and returns how many. Proofs rest on this: it leaves out only
 * moves that merely reorder columns or cells, and offers one empty column and one empty cell for all.
 *
 * Without `splitsRuns` it proves nothing, as it parks no part of a run that could stay together. Those are over a
 * third of all moves, and under one in a thousand of those in a short line.
 */
export function listMoves(splitsRuns = true): number {
  const room = slots[ROOM_SLOT] - ROOM;
  const freeCells = (room / CELL_ROOM) | 0;
  const freeColumns = room - CELL_ROOM * freeCells;
  const capacity = (freeCells + 1) << freeColumns;
  let listed = listBuilds(capacity, listHomeMoves());
  if (freeColumns > 0) listed = listColumnFills(capacity >> 1, splitsRuns, listed);
  return freeCells > 0 ? listCellFills(splitsRuns, listed) : listed;
}

function listHomeMoves(): number {
  let sources = 0;
  for (let home = FIRST_HOME; home < ROOM_SLOT; home++) sources |= slotBitOf(slots[home] - FOUNDATION);
  let listed = 0;
  for (; sources !== 0; sources &= sources - 1) {
    const from = lowestBit(sources);
    list(listed++, pack(from, FIRST_HOME + (top[slots[from]] & 3), 1), slots[from]);
  }
  return listed;
}

/** One bit for each column that ends in a card on which one of these kinds goes. */
function takersOf(kinds: number): number {
  let takers = 0;
  for (let left = kinds; left !== 0; left &= left - 1) {
    const kind = lowestBit(left);
    // The cards one rank higher start here. The red ones are suits 1 and 2, and the black ones 0 and 3.
    const parent = 4 * (kind >> 1) + ((kind & 1) ^ (game.baker ? 0 : 1));
    takers |= slotBitOf(parent) | slotBitOf(parent ^ 3);
  }
  return takers & ((1 << FIRST_CELL) - 1);
}

function listBuilds(capacity: number, listedBefore: number): number {
  let wanted = 0;
  for (let slot = 0; slot < FIRST_CELL; slot++) wanted |= takes[slots[slot]];
  listing.wanted = wanted;
  let sources = 0;
  for (let from = 0; from < FIRST_HOME; from++) sources |= oneIfAny(offers[slots[from]] & wanted) << from;

  let listed = listedBefore;
  for (; sources !== 0; sources &= sources - 1) {
    const from = lowestBit(sources);
    const card = top[slots[from]];
    for (let takers = takersOf(offers[slots[from]] & wanted); takers !== 0; takers &= takers - 1) {
      const to = lowestBit(takers);
      const parent = top[slots[to]];
      const count = (parent >> 2) - (card >> 2);
      if (count > capacity || (game.baker && (parent & 3) !== (card & 3))) continue;
      list(listed++, pack(from, to, count), headOf(from, count));
    }
  }
  return listed;
}

function listColumnFills(capacity: number, splitsRuns: boolean, listedBefore: number): number {
  const to = firstEmpty(0);
  let listed = listedBefore;
  for (let from = 0; from < FIRST_HOME; from++) {
    const longest = Math.min(capacity, splittable[slots[from]]);
    for (let count = splitsRuns ? 1 : Math.max(1, run[slots[from]]); count <= longest; count++) {
      list(listed++, pack(from, to, count), headOf(from, count));
    }
  }
  return listed;
}

function listCellFills(splitsRuns: boolean, listedBefore: number): number {
  const to = firstEmpty(FIRST_CELL);
  const tooLong = splitsRuns ? KING + 1 : 2;
  let listed = listedBefore;
  for (let from = 0; from < FIRST_CELL; from++) {
    const pile = slots[from];
    // An entry that is not counted is written over by the next, which is faster than a branch.
    list(listed, pack(from, to, 1), pile);
    listed += oneIfAny(pile) & ((run[pile] - tooLong) >>> 31);
  }
  return listed;
}
