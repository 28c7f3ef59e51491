// Hints, reviews and replays, and the record of who has had them.
export { HELP } from './feature.ts';
export { canGoBack, type Hint, type KnownTurn } from './hints.ts';
export { carryHelpOver, helpCost, recordHelp } from './record.ts';
export { animateLine, type Replay, type SolversLine, type Whose } from './replay.ts';
export { type LineReview, markHelped, reviewGame } from './review.ts';
export { sameDealAs } from './same-deal.ts';
