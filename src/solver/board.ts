import { SUITS } from '../rules/card.ts';
import type { Position } from '../rules/position.ts';
import * as pileStore from './piles.ts';

// The one position that a search is looking at, with the rules of `src/rules` restated on piles for speed.
// A move is played in place and taken back, and the few slots that it changed are all that need hashing or scoring.

const { built, CELL_CARD, CELL_ROOM, dealtColumn, EMPTY, FOUNDATION, foundationPile, resetPiles, ROOM } = pileStore;
const { top, below } = pileStore.piles;

/** The slots are eight columns, four cells, four foundations and the room. */
const FIRST_CELL = 8;
const FIRST_HOME = 12;
/** It follows from the slots before it, so stored states leave it out. */
const ROOM_SLOT = 16;
const SLOTS = 17;
/** Every move changes its source, its target and the room, and they are logged in that order. */
const USUAL_CHANGES = 3;
/** Those, two for each card that follows home, and the room again. */
const MAX_CHANGES = 128;
const ROOM_WHEN_EMPTY = Uint8Array.from({ length: ROOM_SLOT }, (_, slot) => (slot < FIRST_CELL ? 1 : CELL_ROOM));

const slots = new Uint16Array(SLOTS);
/** What the last move did: `slots[changed[i]]` went from `removed[i]` to `added[i]`. */
const changed = new Uint8Array(MAX_CHANGES);
const removed = new Uint16Array(MAX_CHANGES);
const added = new Uint16Array(MAX_CHANGES);
/** The slot in which each card was last seen on top. It is right whenever the card is on top, and stale otherwise. */
const lastSeen = new Uint8Array(64);
/** The columns of the last position that was set up. */
const dealt = new Uint16Array(FIRST_CELL);
const game = { cellsEnd: FIRST_HOME, baker: false, wonRoom: 0, autoPlayDue: false };

export const board = { slots, removed, added, game, FIRST_CELL, FIRST_HOME, ROOM_SLOT, SLOTS, USUAL_CHANGES };

/** 0 for 0, and otherwise 1. Hot loops add this where a branch would be guessed wrong half the time. */
export function oneIfAny(bits: number): number {
  return (bits | -bits) >>> 31;
}

export function setUp({ ruleset, columns, cells, foundations }: Position, hasSameColumns = false): void {
  if (!hasSameColumns) {
    resetPiles(ruleset);
    for (let slot = 0; slot < FIRST_CELL; slot++) dealt[slot] = dealtColumn(columns[slot]);
  }
  game.cellsEnd = FIRST_CELL + cells.length;
  game.baker = ruleset.variant === 'baker';
  game.wonRoom = ROOM + CELL_ROOM * cells.length + columns.length;
  slots.set(dealt);
  for (let slot = FIRST_CELL; slot < FIRST_HOME; slot++) {
    const card = cells[slot - FIRST_CELL] ?? null;
    slots[slot] = card === null ? EMPTY : CELL_CARD + card;
  }
  for (const suit of SUITS) slots[FIRST_HOME + suit] = foundationPile(foundations[suit], suit);
  recountBoard(true);
}

