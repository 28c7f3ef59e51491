// Games that a player deals or imports for themselves.
export { type DealWish, Unwinnable } from './choose-deal.ts';
export { refillDeals } from './deal-pool.ts';
export { PRACTICE } from './feature.ts';
export type { ImportedGame } from './import.ts';
export { PRACTICE_KIND, pastContestKind, practiceOffers } from './kinds.ts';
export { playAgain, takeUp } from './practice.ts';
export { RUN_LADDER, type Run, RunAtStake, runOf } from './runs.ts';
export { GAMES_KEPT, setAsideGameIds } from './unfinished.ts';
