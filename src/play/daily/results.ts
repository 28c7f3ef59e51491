import type { Db } from '../../db/database.ts';
import { query, scalar, scalars } from '../../db/query.ts';
import type { Win } from '../game/index.ts';
import { HIDDEN } from '../player/index.ts';

/** A player's best win of one daily. */
export interface DailyResult extends Win {
  readonly line: string;
}

export function findResult(db: Db, playerId: string, day: string): DailyResult | null {
  const row = query<Omit<DailyResult, 'assisted'> & { assisted: number }>(
    db,
    'SELECT moves, assisted, ms, line FROM results WHERE player_id = ? AND day = ?',
  ).get(playerId, day);
  return row ? { ...row, assisted: Boolean(row.assisted) } : null;
}

export function saveResult(db: Db, playerId: string, day: string, result: DailyResult, isLate: boolean): void {
  const { moves, assisted, ms, line } = result;
  const sql = `INSERT OR REPLACE INTO results (player_id, day, moves, assisted, ms, line, is_late)
    VALUES (?, ?, ?, ?, ?, ?, ?)`;
  query(db, sql).run(playerId, day, moves, Number(assisted), ms, line, Number(isLate));
}

/** Whether the player's result of that day was won after its close. */
export function wasWonLate(db: Db, playerId: string, day: string): boolean {
  return scalar(db, 'SELECT is_late FROM results WHERE player_id = ? AND day = ?', playerId, day) === 1;
}

export function daysWon(db: Db, playerId: string): string[] {
  return scalars(db, 'SELECT day FROM results WHERE player_id = ? ORDER BY day', playerId);
}

/** False if the player had entered there already. */
export function addEntry(db: Db, guildId: string, day: string, playerId: string): boolean {
  const sql = 'INSERT OR IGNORE INTO entries (guild_id, day, player_id) VALUES (?, ?, ?)';
  return query(db, sql).run(guildId, day, playerId).changes === 1;
}

export function guildsEntered(db: Db, playerId: string, day: string): string[] {
  return scalars(db, 'SELECT guild_id FROM entries WHERE player_id = ? AND day = ?', playerId, day);
}

/** How many opened a day's deal in a server, but for those who are hidden. */
export function countTried(db: Db, guildId: string, day: string): number {
  const count = (from: string) => `(SELECT count(*) FROM ${from} WHERE guild_id = @guildId AND day = @day)`;
  // By the primary key, whose pages the first count has read. Left to choose, SQLite reads another for each player.
  const hidden = `${HIDDEN} CROSS JOIN entries INDEXED BY sqlite_autoindex_entries_1 USING (guild_id, player_id)`;
  const sql = `SELECT ${count('entries')} - ${count(hidden)}`;
  return scalar(db, sql, { guildId, day }) ?? 0;
}
