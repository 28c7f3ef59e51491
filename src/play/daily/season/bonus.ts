import type { Db } from '../../../db/database.ts';
import { atomically, query, scalar, withoutSync } from '../../../db/query.ts';
import { faultKind, giveWay, type Play } from '../../core/index.ts';
import { isShown } from '../../player/index.ts';
import { addToScore, scorePage } from '../scores.ts';
import { type Period, periodsOf } from './periods.ts';
import { ONE_RESULT, type ResultKey } from './rulings.ts';

/** For a day's first, second and third. Those who share a rank each get its points. */
const PODIUM_POINTS = [3, 2, 1];
/** Ties can put any number of players on a podium. */
const CHANGES_A_SLICE = 20;

/** For a day with a new result, whose podium is to be rewarded at its close. */
export function oweBonuses(db: Db, guildId: string, day: string): void {
  const sql = 'INSERT INTO bonus_days VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET is_due = 1 WHERE NOT is_due';
  query(db, sql).run(guildId, day);
}

/** For days whose podium may have changed. One that never had bonuses gets none. */
export function reopenBonuses(db: Db, guildId: string, days: readonly string[]): void {
  const sql = 'UPDATE bonus_days SET is_due = 1 WHERE guild_id = ? AND day IN (SELECT value FROM json_each(?))';
  query(db, sql).run(guildId, JSON.stringify(days));
}

/** For a player who leaves the standings: in one server or, with none given, in all. Only their own podiums change. */
export function reopenPodiumsOf(db: Db, playerId: string, guildId: string | null = null): void {
  query(
    db,
    `UPDATE bonus_days SET is_due = 1 WHERE (guild_id, day) IN (
       SELECT guild_id, day FROM bonuses WHERE player_id = @playerId AND (@guildId IS NULL OR guild_id = @guildId)
     )`,
  ).run({ playerId, guildId });
}

function addBonus(db: Db, key: ResultKey, gain: number): void {
  const { guildId, day, playerId } = key;
  const add = `INSERT INTO bonuses VALUES (@guildId, @day, @playerId, @gain)
               ON CONFLICT DO UPDATE SET points = points + @gain`;
  query(db, add).run({ ...key, gain });
  query(db, `DELETE FROM bonuses WHERE ${ONE_RESULT} AND points = 0`).run(key);
  for (const period of Object.values(periodsOf(day)))
    addToScore(db, { guildId, period }, { playerId, score: gain, wins: 0, overPar: 0 });
}

export function takeBonusBack(db: Db, key: ResultKey): void {
  const points = scalar<number>(db, `SELECT points FROM bonuses WHERE ${ONE_RESULT}`, key);
  if (points) addBonus(db, key, -points);
}

const OWED_LESS_GIVEN = `
  SELECT player_id AS playerId, sum(points) AS gain FROM (
    SELECT player_id, CASE score ${PODIUM_POINTS.map((points, place) => `WHEN @place${place} THEN ${points}`).join(' ')} END AS points
    FROM standings WHERE guild_id = @guildId AND period = @day AND score >= @lowest AND ${isShown('standings.player_id')}
    UNION ALL SELECT player_id, -points FROM bonuses WHERE guild_id = @guildId AND day = @day
  ) GROUP BY player_id HAVING gain <> 0 LIMIT ${CHANGES_A_SLICE}`;

/** Brings some of a day's bonuses into line with its podium. The day stays due until all are, so a kill loses none. */
function awardSome(db: Db, guildId: string, day: string): void {
  const top = scorePage(db, { guildId, period: day }, 0, PODIUM_POINTS.length).map(({ score }) => score);
  const places = Object.fromEntries(PODIUM_POINTS.map((_, place) => [`place${place}`, top[place] ?? null]));
  const values = { ...places, guildId, day, lowest: top.at(-1) ?? null };
  const changes = query<{ playerId: string; gain: number }>(db, OWED_LESS_GIVEN).all(values);
  for (const { playerId, gain } of changes) addBonus(db, { guildId, day, playerId }, gain);
  if (changes.length < CHANGES_A_SLICE)
    query(db, 'UPDATE bonus_days SET is_due = 0 WHERE guild_id = ? AND day = ?').run(guildId, day);
}

/** A closed day that has not had its points, or whose podium has changed. */
function dayDue({ db, now }: Play, guildId: string): string | null {
  const sql = `SELECT day FROM bonus_days INDEXED BY due_bonus_days CROSS JOIN dailies USING (day)
               WHERE guild_id = ? AND is_due AND closes_at <= ? LIMIT 1`;
  return scalar(db, sql, guildId, now());
}

/** A full disk must not fail a look. */
function ignoreFullDisk({ db }: Play, error: unknown): void {
  if (db.inTransaction || faultKind(error) !== 'storage') throw error;
}

/** Whoever is about to read a server's points waits for this, so that no timer has to award them. */
export async function settleBonuses(play: Play, guildId: string): Promise<void> {
  if (dayDue(play, guildId) === null) return;
  try {
    for (;;) {
      await giveWay(play);
      const day = dayDue(play, guildId);
      if (day === null) return;
      withoutSync(play.db, () => awardSome(play.db, guildId, day));
    }
  } catch (error) {
    ignoreFullDisk(play, error);
  }
}

/** The same at once, for the moment of reading: more may have come due since `settleBonuses`. */
export function awardBonuses(play: Play, guildId: string): void {
  if (dayDue(play, guildId) === null) return;
  atomically(play.db, () => {
    for (let day = dayDue(play, guildId); day !== null; day = dayDue(play, guildId)) awardSome(play.db, guildId, day);
  });
}

/** Before a look at a period. A day's own standings have no bonuses. */
export function catchUpBonuses(play: Play, guildId: string, { span }: Pick<Period, 'span'>): void {
  try {
    if (span !== 'day') awardBonuses(play, guildId);
  } catch (error) {
    ignoreFullDisk(play, error);
  }
}
