import type { Db } from './database.ts';
import { query, scalar } from './query.ts';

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
}

export function addToScore(db: Db, table: Table, gain: Score): void {
  query(
    db,
    `INSERT INTO standings (guild_id, period, player_id, score, wins)
     VALUES (@guildId, @period, @playerId, @score, @wins)
     ON CONFLICT DO UPDATE SET score = score + excluded.score, wins = wins + excluded.wins`,
  ).run({ ...table, ...gain });
}

const IN_TABLE = 'FROM standings WHERE guild_id = @guildId AND period = @period';
const EXCLUDED = '(SELECT player_id FROM exclusions WHERE guild_id = @guildId)';
const SHOWN = `SELECT player_id AS playerId, score, wins ${IN_TABLE} AND player_id NOT IN ${EXCLUDED}`;

export function scorePage(db: Db, table: Table, offset: number, limit: number): Score[] {
  const sql = `${SHOWN} ORDER BY score DESC, player_id LIMIT @limit OFFSET @offset`;
  return query<Score>(db, sql).all({ ...table, offset, limit });
}

export function findScore(db: Db, table: Table, playerId: string): Score | null {
  return query<Score>(db, `${SHOWN} AND player_id = @playerId`).get({ ...table, playerId }) ?? null;
}

/** With no score, counts everyone shown. */
export function countAbove(db: Db, table: Table, score = Number.MIN_SAFE_INTEGER): number {
  const sql = `SELECT count(*) ${IN_TABLE} AND score > @score AND player_id NOT IN ${EXCLUDED}`;
  return scalar(db, sql, { ...table, score }) ?? 0;
}

export function isExcluded(db: Db, guildId: string, playerId: string): boolean {
  return scalar(db, 'SELECT 1 FROM exclusions WHERE guild_id = ? AND player_id = ?', guildId, playerId) !== null;
}

export function setExcluded(db: Db, guildId: string, playerId: string, excluded: boolean): void {
  const sql = excluded
    ? 'INSERT OR IGNORE INTO exclusions (guild_id, player_id) VALUES (?, ?)'
    : 'DELETE FROM exclusions WHERE guild_id = ? AND player_id = ?';
  query(db, sql).run(guildId, playerId);
}
