// Finished games of every kind, and a player's own data.
export { HISTORY } from './feature.ts';
export { fileGamesOf } from './filing.ts';
export {
  type HistoryEntry,
  type HistoryPage,
  type HistoryWish,
  historyOf,
  pastGame,
  RESULTS,
} from './list.ts';
export { type Times, timesOf, trendOf } from './progress.ts';
