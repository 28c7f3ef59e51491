// Rated puzzles.
export { PUZZLE } from './feature.ts';
export { findWinningLines, proveUnproved, refillPuzzles } from './pool.ts';
export type { PuzzleView } from './progress.ts';
export { countDaySolvers } from './puzzles.ts';
export {
  PUZZLE_LADDER,
  type PuzzleStats,
  puzzleStats,
  ratingText,
} from './standings.ts';
export { offersPuzzle } from './study.ts';
