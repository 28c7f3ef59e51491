import type { Position } from '../rules/position.ts';
import { arena } from './arena.ts';
import { beamSearch } from './beam.ts';
import { net } from './net.ts';
import { scramble } from './piles.ts';
import type { Rating } from './verdict.ts';
import { fittedTable } from './weights.ts';

const EASY_SHARE = 0.3;
const HARD_SHARE = 0.25;

interface Player {
  /** How many lines the player keeps in mind. */
  readonly width: number;
  readonly cellsTaken: number;
  readonly games: number;
  /** Hardness for each game lost. */
  readonly points: number;
}

/** Careless players show how many traps a deal has, and players short of cells how little slack. */
const PLAYERS: readonly Player[] = [
  { width: 1, cellsTaken: 0, games: 24, points: 2 },
  { width: 4, cellsTaken: 0, games: 4, points: 5 },
  { width: 4, cellsTaken: 1, games: 4, points: 6 },
  { width: 4, cellsTaken: 2, games: 4, points: 5 },
  { width: 32, cellsTaken: 2, games: 2, points: 14 },
  { width: 32, cellsTaken: 3, games: 2, points: 24 },
];
/** They all misjudge positions by up to this much. */
const NOISE = net.ONE_MOVE;

/** Long deals feel hard too. A narrow beam measures them, so that the rating is the same at any effort. */
const LENGTH_WIDTH = 32;
const POINTS_A_MOVE = 2;
const LONGEST = 55;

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

function pointsLost(position: Position, weights: Int16Array, { width, cellsTaken, games, points }: Player): number {
  const cramped = withoutCells(position, cellsTaken);
  let lost = 0;
  for (let game = 1; game <= games; game++) {
    const noise = { size: NOISE, seed: scramble(game) };
    if (beamSearch(cramped, { weights, width, noise, hasSameColumns: true }) === null) lost++;
  }
  return lost * points;
}

/** How easily a person goes wrong, in points. */
export function hardness(position: Position): number {
  const weights = fittedTable('net-freecell');
  const win = beamSearch(position, { weights, width: LENGTH_WIDTH });
  const length = win === null ? LONGEST : Math.min(LONGEST, arena.depths[win]);
  return PLAYERS.reduce((sum, player) => sum + pointsLost(position, weights, player), POINTS_A_MOVE * length);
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
