import type { Db } from '../../../db/database.ts';
import { query, scalar, scalars } from '../../../db/query.ts';
import { keyedHash, type Play } from '../../core/index.ts';
import { addMark, type Mark } from '../../player/index.ts';

export type Ruling = 'struck' | 'cleared';

/** One player's win of one day, as one server sees it. */
export interface ResultKey {
  readonly guildId: string;
  readonly day: string;
  readonly playerId: string;
}

export const ONE_RESULT = 'guild_id = @guildId AND day = @day AND player_id = @playerId';

/** A moderator's last word on a result. With no ruling, they undid one. */
export interface RulingRecord {
  readonly ruling: Ruling | null;
  /** Null once they have been forgotten. Both are null where 1.1.0 ruled, or the player was forgotten since. */
  readonly by: string | null;
  readonly at: number | null;
}

export function findRulingRecord(db: Db, key: ResultKey): RulingRecord | null {
  const sql = `SELECT nullif(ruling, 'undone') AS ruling, ruled_by AS "by", ruled_at AS at FROM rulings WHERE ${ONE_RESULT}`;
  return query<RulingRecord>(db, sql).get(key) ?? null;
}

export function isWinStruck({ db }: Pick<Play, 'db'>, key: ResultKey): boolean {
  return findRulingRecord(db, key)?.ruling === 'struck';
}

export function saveRuling(db: Db, key: ResultKey, record: RulingRecord): void {
  const sql =
    "INSERT OR REPLACE INTO rulings VALUES (@guildId, @day, @playerId, coalesce(@ruling, 'undone'), @by, @at)";
  query(db, sql).run({ ...key, ...record });
}

/** Puts a result on the list of each server that has not ruled on it, if it is suspect, and takes it off the others. */
export function relist(db: Db, playerId: string, day: string): void {
  query(
    db,
    `UPDATE standings SET is_listed =
       EXISTS (SELECT 1 FROM evidence WHERE player_id = @playerId AND day = @day AND is_suspect)
       AND guild_id NOT IN (SELECT guild_id FROM rulings WHERE player_id = @playerId AND day = @day AND ruling <> 'undone')
     WHERE player_id = @playerId AND period = @day
       AND guild_id IN (SELECT guild_id FROM entries WHERE player_id = @playerId AND day = @day)`,
  ).run({ playerId, day });
}

/** A better win has not been looked at. */
export function dropClearances(db: Db, playerId: string, day: string): void {
  query(db, "DELETE FROM rulings WHERE player_id = ? AND day = ? AND ruling <> 'struck'").run(playerId, day);
}

export function isRanked(db: Db, key: ResultKey): boolean {
  const sql = 'SELECT 1 FROM standings WHERE player_id = @playerId AND guild_id = @guildId AND period = @day';
  return scalar(db, sql, key) !== null;
}

/** Stands for a forgotten player's strike, for as long as that day can be won again. */
export function strikeMark(db: Db, { guildId, day, playerId }: ResultKey): Mark {
  return { kind: 'struck', scope: day, tag: keyedHash(db, `struck/${guildId}/${day}/${playerId}`) };
}

/** Returns whether the player's result of that day is struck anywhere. */
export function markStrikes(db: Db, playerId: string, day: string): boolean {
  const sql = "SELECT guild_id FROM rulings WHERE player_id = ? AND day = ? AND ruling = 'struck'";
  const guildIds = scalars<string>(db, sql, playerId, day);
  for (const guildId of guildIds) addMark(db, strikeMark(db, { guildId, day, playerId }));
  return guildIds.length > 0;
}
