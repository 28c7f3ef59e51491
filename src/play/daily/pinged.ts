// Whom Ping me has given its role. Discord lists no role's members to this bot, and forget-me must find them all.

import { atomically, query, scalars } from '../../db/query.ts';
import { type Actor, inMemory, type Play } from '../core/index.ts';
import { ensurePlayer, type Member } from '../player/index.ts';

/** Forgotten players who are still to lose the role. Their ids may not wait for that on disk. */
export const pingsToEnd = inMemory(() => new Set<Member>());

/** On before the role is asked for, and off once it is gone, so that a lost answer leaves nobody out. */
export function notePinged(play: Play, { playerId }: Actor, { guildId, on }: { guildId: string; on: boolean }): void {
  const { db } = play;
  atomically(db, () => {
    if (on) ensurePlayer(db, playerId);
    const sql = on
      ? 'INSERT OR IGNORE INTO pinged VALUES (?, ?)'
      : 'DELETE FROM pinged WHERE player_id = ? AND guild_id = ?';
    query(db, sql).run(playerId, guildId);
  });
  for (const member of pingsToEnd(play))
    if (member.playerId === playerId && member.guildId === guildId) pingsToEnd(play).delete(member);
}

/** False if the player has the role nowhere. */
export function endPings(play: Play, playerId: string): boolean {
  const guildIds = scalars<string>(play.db, 'SELECT guild_id FROM pinged WHERE player_id = ?', playerId);
  for (const guildId of guildIds) pingsToEnd(play).add({ guildId, playerId });
  return guildIds.length > 0;
}
