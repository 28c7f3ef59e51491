import type { Db } from '../../../db/database.ts';
import { query, scalars } from '../../../db/query.ts';

export interface Bonus {
  readonly playerId: string;
  readonly points: number;
}

/** For a day with a new result, whose podium is to be rewarded at its close. */
export function oweBonuses(db: Db, guildId: string, day: string): void {
  const sql = 'INSERT INTO bonus_days VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET is_due = 1 WHERE NOT is_due';
  query(db, sql).run(guildId, day);
}

/** For one day that a player won or, with none given, for each. A day that never had bonuses gets none. */
export function reopenBonuses(db: Db, guildId: string, playerId: string, day: string | null = null): void {
  query(
    db,
    `UPDATE bonus_days SET is_due = 1 WHERE guild_id = @guildId AND day IN (
       SELECT day FROM results WHERE player_id = @playerId AND (@day IS NULL OR day = @day)
     )`,
  ).run({ guildId, playerId, day });
}

export function daysOwingBonuses(db: Db, guildId: string, now: number): string[] {
  const sql = `SELECT day FROM bonus_days INDEXED BY due_bonus_days JOIN dailies USING (day)
               WHERE guild_id = ? AND is_due AND closes_at <= ?`;
  return scalars(db, sql, guildId, now);
}

/** Returns those that the day had before. */
export function replaceBonuses(db: Db, guildId: string, day: string, bonuses: readonly Bonus[]): Bonus[] {
  const before = query<Bonus>(
    db,
    'DELETE FROM bonuses WHERE guild_id = ? AND day = ? RETURNING player_id AS playerId, points',
  ).all(guildId, day);
  for (const { playerId, points } of bonuses)
    query(db, 'INSERT INTO bonuses VALUES (?, ?, ?, ?)').run(guildId, day, playerId, points);
  query(db, 'UPDATE bonus_days SET is_due = 0 WHERE guild_id = ? AND day = ?').run(guildId, day);
  return before;
}
