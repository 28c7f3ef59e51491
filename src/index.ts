// The package's entry: the rules and the solver, for other programs. See docs/library.md.
export { formatBoard } from './notation/format-board.ts';
export { readBoard } from './notation/read-board.ts';
export { readMoves } from './notation/read-moves.ts';
export { type Card, cardLabel, cardName, cardOf, formatCard, rankOf, type Suit, suitOf } from './rules/card.ts';
export {
  canBeDealt,
  dealNumberOf,
  isDealNumber,
  LAST_DEAL,
  LAST_LARGE_DEAL,
  numberedDeal,
  shuffledDeal,
} from './rules/deal.ts';
export { describeMove } from './rules/describe.ts';
export { endOf, formatLine, playLine, winsFrom } from './rules/line.ts';
export { isDeadEnd, legalMoves, type Move, type MoveRequest } from './rules/move.ts';
export { formatMove } from './rules/notation.ts';
export { type Difficulty, starsFor } from './rules/par.ts';
export type { Cell, Column, Place, Source } from './rules/place.ts';
export { isWon, type Position } from './rules/position.ts';
export { type Failure, type Result, unwrap } from './rules/result.ts';
export { type Ruleset, STANDARD, type Variant } from './rules/ruleset.ts';
export { playMove, type Step } from './rules/step.ts';
export { analyse } from './solver/analyse.ts';
export { hint } from './solver/hint.ts';
export { review } from './solver/review.ts';
export type { Analysis, Effort, LineReview, Rating, Verdict } from './solver/verdict.ts';
