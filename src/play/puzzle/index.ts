// Rated puzzles.
export { PUZZLE } from './feature.ts';
export type { PuzzleView } from './progress.ts';
export { countDaySolvers } from './puzzles.ts';
export {
  PUZZLERS_SUBJECT,
  type PuzzleStanding,
  type PuzzleStandings,
  type PuzzleStats,
  puzzleStandings,
  puzzleStats,
  ratingText,
} from './standings.ts';
export { proveUnproved, refillPuzzles } from './stock.ts';
export { offersPuzzle } from './study.ts';
