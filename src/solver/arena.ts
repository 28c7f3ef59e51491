import type { Move } from '../rules/move.ts';
import { board, recountBoard } from './board.ts';
import { type PackedMove, unpackMove } from './moves.ts';

// The memory that searches take turns to use. It never grows, and the system hands over a page only once it is written.

/** A stored board, by its place in the arena. A search's first state is 0. */
export type State = number;

/** A state and a packed move must fit in 32 bits together. */
export const MAX_STATES = 1 << 20;
export const MAX_TABLE_SIZE = 1 << 21;

const { slots, FIRST_CELL, FIRST_HOME, ROOM_SLOT: STORED_SLOTS } = board;
const WORDS = STORED_SLOTS / 2;

const stored = new Uint16Array(MAX_STATES * STORED_SLOTS);
/** The same memory two slots at a time, for copying. */
const storedWords = new Int32Array(stored.buffer);
const boardWords = new Int32Array(slots.buffer, 0, WORDS);
const parents = new Int32Array(MAX_STATES);
const lastMoves = new Uint16Array(MAX_STATES);
const depths = new Uint16Array(MAX_STATES);
/** Each search lays these two out as it likes. */
const scratch = new Int32Array(5 * MAX_STATES);
const table = new Int32Array(MAX_TABLE_SIZE);

export const arena = { parents, lastMoves, depths, scratch, table };

/** Stores the board as the state that `move` leads to from `parent`. */
export function store(state: State, parent: State, move: PackedMove): void {
  for (let word = 0; word < WORDS; word++) storedWords[state * WORDS + word] = boardWords[word];
  parents[state] = parent;
  lastMoves[state] = move;
  depths[state] = state === 0 ? 0 : depths[parent] + 1;
}

export function restore(state: State): void {
  for (let word = 0; word < WORDS; word++) boardWords[word] = storedWords[state * WORDS + word];
  recountBoard(state === 0);
}

/** Whether the state is exactly the board, but for the order of columns and cells. */
export function matchesBoard(state: State): boolean {
  const base = state * STORED_SLOTS;
  // The same columns and foundations leave the same cards for the cells.
  for (let slot = FIRST_HOME; slot < STORED_SLOTS; slot++) if (stored[base + slot] !== slots[slot]) return false;
  for (let slot = 0; slot < FIRST_CELL; slot++) {
    const ours = slots[slot];
    const theirs = stored[base + slot];
    if (ours !== theirs && !(hasColumn(stored, base, ours) && hasColumn(slots, 0, theirs))) return false;
  }
  return true;
}

function hasColumn(source: Uint16Array, base: number, pile: number): boolean {
  for (let slot = 0; slot < FIRST_CELL; slot++) if (source[base + slot] === pile) return true;
  return false;
}

/** Empties a table with at least `entries` places, or as many as there are, and returns its index mask. */
export function clearTable(entries: number): number {
  const size = Math.min(MAX_TABLE_SIZE, 1 << (32 - Math.clz32(entries)));
  table.fill(0, 0, size);
  return size - 1;
}

export function lineTo(end: State): Move[] {
  const line: Move[] = [];
  for (let state = end; state !== 0; state = parents[state]) line.push(unpackMove(lastMoves[state]));
  return line.reverse();
}
