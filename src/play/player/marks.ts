// Being forgotten must not lift an exclusion. A keyed hash stands for it until the player returns.

import type { Db } from '../../db/database.ts';
import { query, scalar, scalars } from '../../db/query.ts';
import { keyedHash } from '../core/index.ts';

/** Differs by server, so that two marks cannot be told to be one player's. */
function tagOf(db: Db, guildId: string, playerId: string): string {
  return keyedHash(db, `hidden/${guildId}/${playerId}`);
}

/** Returns whether the player is hidden anywhere. */
export function markExclusions(db: Db, playerId: string): boolean {
  for (const guildId of scalars<string>(db, 'SELECT guild_id FROM exclusions WHERE player_id = ?', playerId)) {
    query(db, 'INSERT OR IGNORE INTO exclusion_marks VALUES (?, ?)').run(guildId, tagOf(db, guildId, playerId));
  }
  return guildsMarking(db, playerId).length > 0;
}

function guildsMarking(db: Db, playerId: string): string[] {
  const guildIds = scalars<string>(db, 'SELECT DISTINCT guild_id FROM exclusion_marks');
  return guildIds.filter((guildId) => hasExclusionMark(db, guildId, playerId));
}

export function countExclusionMarks(db: Db, guildId: string): number {
  return scalar(db, 'SELECT count(*) FROM exclusion_marks WHERE guild_id = ?', guildId) ?? 0;
}

export function hasExclusionMark(db: Db, guildId: string, playerId: string): boolean {
  const sql = 'SELECT 1 FROM exclusion_marks WHERE guild_id = ? AND tag = ?';
  return countExclusionMarks(db, guildId) > 0 && scalar(db, sql, guildId, tagOf(db, guildId, playerId)) !== null;
}

export function dropExclusionMark(db: Db, guildId: string, playerId: string): void {
  query(db, 'DELETE FROM exclusion_marks WHERE guild_id = ? AND tag = ?').run(guildId, tagOf(db, guildId, playerId));
}

export function restoreExclusions(db: Db, playerId: string): void {
  for (const guildId of guildsMarking(db, playerId)) {
    query(db, 'INSERT OR IGNORE INTO exclusions (guild_id, player_id) VALUES (?, ?)').run(guildId, playerId);
    dropExclusionMark(db, guildId, playerId);
  }
}
