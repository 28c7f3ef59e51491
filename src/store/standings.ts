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
const SCORE = 'SELECT player_id AS playerId, score, wins';
/** Taking away the few who are hidden is much quicker than asking it of every row. */
const HIDDEN_IN_TABLE = `
  FROM exclusions CROSS JOIN standings USING (guild_id, player_id) WHERE guild_id = @guildId AND period = @period`;

export function scorePage(db: Db, table: Table, offset: number, limit: number): Score[] {
  const hidden = query<Score>(db, `${SCORE} ${HIDDEN_IN_TABLE}`).all(table);
  const sql = `${SCORE} ${IN_TABLE} ORDER BY score DESC, player_id LIMIT @limit OFFSET @offset`;
  const rows = query<Score>(db, sql).all({ ...table, offset, limit: limit + hidden.length });
  const [top] = rows;
  if (!top) return [];
  // The offset counted hidden players too, so the page starts that much further down.
  const { length: passed } = hidden.filter(
    ({ score, playerId }) => score > top.score || (score === top.score && playerId < top.playerId),
  );
  const hiddenIds = new Set(hidden.map(({ playerId }) => playerId));
  return rows.filter(({ playerId }) => !hiddenIds.has(playerId)).slice(passed, passed + limit);
}

export function findScore(db: Db, table: Table, playerId: string): Score | null {
  const sql = `${SCORE} ${IN_TABLE} AND player_id = @playerId AND player_id NOT IN ${EXCLUDED}`;
  return query<Score>(db, sql).get({ ...table, playerId }) ?? null;
}

/** With no score, counts everyone shown. */
export function countAbove(db: Db, table: Table, score = Number.MIN_SAFE_INTEGER): number {
  const sql = `SELECT (SELECT count(*) ${IN_TABLE} AND score > @score) - count(*) ${HIDDEN_IN_TABLE} AND score > @score`;
  return scalar(db, sql, { ...table, score }) ?? 0;
}

const LATE = 'late ';

/** Wins after a day's close earn a crown but no rank, so they have a table of their own. */
export function latePeriod(day: string): string {
  return LATE + day;
}

/** How many won in a server, and the first few of them: by rank, and then those who finished late. */
export function crownsIn(db: Db, guildId: string, day: string, names: number): { count: number; playerIds: string[] } {
  const tables = [day, latePeriod(day)].map((period) => ({ guildId, period }));
  const first = tables.flatMap((table) => scorePage(db, table, 0, names)).slice(0, names);
  return {
    count: tables.reduce((sum, table) => sum + countAbove(db, table), 0),
    playerIds: first.map(({ playerId }) => playerId),
  };
}

/** The opened days in a row, ending with `day`, on which someone in the server won. */
export function guildStreak(db: Db, guildId: string, day: string): number {
  const sql = `
    SELECT count(*) FROM dailies WHERE opens_at IS NOT NULL AND day <= @day AND day > coalesce((
      SELECT day FROM dailies WHERE opens_at IS NOT NULL AND day <= @day AND NOT EXISTS (
        SELECT 1 FROM standings
        WHERE guild_id = @guildId AND period IN (day, '${LATE}' || day) AND player_id NOT IN ${EXCLUDED}
      ) ORDER BY day DESC LIMIT 1
    ), '')`;
  return scalar(db, sql, { guildId, day }) ?? 0;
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
