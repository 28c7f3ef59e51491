import type { Position } from '../rules/position.ts';
import { arena } from './arena.ts';
import { beamSearch } from './beam.ts';
import { net } from './net.ts';
import { scramble } from './piles.ts';
import type { Rating } from './verdict.ts';
import { fittedTable } from './weights.ts';

const EASY_SHARE = 0.3;
const HARD_SHARE = 0.25;

const PLAYOUTS = 32;
const PLAYOUT_NOISE = net.ONE_MOVE;
const CRAMPED_TRIES = 4;
const CRAMPED_WIDTH = 4;
const LENGTH_WIDTH = 32;
const LONGEST = 60;

/** The position with up to `count` of its empty cells taken away. */
function withoutCells(position: Position, count: number): Position {
  const held = position.cells.filter((card) => card !== null);
  const cells = Math.max(held.length, position.cells.length - count);
  return {
    ...position,
    ruleset: { ...position.ruleset, cells },
    cells: Array.from({ length: cells }, (_, index) => held[index] ?? null),
  };
}

/** How many of `tries` games a player loses who misjudges positions and keeps only `width` lines in mind. */
function losses(position: Position, weights: Int16Array, width: number, tries: number): number {
  let lost = 0;
  for (let attempt = 1; attempt <= tries; attempt++) {
    const noise = { size: PLAYOUT_NOISE, seed: scramble(attempt) };
    if (beamSearch(position, { weights, width, noise }) === null) lost++;
  }
  return lost;
}

/** How easily a person goes wrong: careless games lost, games lost with cells to spare taken away, and length. */
export function hardness(position: Position): number {
  const weights = fittedTable('net-freecell');
  const careless = losses(position, weights, 1, PLAYOUTS);
  let cramped = 0;
  for (const count of [0, 1, 2, 3])
    cramped += losses(withoutCells(position, count), weights, CRAMPED_WIDTH, CRAMPED_TRIES);
  const end = beamSearch(position, { weights, width: LENGTH_WIDTH });
  return 2 * careless + 6 * cramped + 2 * Math.min(LONGEST, end === null ? LONGEST : arena.depths[end]);
}

/** Places a position of the standard game among ordinary deals. It depends on nothing but the position. */
export function rate(position: Position): Rating {
  const value = hardness(position);
  const percentiles = fittedTable('rating');
  const easier = percentiles.filter((limit) => limit < value).length;
  const noHarder = percentiles.filter((limit) => limit <= value).length;
  const score = (easier + noHarder) / (2 * percentiles.length);
  return { difficulty: score < EASY_SHARE ? 'easy' : score < 1 - HARD_SHARE ? 'medium' : 'hard', score };
}