/** Call after filling the slots. Only the start of a search can hold cards that auto-play would take. */
export function recountBoard(isStart: boolean): void {
  let room = ROOM;
  for (let slot = 0; slot < game.cellsEnd; slot++) {
    const pile = slots[slot];
    room += roomOf(slot, pile);
    lastSeen[top[pile]] = slot;
  }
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

/** What the last move, which made this many changes, added to that sum. */
export function totalChange(values: Int32Array, changes: number): number {
  let sum = 0;
  for (let index = 0; index < changes; index++) sum = (sum + values[added[index]] - values[removed[index]]) | 0;
  return sum;
}

/** The room that a slot adds to the board while it holds this pile. */
function roomOf(slot: number, pile: number): number {
  return ROOM_WHEN_EMPTY[slot] & ((pile - 1) >> 31);
}

/** One bit for the column or cell that has this card on top, or none. */
export function slotBitOf(card: number): number {
  const slot = lastSeen[card];
  return (((top[slots[slot]] ^ card) - 1) >>> 31) << slot;
}

/** For a card that its foundation needs next. */
function isSafeAtHome(card: number): boolean {
  if (card < 8 || game.baker) return true;
  // Flipping either bit of a suit changes its colour.
  const suit = card & 3;
  const sameHeight = FOUNDATION + card - suit;
  return slots[FIRST_HOME + (suit ^ 1)] >= sameHeight && slots[FIRST_HOME + (suit ^ 2)] >= sameHeight;
}

function goesHomeByItself(card: number): boolean {
  return slots[FIRST_HOME + (card & 3)] === FOUNDATION + card && isSafeAtHome(card);
}

/** The pile whose top card leads a move. */
export function headOf(from: number, count: number): number {
  let head = slots[from];
  for (let left = count; left > 1; left--) head = below[head];
  return head;
}

/** The column that the top cards of `source` make on `target`. */
function joined(target: number, source: number, count: number): number {
  return built(count === 1 ? target : joined(target, below[source], count - 1), top[source]);
}

/** What a move makes of its target. */
export function landing(from: number, to: number, count: number): number {
  const source = slots[from];
  if (to < FIRST_CELL) return count === 1 ? built(slots[to], top[source]) : joined(slots[to], source, count);
  return to < FIRST_HOME ? CELL_CARD + top[source] : slots[to] + 4;
}

export function roomAfter(from: number, to: number, rest: number): number {
  return slots[ROOM_SLOT] + roomOf(from, rest) - roomOf(to, slots[to]);
}

/** When this is false, a move that leaves `rest` behind is sure to send nothing else home. */
export function mayAutoPlay(to: number, rest: number): boolean {
  return to >= FIRST_HOME || game.autoPlayDue || goesHomeByItself(top[rest]);
}

function put(change: number, slot: number, pile: number): void {
  changed[change] = slot;
  removed[change] = slots[slot];
  added[change] = pile;
  slots[slot] = pile;
  lastSeen[top[pile]] = slot;
}

/** Plays a packed move and its auto-play, and returns how many changes it made. */
export function play(move: number): number {
  const from = move & 15;
  const to = (move >> 4) & 15;
  const rest = below[headOf(from, move >> 8)];
  put(2, ROOM_SLOT, roomAfter(from, to, rest));
  put(1, to, landing(from, to, move >> 8));
  put(0, from, rest);
  return mayAutoPlay(to, rest) ? autoPlay() : USUAL_CHANGES;
}

function autoPlay(): number {
  let changes = USUAL_CHANGES;
  let room = slots[ROOM_SLOT];
  // Round the suits, until none of the four has a card to send.
  for (let suit = 0, idle = 0; idle < 4; suit = (suit + 1) & 3) {
    const card = slots[FIRST_HOME + suit] - FOUNDATION;
    const slot = lastSeen[card];
    const pile = slots[slot];
    idle++;
    if (top[pile] !== card || !isSafeAtHome(card)) continue;
    idle = 0;
    room += roomOf(slot, below[pile]);
    put(changes++, slot, below[pile]);
    put(changes++, FIRST_HOME + suit, FOUNDATION + card + 4);
  }
  if (room !== slots[ROOM_SLOT]) put(changes++, ROOM_SLOT, room);
  return changes;
}

export function takeBack(changes: number): void {
  for (let index = changes - 1; index >= USUAL_CHANGES; index--) slots[changed[index]] = removed[index];
  slots[changed[0]] = removed[0];
  lastSeen[top[removed[0]]] = changed[0];
  slots[changed[1]] = removed[1];
  slots[ROOM_SLOT] = removed[2];
}

/** Call in place of `takeBack` to play on from here. */
export function keepMove(): void {
  game.autoPlayDue = false;
}
