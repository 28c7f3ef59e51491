import { SUITS } from '../rules/card.ts';
import type { Move } from '../rules/move.ts';
import { CELLS, COLUMNS, HOME } from '../rules/place.ts';
import type { Position } from '../rules/position.ts';
import * as pileStore from './piles.ts';

// The one position that a search is looking at, with the rules of `src/rules` restated on piles for speed.
// A move is played in place and taken back, and the few slots that it changed are all that need hashing or scoring.

const { built, CELL_CARD, CELL_ROOM, dealtColumn, EMPTY, FOUNDATION, foundationPile, resetPiles, ROOM } = pileStore;
const { top, below, run, offers, takes, hash } = pileStore.piles;

/** Source slot, destination slot and count, four bits each. */
export type PackedMove = number;

const FIRST_CELL = 8;
const FIRST_HOME = 12;
/** Follows from the slots before it, so stored states leave it out. */
const ROOM_SLOT = 16;
const SLOTS = 17;
const SOURCES = [...COLUMNS, ...CELLS];
const MAX_MOVES = 256;
/** Two for the move, two for each card that follows it home, and the room. */
const MAX_CHANGES = 128;

const slots = new Uint16Array(SLOTS);
const moves = new Uint16Array(MAX_MOVES);
/** What the last move did, in order: `slots[changed[i]]` went from `removed[i]` to `added[i]`. */
const changed = new Uint8Array(MAX_CHANGES);
const removed = new Uint16Array(MAX_CHANGES);
const added = new Uint16Array(MAX_CHANGES);
const lifted = new Uint8Array(16);

export const board = { slots, moves, removed, added, SLOTS, STORED_SLOTS: ROOM_SLOT };

const game = { cellsEnd: FIRST_HOME, baker: false, wonRoom: 0, autoPlayDue: false };

export function setUp({ ruleset, columns, cells, foundations }: Position): void {
  resetPiles(ruleset);
  game.cellsEnd = FIRST_CELL + cells.length;
  game.baker = ruleset.variant === 'baker';
  game.wonRoom = ROOM + CELL_ROOM * cells.length + columns.length;
  for (let index = 0; index < FIRST_CELL; index++) slots[index] = dealtColumn(columns[index]);
  for (let index = 0; index < CELLS.length; index++) {
    const card = cells[index] ?? null;
    slots[FIRST_CELL + index] = card === null ? EMPTY : CELL_CARD + card;
  }
  for (const suit of SUITS) slots[FIRST_HOME + suit] = foundationPile(foundations[suit], suit);
  takeStock(true);
}

/** Call after filling the slots. Only the position that a search starts from can hold cards that auto-play would take. */
export function takeStock(isStart: boolean): void {
  let room = ROOM;
  for (let slot = 0; slot < FIRST_CELL; slot++) if (slots[slot] === EMPTY) room++;
  for (let slot = FIRST_CELL; slot < game.cellsEnd; slot++) if (slots[slot] === EMPTY) room += CELL_ROOM;
  slots[ROOM_SLOT] = room;
  game.autoPlayDue = isStart;
}

export function boardIsWon(): boolean {
  return slots[ROOM_SLOT] === game.wonRoom;
}

/** The sum of a value for each pile on the board. It does not depend on the order of columns or cells. */
export function total(values: Int32Array): number {
  let sum = 0;
  for (let slot = 0; slot < SLOTS; slot++) sum = (sum + values[slots[slot]]) | 0;
  return sum;
}

/** The board's hash after a move that made this many changes. */
export function hashAfter(before: number, changes: number): number {
  let sum = before;
  for (let index = 0; index < changes; index++) sum = (sum + hash[added[index]] - hash[removed[index]]) | 0;
  return sum;
}

function pack(from: number, to: number, count: number): PackedMove {
  return from | (to << 4) | (count << 8);
}

export function unpack(move: PackedMove): Move {
  const to = (move >> 4) & 15;
  return { from: SOURCES[move & 15], to: to < FIRST_HOME ? SOURCES[to] : HOME, count: move >> 8 };
}

/** For a move that is legal on the board. */
export function packMove({ from, to, count }: Move): PackedMove {
  const source = SOURCES.indexOf(from);
  return pack(source, to === HOME ? FIRST_HOME + (top[slots[source]] & 3) : SOURCES.indexOf(to), count);
}

function firstEmpty(start: number, end: number): number {
  for (let slot = start; slot < end; slot++) if (slots[slot] === EMPTY) return slot;
  return -1;
}

/**
 * Lists every legal move in `board.moves`, and returns how many. Proofs rest on this: it leaves out only moves that
 * merely reorder columns or cells, and offers one empty column and one empty cell for all.
 */
