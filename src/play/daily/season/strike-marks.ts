import type { Db } from '../../../db/database.ts';
import { query, scalar, scalars } from '../../../db/query.ts';
import { keyedHash } from '../../core/index.ts';
import type { ResultKey } from './rulings.ts';

// Being forgotten must not lift a strike while its day can be won again. A keyed hash stands for it until the close.

function tagOf(db: Db, { guildId, day, playerId }: ResultKey): string {
  return keyedHash(db, `struck/${guildId}/${day}/${playerId}`);
}

/** Returns whether the player's result of that day is struck anywhere. */
export function markStrikes(db: Db, playerId: string, day: string): boolean {
  const sql = "SELECT guild_id FROM rulings WHERE player_id = ? AND day = ? AND ruling = 'struck'";
  const guildIds = scalars<string>(db, sql, playerId, day);
  for (const guildId of guildIds)
    query(db, 'INSERT OR IGNORE INTO strike_marks VALUES (?, ?)').run(day, tagOf(db, { guildId, day, playerId }));
  return guildIds.length > 0;
}

/** Whether there was a mark, which is now gone. */
export function takeStrikeMark(db: Db, key: ResultKey): boolean {
  if (scalar(db, 'SELECT 1 FROM strike_marks WHERE day = ? LIMIT 1', key.day) === null) return false;
  return query(db, 'DELETE FROM strike_marks WHERE day = ? AND tag = ?').run(key.day, tagOf(db, key)).changes > 0;
}

export function dropStrikeMarksBefore(db: Db, day: string): void {
  query(db, 'DELETE FROM strike_marks WHERE day < ?').run(day);
}
