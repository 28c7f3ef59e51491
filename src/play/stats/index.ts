// A player's statistics, across all kinds of game.
export { readSummary, type Summary } from './summary.ts';
