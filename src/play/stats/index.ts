// A player's statistics, across all kinds of game.
export { type Stats, statsOf, type Tally } from './stats.ts';
