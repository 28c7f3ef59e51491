import type { Db } from '../../../db/database.ts';
import { atomically, query, scalars } from '../../../db/query.ts';
import { faultKind, type Play } from '../../core/index.ts';
import { addToScore, topRanks } from '../scores.ts';
import { periodsOf } from './periods.ts';

/** For a day's first, second and third. Those who share a rank each get its points. */
const PODIUM_POINTS = [3, 2, 1];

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

/** Takes back any points that the day's podium had before. */
function awardDay({ db }: Play, guildId: string, day: string): void {
  const takeBack = 'DELETE FROM bonuses WHERE guild_id = ? AND day = ? RETURNING player_id AS playerId, points';
  const before = query<{ playerId: string; points: number }>(db, takeBack).all(guildId, day);
  const gains = new Map(before.map(({ playerId, points }) => [playerId, -points]));
  for (const { playerId, rank } of topRanks(db, { guildId, period: day }, PODIUM_POINTS.length)) {
    const points = PODIUM_POINTS[rank - 1];
    query(db, 'INSERT INTO bonuses VALUES (?, ?, ?, ?)').run(guildId, day, playerId, points);
    gains.set(playerId, (gains.get(playerId) ?? 0) + points);
  }
  query(db, 'UPDATE bonus_days SET is_due = 0 WHERE guild_id = ? AND day = ?').run(guildId, day);
  for (const period of Object.values(periodsOf(day))) {
    for (const [playerId, score] of gains)
      if (score !== 0) addToScore(db, { guildId, period }, { playerId, score, wins: 0, overPar: 0 });
  }
}

/** Rewards the podium of each closed day that has not had its points, or whose podium a moderator has changed. */
export function awardBonuses(play: Play, guildId: string): void {
  const owing = `SELECT day FROM bonus_days INDEXED BY due_bonus_days JOIN dailies USING (day)
                 WHERE guild_id = ? AND is_due AND closes_at <= ?`;
  const days = scalars<string>(play.db, owing, guildId, play.now());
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