export function listMoves(): number {
  const room = slots[ROOM_SLOT] - ROOM;
  const freeCells = (room / CELL_ROOM) | 0;
  const freeColumns = room - CELL_ROOM * freeCells;
  const capacity = (freeCells + 1) << freeColumns;
  const emptyCell = freeCells > 0 ? firstEmpty(FIRST_CELL, FIRST_HOME) : -1;
  const emptyColumn = freeColumns > 0 ? firstEmpty(0, FIRST_CELL) : -1;
  let wanted = 0;
  for (let slot = 0; slot < FIRST_CELL; slot++) wanted |= takes[slots[slot]];

  let listed = 0;
  for (let from = 0; from < FIRST_HOME; from++) {
    const pile = slots[from];
    if (pile === EMPTY) continue;
    const card = top[pile];
    if (emptyCell >= 0 && from < FIRST_CELL) moves[listed++] = pack(from, emptyCell, 1);
    if (emptyColumn >= 0) {
      let rest = pile;
      for (let count = 1; count <= run[pile] && 2 * count <= capacity; count++) {
        rest = below[rest];
        if (rest !== EMPTY || from >= FIRST_CELL) moves[listed++] = pack(from, emptyColumn, count);
      }
    }
    if ((offers[pile] & wanted) !== 0) listed = listBuilds(from, capacity, listed);
    if (slots[FIRST_HOME + (card & 3)] === FOUNDATION + card) moves[listed++] = pack(from, FIRST_HOME + (card & 3), 1);
  }
  return listed;
}

function listBuilds(from: number, capacity: number, listedBefore: number): number {
  const card = top[slots[from]];
  const offered = offers[slots[from]];
  let listed = listedBefore;
  for (let to = 0; to < FIRST_CELL; to++) {
    if ((takes[slots[to]] & offered) === 0) continue;
    const parent = top[slots[to]];
    const count = (parent >> 2) - (card >> 2);
    if (count <= capacity && (!game.baker || (parent & 3) === (card & 3))) moves[listed++] = pack(from, to, count);
  }
  return listed;
}

function put(change: number, slot: number, pile: number): void {
  changed[change] = slot;
  removed[change] = slots[slot];
  added[change] = pile;
  slots[slot] = pile;
}

function roomOf(slot: number): number {
  return slot < FIRST_CELL ? 1 : CELL_ROOM;
}

function goesHomeByItself(card: number): boolean {
  const suit = card & 3;
  if (slots[FIRST_HOME + suit] !== FOUNDATION + card) return false;
  if (card < 8 || game.baker) return true;
  // Flipping either bit of a suit changes its colour.
  const sameHeight = FOUNDATION + card - suit;
  return slots[FIRST_HOME + (suit ^ 1)] >= sameHeight && slots[FIRST_HOME + (suit ^ 2)] >= sameHeight;
}

/** Plays a move and its auto-play, and returns how many changes it made. */
export function play(move: PackedMove): number {
  const from = move & 15;
  const to = (move >> 4) & 15;
  const count = move >> 8;
  const card = top[slots[from]];
  let rest = below[slots[from]];
  let target = slots[to];
  let room = slots[ROOM_SLOT] - (target === EMPTY ? roomOf(to) : 0);
  if (to >= FIRST_HOME) target += 4;
  else if (to >= FIRST_CELL) target = CELL_CARD + card;
  else {
    for (let index = 1; index < count; index++) {
      lifted[index] = top[rest];
      rest = below[rest];
    }
    lifted[0] = card;
    for (let index = count - 1; index >= 0; index--) target = built(target, lifted[index]);
  }
  if (rest === EMPTY) room += roomOf(from);
  put(0, from, rest);
  put(1, to, target);
  put(2, ROOM_SLOT, room);
  return to >= FIRST_HOME || game.autoPlayDue || goesHomeByItself(top[rest]) ? autoPlay(3) : 3;
}

function autoPlay(changesBefore: number): number {
  let changes = changesBefore;
  let room = slots[ROOM_SLOT];
  for (let known = 0; known < changes; ) {
    known = changes;
    for (let slot = 0; slot < FIRST_HOME; slot++) {
      const pile = slots[slot];
      const card = top[pile];
      if (!goesHomeByItself(card)) continue;
      if (below[pile] === EMPTY) room += roomOf(slot);
      put(changes++, slot, below[pile]);
      put(changes++, FIRST_HOME + (card & 3), FOUNDATION + card + 4);
    }
  }
  if (room !== slots[ROOM_SLOT]) put(changes++, ROOM_SLOT, room);
  return changes;
}

export function takeBack(changes: number): void {
  for (let index = changes - 1; index >= 0; index--) slots[changed[index]] = removed[index];
}
