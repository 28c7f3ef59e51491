// What a server's admins chose, and what the bot sent there, goes when the bot is removed. Standings, and the
// moderation that applies to them, are the players' and go with them.
import { HOUR_MS } from '../../dates/day.ts';
import { atomically, query, scalar } from '../../db/query.ts';
import type { Play } from '../core/index.ts';
import { dropPosts } from '../posts/index.ts';

/** A start with another bot's token looks like leaving every server, so that alone deletes nothing at once. */
const KEEP_AFTER_LEAVING_MS = 7 * 24 * HOUR_MS;

declare module '../core/index.ts' {
  interface Feature {
    /** Deletes what the feature keeps about a server that has removed the bot. */
    onServerLeft?(play: Play, guildId: string): void;
  }
}

export function forgetServer(play: Play, guildId: string): void {
  const { db } = play;
  atomically(db, () => {
    for (const feature of play.features) feature.onServerLeft?.(play, guildId);
    dropPosts(play, { venueId: guildId });
    query(db, 'DELETE FROM servers WHERE guild_id = ?').run(guildId);
  });
}

/** One that removed the bot while it was down, and has invited it again, starts afresh. */
export function joinServer(play: Play, guildId: string): void {
  const { db } = play;
  atomically(db, () => {
    if (scalar(db, 'SELECT missed_at FROM servers WHERE guild_id = ?', guildId) !== null) forgetServer(play, guildId);
    query(db, 'INSERT OR IGNORE INTO servers (guild_id) VALUES (?)').run(guildId);
  });
}

/** Takes all the servers that the bot is in, those in an outage too. Returns the ones that are due to be forgotten. */
export function noteServers({ db, now }: Play, guildIds: Iterable<string>): string[] {
  const present = new Set(guildIds);
  const known = new Map(query<[string, number | null]>(db, 'SELECT guild_id, missed_at FROM servers').raw().all());
  const save = query(db, 'INSERT OR REPLACE INTO servers VALUES (?, ?)');
  const due: string[] = [];
  atomically(db, () => {
    for (const guildId of present) if (known.get(guildId) !== null) save.run(guildId, null);
    for (const [guildId, missedAt] of known) {
      if (present.has(guildId)) continue;
      if (missedAt === null) save.run(guildId, now());
      else if (now() - missedAt > KEEP_AFTER_LEAVING_MS) due.push(guildId);
    }
  });
  return due;
}
