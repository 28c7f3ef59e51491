// Hints, reviews and replays, and the record of who has had them.
export type { IdeaVerdict } from './after-review.ts';
export { HELP } from './feature.ts';
export { canGoBack, type Hint, type KnownTurn } from './hints.ts';
export { carryHelpOver, helpCost, recordHelp } from './record.ts';
export { animateLine, type Replay, type SolversLine, type Whose } from './replay.ts';
export { type Agreed, type LineReview, type Mistake, markHelped, reviewGame, type Study } from './review.ts';
export { betterSteps, lostByIn } from './reviewed-lines.ts';
export { sameDealAs } from './same-deal.ts';
