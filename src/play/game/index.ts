// A game of any kind: its moves, its history and its view.
export {
  createGame,
  existingGame,
  gameOf,
  holdGame,
  liveGame,
  NoGame,
  NotYourGame,
  type OnGame,
  Outdated,
  openGame,
  outdated,
  ownGame,
  resume,
  seenGame,
  turnTo,
} from './access.ts';
export { type Deal, dealOrNull, findDealAmong, findNumberedDeal, freshShuffle, loadDeal, saveDeal } from './deals.ts';
export { commit, commitPosition, rewound, tapMeanings } from './edit.ts';
export { GAME } from './feature.ts';
export {
  findGame,
  type Game,
  type GameRef,
  isBetterWin,
  isFinished,
  isGameWon,
  type LineRef,
  playedOut,
  replay,
} from './game.ts';
export type { Actions, GameView, Notice, Offer, Outcome, Started } from './game-view.ts';
export { keptLine } from './kept-line.ts';
export {
  type Bulk,
  type ContestRecord,
  type GameResult,
  holderOf,
  type Kind,
  type KindHistory,
  kindOf,
  kindsThat,
  lineToStudy,
  refuseUnlessAllowed,
  type Slot,
  secretsOf,
  slotsOf,
  takesResults,
} from './kind.ts';
export { firstMoves, type LineKey, lineKeyOf, startsWithLine } from './line-key.ts';
export { gamesOnOffer, type ListedGame, unopenedGames } from './list.ts';
export { offer, READY, rankAtStake, whyNotShare, winToShare } from './offers.ts';
export {
  currentLine,
  currentRuleset,
  exportCurrentGame,
  findLatestView,
  findView,
  isLastOpened,
  lastPlayedGame,
  suggestionsFor,
} from './queries.ts';
export { findSavedGame, type NewGame, type SavedGame, updateGame, type Win } from './saved-games.ts';
export { labelOf, withoutWords } from './suggest.ts';
export { type DealCount, dealCounts, lessUndecided } from './tallies.ts';
export { outcomeOf, showing, showingWith, versionOf, viewOf, winOnBoard } from './view.ts';
