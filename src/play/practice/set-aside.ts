import type { Db } from '../../db/database.ts';
import { query, scalars } from '../../db/query.ts';

const NEWEST_FIRST = 'SELECT game_id FROM set_aside WHERE player_id = @playerId ORDER BY turn DESC';

/** The one set aside last comes first. */
export function setAsideGameIds(db: Db, playerId: string): number[] {
  return scalars(db, NEWEST_FIRST, { playerId });
}

/** Only the newest `kept` stay on offer. */
export function addSetAside(db: Db, playerId: string, gameId: number, kept: number): void {
  query(
    db,
    `INSERT OR REPLACE INTO set_aside (game_id, player_id, turn)
     SELECT @gameId, @playerId, 1 + coalesce(max(turn), 0) FROM set_aside WHERE player_id = @playerId`,
  ).run({ playerId, gameId });
  query(db, `DELETE FROM set_aside WHERE game_id IN (${NEWEST_FIRST} LIMIT -1 OFFSET @kept)`).run({ playerId, kept });
}

export function removeSetAside(db: Db, gameId: number): void {
  query(db, 'DELETE FROM set_aside WHERE game_id = ?').run(gameId);
}
