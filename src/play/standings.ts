import { findDaily } from '../store/dailies.ts';
import { ensurePlayer } from '../store/players.ts';
import { atomically } from '../store/query.ts';
import { type DailyResult, findResult } from '../store/results.ts';
import { markChallengePosts, markDailyPosts } from '../store/stale-posts.ts';
import {
  countAbove,
  findScore,
  isExcluded,
  type Score,
  scorePage,
  setExcluded,
  type Table,
} from '../store/standings.ts';
import type { Play } from './context.ts';
import { today } from './daily-deal.ts';
import { addDays } from './day.ts';
import { periodsOf } from './scoring.ts';

const PAGE_SIZE = 10;

/** The day, week or month that holds `day`, or all time. */
export interface Period {
  readonly span: 'day' | 'week' | 'month' | 'all';
  readonly day: string;
}

export interface Standing extends Score {
  /** Equal results share a rank. */
  readonly rank: number;
  /** Set in a day's standings. In longer ones, `score` is the points. */
  readonly result: DailyResult | null;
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

function tableOf(guildId: string, { span, day }: Period): Table {
  return { guildId, period: span === 'day' ? day : periodsOf(day)[span] };
}

function standing({ db }: Play, { span, day }: Period, score: Score, rank: number): Standing {
  return { ...score, rank, result: span === 'day' ? findResult(db, score.playerId, day) : null };
}

/** A page past the end gives the last one. */
export function leaderboard(play: Play, guildId: string, period: Period, wantedPage = 0): Leaderboard {
  const table = tableOf(guildId, period);
  const players = countAbove(play.db, table);
  const pages = Math.max(1, Math.ceil(players / PAGE_SIZE));
  const page = Math.min(Math.max(wantedPage, 0), pages - 1);
  const scores = scorePage(play.db, table, page * PAGE_SIZE, PAGE_SIZE);
  // Only a tie at the top of the page can reach back to earlier pages.
  const topRank = scores.length === 0 ? 1 : 1 + countAbove(play.db, table, scores[0].score);
  const rows = scores.map((score) => {
    const firstEqual = scores.findIndex((other) => other.score === score.score);
    return standing(play, period, score, firstEqual === 0 ? topRank : 1 + page * PAGE_SIZE + firstEqual);
  });
  const par = period.span === 'day' ? (findDaily(play.db, period.day)?.deal.par ?? null) : null;
  return { period, par, rows, page, pages, players };
}

/** Null for a player who has no ranked win there, or is hidden. */
export function standingOf(play: Play, guildId: string, period: Period, playerId: string): Standing | null {
  const table = tableOf(guildId, period);
  const score = findScore(play.db, table, playerId);
  return score && standing(play, period, score, 1 + countAbove(play.db, table, score.score));
}

/** The days whose results today's post shows. */
export function daysOnShow(play: Play): string[] {
  const { day } = today(play);
  return [addDays(day, -1), day];
}

/** Hides a player in a server's standings, or restores them. Returns whether they are now hidden. */
export function toggleExclusion(play: Play, guildId: string, playerId: string): boolean {
  const { db } = play;
  return atomically(db, () => {
    const hidden = !isExcluded(db, guildId, playerId);
    ensurePlayer(db, playerId);
    setExcluded(db, guildId, playerId, hidden);
    for (const day of daysOnShow(play)) markDailyPosts(db, guildId, day);
    markChallengePosts(db, playerId);
    return hidden;
  });
}

export function isHidden(play: Play, guildId: string, playerId: string): boolean {
  return isExcluded(play.db, guildId, playerId);
}
