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

const ONE_RESULT = 'guild_id = @guildId AND day = @day AND player_id = @playerId';

export function findRuling(db: Db, key: ResultKey): Ruling | null {
  return scalar(db, `SELECT ruling FROM rulings WHERE ${ONE_RESULT}`, key);
}

export function isWinStruck({ db }: Play, key: ResultKey): boolean {
  return findRuling(db, key) === 'struck';
}

export function saveRuling(db: Db, key: ResultKey, ruling: Ruling | null): void {
  if (ruling === null) query(db, `DELETE FROM rulings WHERE ${ONE_RESULT}`).run(key);
  else query(db, 'INSERT OR REPLACE INTO rulings VALUES (@guildId, @day, @playerId, @ruling)').run({ ...key, ruling });
}

/** A better win has not been looked at. */
export function dropClearances(db: Db, playerId: string, day: string): void {
  query(db, "DELETE FROM rulings WHERE player_id = ? AND day = ? AND ruling = 'cleared'").run(playerId, day);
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
