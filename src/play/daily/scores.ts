import type { Db } from '../../db/database.ts';
import { query, scalar, scalars } from '../../db/query.ts';
import { isShown, type Member } from '../player/index.ts';
import { DAY_COUNTS } from './days.ts';

/** One leaderboard: a server and a day, week, month or all time. */
export interface Table {
  readonly guildId: string;
  readonly period: string;
}

export interface Score {
  readonly playerId: string;
  /** Higher is better. */
  readonly score: number;
  readonly wins: number;
  /** Total moves less par. Of equal scores, the lower ranks first. */
  readonly overPar: number;
}

const IN_TABLE = 'FROM standings WHERE guild_id = @guildId AND period = @period';
const SCORE = 'SELECT player_id AS playerId, score, wins, over_par AS overPar';
const IS_SHOWN = isShown('standings.player_id');
const BY_RANK = 'ORDER BY score DESC, over_par, player_id';
/** Taking away the few who are hidden is much quicker than asking it of every row. */
const HIDDEN_IN_TABLE = `
  FROM standings INDEXED BY hidden_standings WHERE guild_id = @guildId AND period = @period AND is_hidden`;
const IS_PLAYER_HIDDEN = `NOT (${isShown('@playerId')})`;

/** Has a player's rows in a server follow whether they are hidden there. */
export function markHiddenScores(db: Db, member: Member): void {
  const sql = `UPDATE standings SET is_hidden = NOT is_hidden
               WHERE player_id = @playerId AND guild_id = @guildId AND is_hidden <> (${IS_PLAYER_HIDDEN})`;
  query(db, sql).run(member);
}

export function addToScore(db: Db, table: Table, gain: Score): void {
  query(
    db,
    `INSERT INTO standings (guild_id, period, player_id, score, wins, over_par, is_hidden)
     VALUES (@guildId, @period, @playerId, @score, @wins, @overPar, ${IS_PLAYER_HIDDEN})
     ON CONFLICT DO UPDATE
     SET score = score + excluded.score, wins = wins + excluded.wins, over_par = over_par + excluded.over_par`,
  ).run({ ...table, ...gain });
}

/** For a player whose only win there has been taken away. */
export function dropEmptyScores(db: Db, table: Table, playerId: string): void {
  query(db, `DELETE ${IN_TABLE} AND player_id = @playerId AND wins = 0`).run({ ...table, playerId });
}

/** Below 0 if `a` ranks before `b`, and 0 if they share a rank. */
export function compareScores(a: Score, b: Score): number {
  return b.score - a.score || a.overPar - b.overPar;
}

export function scorePage(db: Db, table: Table, offset: number, limit: number): Score[] {
  const fromOffset = `${SCORE} ${IN_TABLE} ${BY_RANK} LIMIT -1 OFFSET @offset`;
  const top = query<Score>(db, fromOffset).get({ ...table, offset });
  if (!top) return [];
  // The offset counts hidden players too, so the page starts that much further down.
  const aboveTop = 'score >= @score AND (score > @score OR (over_par, player_id) < (@overPar, @playerId))';
  const passed = scalar(db, `SELECT count(*) ${HIDDEN_IN_TABLE} AND ${aboveTop}`, { ...table, ...top });
  const sql = `SELECT * FROM (${fromOffset}) WHERE ${isShown('playerId')} LIMIT @limit OFFSET @passed`;
  return query<Score>(db, sql).all({ ...table, offset, limit, passed });
}

export interface Ranked extends Score {
  readonly rank: number;
}

/** Everyone shown, in order, down to a rank. */
export function* topRanks(db: Db, table: Table, lowestRank = Number.POSITIVE_INFINITY): Generator<Ranked> {
  const sql = `${SCORE} ${IN_TABLE} AND ${IS_SHOWN} ${BY_RANK}`;
  let above: Ranked | undefined;
  let place = 0;
  for (const row of query<Score>(db, sql).iterate(table)) {
    place++;
    above = { ...row, rank: above && compareScores(above, row) === 0 ? above.rank : place };
    if (above.rank > lowestRank) return;
    yield above;
  }
}

export function findScore(db: Db, table: Table, playerId: string): Score | null {
  const sql = `${SCORE} ${IN_TABLE} AND player_id = @playerId AND ${IS_SHOWN}`;
  return query<Score>(db, sql).get({ ...table, playerId }) ?? null;
}

export function isScoreShared(db: Db, table: Table, { playerId, score }: Score): boolean {
  const sql = `SELECT 1 ${IN_TABLE} AND score = @score AND player_id <> @playerId AND ${IS_SHOWN} LIMIT 1`;
  return scalar(db, sql, { ...table, playerId, score }) !== null;
}

export function isFirst(db: Db, table: Table, playerId: string): boolean {
  const own = findScore(db, table, playerId);
  return own !== null && compareScores(own, scorePage(db, table, 0, 1)[0]) === 0;
}

/** With no score, counts everyone shown. With `overPar`, also those who have that score in fewer moves. */
export function countAbove(
  db: Db,
  table: Table,
  score = Number.MIN_SAFE_INTEGER,
  overPar: number | null = null,
): number {
  const count = (where: string) =>
    `((SELECT count(*) ${IN_TABLE} AND ${where}) - (SELECT count(*) ${HIDDEN_IN_TABLE} AND ${where}))`;
  const sql = `SELECT ${count('score > @score')} + ${count('score = @score AND over_par < @overPar')}`;
  return scalar(db, sql, { ...table, score, overPar }) ?? 0;
}

const LATE = 'late ';

/** Wins after a day's close earn a crown but no rank, so they have a table of their own. */
export function latePeriod(day: string): string {
  return LATE + day;
}

/** The day whose wins, in time or late, a stored period holds. None for a week, a month or all time. */
export function daysOfPeriod(period: string): string[] {
  return [period.replace(LATE, '')].filter((day) => /^\d/.test(day));
}

/** The days in a row, ending with `day`, on which someone in the server won. One that does not count is passed over. */
export function guildStreak(db: Db, guildId: string, day: string): number {
  const isWon = `EXISTS (
    SELECT 1 FROM standings WHERE guild_id = @guildId AND period IN (day, '${LATE}' || day) AND ${IS_SHOWN}
  )`;
  const sql = `
    SELECT count(*) FROM dailies WHERE day <= @day AND (${DAY_COUNTS} OR ${isWon}) AND day > coalesce((
      SELECT day FROM dailies WHERE day <= @day AND ${DAY_COUNTS} AND NOT ${isWon} ORDER BY day DESC LIMIT 1
    ), '')`;
  return scalar(db, sql, { guildId, day }) ?? 0;
}

export function periodsPlayed(db: Db, guildId: string, playerId: string): string[] {
  return scalars(db, 'SELECT period FROM standings WHERE player_id = ? AND guild_id = ?', playerId, guildId);
}
