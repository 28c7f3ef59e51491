import { addDays } from '../../dates/day.ts';
import type { Play } from '../core/index.ts';
import { type Named, nameOf, wantChecked } from '../player/index.ts';
import { findDaily } from './days.ts';
import { today } from './deal.ts';
import { type DailyResult, findResult } from './results.ts';
import { compareScores, countAbove, findScore, isScoreShared, type Score, scorePage, type Table } from './scores.ts';
import { catchUpBonuses } from './season/bonus.ts';
import { type Period, storedName } from './season/periods.ts';

const PAGE_SIZE = 10;

/** A period as it is called now, whichever day that is. */
export type PeriodName = 'today' | 'yesterday' | 'week' | 'month' | 'all';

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

function standing(play: Play, guildId: string, period: Period, score: Score, rank: number): Standing {
  const row = { ...score, rank, name: nameOf(play, guildId, score.playerId) };
  if (period.span === 'day') return { ...row, result: findResult(play.db, score.playerId, period.day) };
  return { ...row, result: null, isLevel: isScoreShared(play.db, tableOf(guildId, period), score) };
}

function rankOf({ db }: Play, table: Table, { score, overPar }: Score): number {
  return 1 + countAbove(db, table, score, overPar);
}

/** A page past the end gives the last one. */
export function standingsPage(play: Play, guildId: string, period: Period, wantedPage = 0): Leaderboard {
  catchUpBonuses(play, guildId, period);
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

/** A page that is about to be shown whole. */
export function leaderboard(play: Play, guildId: string, period: Period, wantedPage = 0): Leaderboard {
  const standings = standingsPage(play, guildId, period, wantedPage);
  wantChecked(play, guildId, standings.rows);
  return standings;
}

/** Null for a player who has no ranked win there, or is hidden. */
export function standingOf(play: Play, guildId: string, period: Period, playerId: string): Standing | null {
  catchUpBonuses(play, guildId, period);
  const table = tableOf(guildId, period);
  const score = findScore(play.db, table, playerId);
  return score && standing(play, guildId, period, score, rankOf(play, table, score));
}

/** The rank of the last of the first `shown` rows is shared by this many players further down. */
export function tiedBelow(play: Play, guildId: string, { period, rows }: Leaderboard, shown: number): number {
  const last = rows[shown - 1];
  return last ? countAbove(play.db, tableOf(guildId, period), last.score, last.overPar + 1) - shown : 0;
}

/** The days whose results today's post shows. */
export function daysOnShow(play: Play): string[] {
  const { day } = today(play);
  return [addDays(day, -1), day];
}
