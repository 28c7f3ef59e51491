// Who a player is: settings, language, names, sessions, hiding and forgetting.
export {
  followPresence,
  hasActivityOpenedIn,
  hasReachedActivity,
  isInActivity,
  type Presence,
  type SignInResult,
} from './activities.ts';
export { checkForReturn, checkForReturns, hasLeft, learnMembership, notePresent } from './departures.ts';
export { PLAYER } from './feature.ts';
export {
  ERASED_A_SLICE,
  eraseRecords,
  eraseRows,
  type Forgotten,
  PLAYER_POST,
  playerSubject,
  rememberPlayerPost,
} from './forget.ts';
export {
  type ForgottenList,
  forgetAgain,
  forgottenIn,
  forgottenSince,
  readForgottenList,
  wasForgotten,
} from './forgotten.ts';
export {
  EXCLUDED,
  type Exclusion,
  everyoneHidden,
  HIDDEN,
  type HiddenPlayers,
  hiddenPlayers,
  isExcluded,
  isHidden,
  isShown,
  type Moderating,
  mayRuleOn,
  refuseOwnCase,
} from './hidden.ts';
export { type Ladder, type LadderPage, ladderPage, markLaddersNaming, type Rung } from './ladder.ts';
export { AUTO, languageSetting, playerWords, publicWords, serverWords } from './language.ts';
export { addMark, dropMarksBefore, hasMark, type Mark, takeMark } from './marks.ts';
export { checksDue, type Member, MOST_CHECKS_WAITING, needsCheck, wantChecked } from './member-checks.ts';
export { type Named, nameOf, noteName, tidyName } from './names.ts';
export {
  changePreferences,
  ensurePlayer,
  isPlayer,
  loadPlayer,
  practiceGameId,
  preferencesOf,
  setCurrentGame,
  setPracticeGame,
} from './players.ts';
export { forgetServer, joinServer, noteServers } from './servers.ts';
export {
  actorWith,
  askedGameId,
  askForGame,
  LINK_MS,
  redeemLink,
  renewSession,
  type Session,
  sessionOf,
  shareChannelOf,
  startActivitySession,
  venuesWithSessions,
} from './sessions.ts';
export { bySetting, type Preferences, SETTINGS, TABLE_SETTINGS, type TablePreferences } from './settings.ts';
export { oweWipe, wipeFromDisk } from './wipe.ts';
