import type { Db } from './database.ts';
import type { Win } from './games.ts';
import { query, scalar, scalars } from './query.ts';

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

export function saveResult(db: Db, playerId: string, day: string, { moves, assisted, ms, line }: DailyResult): void {
  query(db, 'INSERT OR REPLACE INTO results (player_id, day, moves, assisted, ms, line) VALUES (?, ?, ?, ?, ?, ?)').run(
    playerId,
    day,
    moves,
    Number(assisted),
    ms,
    line,
  );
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

const crownsOn = (day: string) => `
  FROM entries JOIN results USING (player_id, day)
  WHERE guild_id = @guildId AND entries.day = ${day}
    AND player_id NOT IN (SELECT player_id FROM exclusions WHERE guild_id = @guildId)`;

/** How many won in a server, late finishers included, and the best few of them. */
export function crownsIn(db: Db, guildId: string, day: string, names: number): { count: number; playerIds: string[] } {
  const best = `SELECT player_id ${crownsOn('@day')} ORDER BY assisted, moves, player_id LIMIT @names`;
  return {
    count: scalar(db, `SELECT count(*) ${crownsOn('@day')}`, { guildId, day }) ?? 0,
    playerIds: scalars(db, best, { guildId, day, names }),
  };
}

/** The opened days in a row, ending with `day`, on which someone in the server won. */
export function guildStreak(db: Db, guildId: string, day: string): number {
  const sql = `
    SELECT count(*) FROM dailies WHERE opens_at IS NOT NULL AND day <= @day AND day > coalesce((
      SELECT day FROM dailies AS missed
      WHERE opens_at IS NOT NULL AND day <= @day AND NOT EXISTS (SELECT 1 ${crownsOn('missed.day')})
      ORDER BY day DESC LIMIT 1
    ), '')`;
  return scalar(db, sql, { guildId, day }) ?? 0;
}
