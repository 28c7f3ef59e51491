// Games that a player deals or imports for themselves.
export { type DealWish, Unwinnable } from './choose-deal.ts';
export { refillDeals } from './deal-pool.ts';
export { PRACTICE } from './feature.ts';
export type { ImportedGame } from './import.ts';
export { PRACTICE_KIND, practiceOffers } from './kinds.ts';
export { takeUp } from './practice.ts';
export { GAMES_KEPT, setAsideGameIds } from './unfinished.ts';
