import type { Move } from '../rules/move.ts';
import { CELLS, COLUMNS, HOME } from '../rules/place.ts';
import * as boards from './board.ts';
import * as pileStore from './piles.ts';

const { oneIfAny } = boards;
const { slots, game, FIRST_CELL, FIRST_HOME, ROOM_SLOT } = boards.board;
const { CELL_ROOM, EMPTY, FOUNDATION, ROOM } = pileStore;
const { top, splittable, offers, takes } = pileStore.piles;

/** Source slot, destination slot and count, four bits each from the lowest. */
export type PackedMove = number;
export const MOVE_BITS = 12;
export const MOVE_MASK = (1 << MOVE_BITS) - 1;

const SOURCES = [...COLUMNS, ...CELLS];
const MAX_MOVES = 256;

const moves = new Uint16Array(MAX_MOVES);
export const listedMoves = moves;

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

/**
 * Lists every legal move on the board in `listedMoves`, and returns how many. Proofs rest on this: it leaves out only
 * moves that merely reorder columns or cells, and offers one empty column and one empty cell for all.
 */
export function listMoves(): number {
  const room = slots[ROOM_SLOT] - ROOM;
  const freeCells = (room / CELL_ROOM) | 0;
  const freeColumns = room - CELL_ROOM * freeCells;
  const capacity = (freeCells + 1) << freeColumns;
  let wanted = 0;
  for (let slot = 0; slot < FIRST_CELL; slot++) wanted |= takes[slots[slot]];

  let listed = 0;
  let builders = 0;
  for (let from = 0; from < FIRST_HOME; from++) {
    const pile = slots[from];
    const home = FIRST_HOME + (top[pile] & 3);
    moves[listed] = pack(from, home, 1);
    listed += 1 - oneIfAny(slots[home] ^ (FOUNDATION + top[pile]));
    builders |= oneIfAny(offers[pile] & wanted) << from;
  }
  for (; builders !== 0; builders &= builders - 1) listed = listBuilds(lowestBit(builders), capacity, listed);
  if (freeColumns > 0) listed = listColumnFills(capacity >> 1, listed);
  return freeCells > 0 ? listCellFills(listed) : listed;
}

function listBuilds(from: number, capacity: number, listedBefore: number): number {
  const card = top[slots[from]];
  const offered = offers[slots[from]];
  let takers = 0;
  for (let to = 0; to < FIRST_CELL; to++) takers |= oneIfAny(takes[slots[to]] & offered) << to;
  let listed = listedBefore;
  for (; takers !== 0; takers &= takers - 1) {
    const to = lowestBit(takers);
    const parent = top[slots[to]];
    const count = (parent >> 2) - (card >> 2);
    if (count <= capacity && (!game.baker || (parent & 3) === (card & 3))) moves[listed++] = pack(from, to, count);
  }
  return listed;
}

function listColumnFills(capacity: number, listedBefore: number): number {
  const to = firstEmpty(0);
  let listed = listedBefore;
  for (let from = 0; from < FIRST_HOME; from++) {
    const longest = Math.min(capacity, splittable[slots[from]]);
    for (let count = 1; count <= longest; count++) moves[listed++] = pack(from, to, count);
  }
  return listed;
}

function listCellFills(listedBefore: number): number {
  const to = firstEmpty(FIRST_CELL);
  let listed = listedBefore;
  for (let from = 0; from < FIRST_CELL; from++) {
    moves[listed] = pack(from, to, 1);
    listed += oneIfAny(slots[from]);
  }
  return listed;
}
