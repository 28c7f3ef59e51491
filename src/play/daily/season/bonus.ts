import type { Db } from '../../../db/database.ts';
import { atomically, query, scalars } from '../../../db/query.ts';
import { faultKind, type Play } from '../../core/index.ts';
import { addToScore, topRanks } from '../score-rows.ts';
import { periodsOf } from './periods.ts';

/** For a day's first, second and third. Those who share a rank each get its points. */
const PODIUM_POINTS = [3, 2, 1];

function awardDay({ db }: Play, guildId: string, day: string): void {
  const podium = topRanks(db, { guildId, period: day }, PODIUM_POINTS.length);
  const bonuses = podium.map(({ playerId, rank }): Bonus => ({ playerId, points: PODIUM_POINTS[rank - 1] }));
  const gains = new Map(bonuses.map(({ playerId, points }) => [playerId, points]));
  for (const { playerId, points } of replaceBonuses(db, guildId, day, bonuses))
    gains.set(playerId, (gains.get(playerId) ?? 0) - points);
  const changed = [...gains].filter(([, score]) => score !== 0);
  if (changed.length === 0) return;
  for (const period of Object.values(periodsOf(day))) {
    for (const [playerId, score] of changed) addToScore(db, { guildId, period }, { playerId, score, wins: 0 });
  }
}

/** Rewards the podium of each closed day that has not had its points, or whose podium a moderator has changed. */
export function awardBonuses(play: Play, guildId: string): void {
  const days = daysOwingBonuses(play.db, guildId, play.now());
  if (days.length === 0) return;
  atomically(play.db, () => {
    for (const day of days) awardDay(play, guildId, day);
  });
}

/** Whoever reads a server's points calls this first, so that no timer has to. A full disk must not fail a look. */
export function catchUpBonuses(play: Play, guildId: string): void {
  try {
    awardBonuses(play, guildId);
  } catch (error) {
    if (play.db.inTransaction || faultKind(error) !== 'storage') throw error;
  }
}

interface Bonus {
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

function daysOwingBonuses(db: Db, guildId: string, now: number): string[] {
  const sql = `SELECT day FROM bonus_days INDEXED BY due_bonus_days JOIN dailies USING (day)
               WHERE guild_id = ? AND is_due AND closes_at <= ?`;
  return scalars(db, sql, guildId, now);
}

/** Returns those that the day had before. */
function replaceBonuses(db: Db, guildId: string, day: string, bonuses: readonly Bonus[]): Bonus[] {
  const before = query<Bonus>(
    db,
    'DELETE FROM bonuses WHERE guild_id = ? AND day = ? RETURNING player_id AS playerId, points',
  ).all(guildId, day);
  for (const { playerId, points } of bonuses)
    query(db, 'INSERT INTO bonuses VALUES (?, ?, ?, ?)').run(guildId, day, playerId, points);
  query(db, 'UPDATE bonus_days SET is_due = 0 WHERE guild_id = ? AND day = ?').run(guildId, day);
  return before;
}
