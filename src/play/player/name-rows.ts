import type { Db } from '../../db/database.ts';
import { query, scalar } from '../../db/query.ts';

export function findName(db: Db, venueId: string, playerId: string): string | null {
  return scalar(db, 'SELECT name FROM names WHERE player_id = ? AND venue_id = ?', playerId, venueId);
}

/** False for someone who is not a stored player, and for the name that is stored already. It only reads. */
export function isNewName(db: Db, venueId: string, playerId: string, name: string): boolean {
  const sql = `SELECT 1 FROM players LEFT JOIN names ON player_id = id AND venue_id = ? WHERE id = ? AND name IS NOT ?`;
  return scalar(db, sql, venueId, playerId, name) !== null;
}

export function saveName(db: Db, venueId: string, playerId: string, name: string): void {
  query(db, 'INSERT OR REPLACE INTO names (player_id, venue_id, name) VALUES (?, ?, ?)').run(playerId, venueId, name);
}
