// The daily deal, its standings and its seasons.

export { attemptToReview, DailyClosed } from './attempt.ts';
export type { BestLine } from './best-line.ts';
export { calendarOf, dayToPlay, markedDays } from './calendar.ts';
export {
  allDailyChannels,
  type ChannelSettings,
  countPausedChannels,
  type DailyChannel,
  findDailyChannel,
  noteChannelError,
  pauseChannel,
  waitingChannels,
} from './channels.ts';
export { awkwardDayEnd, ENOUGH_TIME_MS } from './day-end.ts';
export { closeOf, type Daily, dailyGameId, latestDaily } from './days.ts';
export { prepareTomorrow, today, todaysDaily } from './deal.ts';
export { DAILY } from './feature.ts';
export {
  type DailyPost,
  dropDailyPost,
  dropIntent,
  findDailyPost,
  findDayThread,
  forgetPosts,
  markSent,
  markThreadOpened,
  type PostKey,
  postsInDoubt,
  postsWantingThreads,
  pruneLedger,
  saveIntent,
  skipPost,
  type ThreadWanted,
} from './ledger.ts';
export {
  dropRoleOrder,
  fillRoleOrder,
  findMadeRole,
  findRoleOrder,
  guildsOrdering,
  markRoleAsked,
  type RoleKey,
  roleToMake,
} from './made-roles.ts';
export {
  closingPlayers,
  dailyNews,
  MOST_ROWS,
  playersToHonour,
  podiumOf,
  type TopRows,
  type Yesterday,
} from './news.ts';
export { type Outage, type Outages, RECORD_DAYS, recentOutages } from './outages.ts';
export { updatePause } from './pauses.ts';
export { isAtStake, isSpoiler, phaseWatcher } from './phase.ts';
export { pingsToEnd } from './pinged.ts';
export {
  DAILY_POST,
  dailyOfPost,
  markDailyPosts,
  periodOfPost,
  STANDINGS_POST,
  standingsSubject,
  UNKNOWN_ATTACHMENT,
} from './posts.ts';
export { isTimeToPost, localTime, postDueAt, type Schedule, scheduleOf } from './schedule.ts';
export { markHiddenScores } from './scores.ts';
export { settleBonuses } from './season/bonus.ts';
export { type CasePage, casesIn, type ResultFilter } from './season/case-list.ts';
export {
  type ChampionRole,
  championSpan,
  findChampionRole,
  orderedSpan,
} from './season/champion-role.ts';
export {
  awaitingRoleChange,
  championsOf,
  guildsWithChampions,
  type Holder,
  holdersIn,
  releaseHolder,
  roleChanges,
  saveHolder,
  serversOwedARole,
  takeForgottenOffDisk,
  unsettleHolder,
} from './season/champions.ts';
export { applyRuling, type Case } from './season/fair-play.ts';
export { isOver, type Period, storedName } from './season/periods.ts';
export {
  doubtReminders,
  findReminder,
  isReminderDue,
  markReminder,
  REMIND_BEFORE_MS,
  reminderSetting,
  remindersDue,
  saveReminderChannel,
} from './season/reminders.ts';
export { resultsCsv } from './season/results-csv.ts';
export { findRulingRecord, isRanked, isWinStruck, type ResultKey, type Ruling } from './season/rulings.ts';
export { SHARED_WIN_POST, type SharedWin, sharedWinOfPost, sharedWinSubject } from './season/shares.ts';
export { titlesOf } from './season/titles.ts';
export { daysOnShow, type Leaderboard, leaderboard, type PeriodName, type Standing, standingOf } from './standings.ts';
export { forgivenDays, type Streaks, streaksOf, uptimeCounter } from './streaks.ts';
export { type Turnout, weeksTurnout } from './turnout.ts';
