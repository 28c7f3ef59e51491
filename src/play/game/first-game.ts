import type { Db } from '../../db/database.ts';
import { scalar } from '../../db/query.ts';

/** Puzzles teach nothing of a whole game, so they do not count. */
export function hasMovedInAnotherGame(db: Db, playerId: string, gameId: number): boolean {
  const sql = "SELECT 1 FROM games WHERE player_id = ? AND id != ? AND moves != '' AND kind != 'puzzle' LIMIT 1";
  return scalar(db, sql, playerId, gameId) !== null;
}
