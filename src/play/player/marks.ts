import type { Db } from '../../db/database.ts';
import { query, scalar, scalars } from '../../db/query.ts';
import { keyedHash } from '../core/index.ts';

// Being forgotten must not lift what stands against a player. A keyed hash, its `tag`, stands for it meanwhile.

export interface Mark {
  readonly kind: 'hidden' | 'hint' | 'struck';
  /** The server of an exclusion, or the day of a hint or a strike. */
  readonly scope: string;
  readonly tag: string;
}

const ONE_MARK = 'FROM forgotten_marks WHERE kind = @kind AND scope = @scope AND tag = @tag';

export function addMark(db: Db, mark: Mark): void {
  query(db, 'INSERT OR IGNORE INTO forgotten_marks VALUES (@kind, @scope, @tag)').run(mark);
}

export function hasMark(db: Db, mark: Mark): boolean {
  return scalar(db, `SELECT 1 ${ONE_MARK}`, mark) !== null;
}

/** Whether there was such a mark, which is now gone. */
export function takeMark(db: Db, mark: Mark): boolean {
  return query(db, `DELETE ${ONE_MARK}`).run(mark).changes > 0;
}

export function countMarks(db: Db, kind: Mark['kind'], scope: string): number {
  return scalar(db, 'SELECT count(*) FROM forgotten_marks WHERE kind = ? AND scope = ?', kind, scope) ?? 0;
}

export function dropMarksBefore(db: Db, kind: Mark['kind'], scope: string): void {
  query(db, 'DELETE FROM forgotten_marks WHERE kind = ? AND scope < ?').run(kind, scope);
}

/** It differs by server, so that two marks cannot be told to be one player's. */
export function hiddenMark(db: Db, guildId: string, playerId: string): Mark {
  return { kind: 'hidden', scope: guildId, tag: keyedHash(db, `hidden/${guildId}/${playerId}`) };
}

function serversMarking(db: Db, playerId: string): string[] {
  const guildIds = scalars<string>(db, "SELECT DISTINCT scope FROM forgotten_marks WHERE kind = 'hidden'");
  return guildIds.filter((guildId) => hasMark(db, hiddenMark(db, guildId, playerId)));
}

/** Returns whether the player is hidden anywhere. */
export function markExclusions(db: Db, playerId: string): boolean {
  for (const guildId of scalars<string>(db, 'SELECT guild_id FROM exclusions WHERE player_id = ?', playerId))
    addMark(db, hiddenMark(db, guildId, playerId));
  return serversMarking(db, playerId).length > 0;
}

/** For a player who has come back. */
export function restoreExclusions(db: Db, playerId: string): void {
  for (const guildId of serversMarking(db, playerId)) {
    query(db, 'INSERT OR IGNORE INTO exclusions (guild_id, player_id) VALUES (?, ?)').run(guildId, playerId);
    takeMark(db, hiddenMark(db, guildId, playerId));
  }
}
