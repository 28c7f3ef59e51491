import { addDays } from '../../dates/day.ts';
import { atomically } from '../../db/query.ts';
import type { Play } from '../core/context.ts';
import { countExclusionMarks, dropExclusionMark, hasExclusionMark } from '../player/hidden.ts';
import { findName } from '../player/names.ts';
import { ensurePlayer } from '../player/players.ts';
import { markChallengePosts, markDailyPosts } from '../posts/stale-posts.ts';
import { PUZZLE_PERIOD } from '../puzzle/tries.ts';
import { findDaily } from './days.ts';
import { today } from './deal.ts';
import { type DailyResult, findResult } from './results.ts';
import {
  compareScores,
  countAbove,
  excludedIn,
  findScore,
  isExcluded,
  isScoreShared,
  type Score,
  scorePage,
  setExcluded,
  type Table,
} from './score-rows.ts';
import { awardBonuses, catchUpBonuses, reopenBonuses } from './season/bonus.ts';
import { storedName } from './season/periods.ts';
import { markPostsShowing, periodsPlayed } from './season/season-rows.ts';

const PAGE_SIZE = 10;

/** The day, week or month that holds `day`, or all time. */
export interface Period {
  readonly span: 'day' | 'week' | 'month' | 'all';
  readonly day: string;
}

/** A period as it is called now, whichever day that is. */
export type PeriodName = 'today' | 'yesterday' | 'week' | 'month' | 'all';

export interface Named {
  readonly playerId: string;
  /** The display name last seen there, if one was. */
  readonly name?: string | null;
}

export interface Standing extends Score, Named {
  /** Equal results share a rank. */
  readonly rank: number;
  /** Set in a day's standings. In longer ones, `score` is the points. */
  readonly result: DailyResult | null;
  /** Someone else has the same points, so that the moves against par decide. */
  readonly isLevel?: boolean;
}

export interface Leaderboard {
  readonly period: Period;
  readonly par: number | null;
  readonly rows: readonly Standing[];
  /** From 0. */
  readonly page: number;
  readonly pages: number;
  readonly players: number;
}

function tableOf(guildId: string, period: Period): Table {
  return { guildId, period: storedName(period) };
}

function standing({ db }: Play, guildId: string, period: Period, score: Score, rank: number): Standing {
  const row = { ...score, rank, name: findName(db, guildId, score.playerId) };
  if (period.span === 'day') return { ...row, result: findResult(db, score.playerId, period.day) };
  return { ...row, result: null, isLevel: isScoreShared(db, tableOf(guildId, period), score) };
}

function rankOf({ db }: Play, table: Table, { score, overPar = 0 }: Score): number {
  return 1 + countAbove(db, table, score, overPar);
}

/** A page past the end gives the last one. */
export function leaderboard(play: Play, guildId: string, period: Period, wantedPage = 0): Leaderboard {
  catchUpBonuses(play, guildId);
  const table = tableOf(guildId, period);
  const players = countAbove(play.db, table);
  const pages = Math.max(1, Math.ceil(players / PAGE_SIZE));
  const page = Math.min(Math.max(wantedPage, 0), pages - 1);
  const scores = scorePage(play.db, table, page * PAGE_SIZE, PAGE_SIZE);
  // Only a tie at the top of the page can reach back to earlier pages.
  const topRank = scores.length === 0 ? 1 : rankOf(play, table, scores[0]);
  const rows = scores.map((score) => {
    const firstEqual = scores.findIndex((other) => compareScores(other, score) === 0);
    return standing(play, guildId, period, score, firstEqual === 0 ? topRank : 1 + page * PAGE_SIZE + firstEqual);
  });
  const par = period.span === 'day' ? (findDaily(play.db, period.day)?.deal.par ?? null) : null;
  return { period, par, rows, page, pages, players };
}

/** Null for a player who has no ranked win there, or is hidden. */
export function standingOf(play: Play, guildId: string, period: Period, playerId: string): Standing | null {
  catchUpBonuses(play, guildId);
  const table = tableOf(guildId, period);
  const score = findScore(play.db, table, playerId);
  return score && standing(play, guildId, period, score, rankOf(play, table, score));
}

/** The rank of the last of the first `shown` rows is shared by this many players further down. */
export function tiedBelow(play: Play, guildId: string, { period, rows }: Leaderboard, shown: number): number {
  const last = rows[shown - 1];
  return last ? countAbove(play.db, tableOf(guildId, period), last.score, (last.overPar ?? 0) + 1) - shown : 0;
}

/** The days whose results today's post shows. */
export function daysOnShow(play: Play): string[] {
  const { day } = today(play);
  return [addDays(day, -1), day];
}

export interface Exclusion {
  readonly hidden: boolean;
  readonly changed: boolean;
}

/** Hides a player in a server's standings, or restores them. With no wish given, it switches between the two. */
export function setHidden(play: Play, guildId: string, playerId: string, wish?: boolean): Exclusion {
  const { db } = play;
  return atomically(db, () => {
    const was = isHidden(play, guildId, playerId);
    const hidden = wish ?? !was;
    if (hidden === was) return { hidden, changed: false };
    if (hidden) ensurePlayer(db, playerId);
    else dropExclusionMark(db, guildId, playerId);
    setExcluded(db, guildId, playerId, hidden);
    reopenBonuses(db, guildId, playerId);
    awardBonuses(play, guildId);
    markPostsShowing(db, guildId, [...periodsPlayed(db, guildId, playerId), PUZZLE_PERIOD]);
    for (const day of daysOnShow(play)) markDailyPosts(db, guildId, day);
    markChallengePosts(db, playerId, null, guildId);
    return { hidden, changed: true };
  });
}

/** Returns whether the player is now hidden. */
export function toggleExclusion(play: Play, guildId: string, playerId: string): boolean {
  return setHidden(play, guildId, playerId).hidden;
}

export function isHidden(play: Play, guildId: string, playerId: string): boolean {
  return isExcluded(play.db, guildId, playerId) || hasExclusionMark(play.db, guildId, playerId);
}

export interface HiddenPlayers {
  readonly players: readonly Named[];
  /** How many more have been forgotten, and so cannot be named. */
  readonly forgotten: number;
}

export function hiddenPlayers({ db }: Play, guildId: string): HiddenPlayers {
  return {
    players: excludedIn(db, guildId).map((playerId) => ({ playerId, name: findName(db, guildId, playerId) })),
    forgotten: countExclusionMarks(db, guildId),
  };
}
