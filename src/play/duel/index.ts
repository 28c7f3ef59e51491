// Duels: two players on one deal, each when they like.
export { type Duel, isOpen, type Seat } from './duels.ts';
export { currentDuel } from './ending.ts';
export { DUEL } from './feature.ts';
export { DuelIsOpen, type Invitation, rematchOf } from './inviting.ts';
export {
  DUEL_POST,
  DUEL_RESULT_POST,
  duelSubject,
  duelsOwingResults,
  owedResult,
  setIntent,
  settleResult,
} from './posts.ts';
export { type DuelReport, duelReport, type ReportedPlayer } from './report.ts';
