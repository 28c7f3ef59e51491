import type { Db } from '../../db/database.ts';
import { query } from '../../db/query.ts';
import type { PostKey, PostPlace } from '../posts/index.ts';

const SENT = "daily_posts AS post JOIN daily_channels USING (guild_id) WHERE day = @day AND state = 'sent'";

/** A day's posts that are to have a thread, and have none yet: in one server or, with none given, in all. */
export function postsWantingThreads(db: Db, day: string, guildId: string | null): PostPlace[] {
  const sql = `SELECT guild_id AS guildId, post.channel_id AS channelId, message_id AS messageId
               FROM ${SENT} AND thread AND NOT has_thread AND (@guildId IS NULL OR guild_id = @guildId)`;
  return query<PostPlace>(db, sql).all({ day, guildId });
}

export function markThreadOpened(db: Db, messageId: string): void {
  query(db, 'UPDATE daily_posts SET has_thread = 1 WHERE message_id = ?').run(messageId);
}

export interface DayThread {
  readonly threadId: string;
  /** The channel or forum that holds it. */
  readonly parentId: string;
}

/** Where a day's shares go. Null once the admins have turned threads off. */
export function findDayThread(db: Db, key: PostKey): DayThread | null {
  const sql = `SELECT message_id AS threadId, coalesce(forum_id, post.channel_id) AS parentId
               FROM ${SENT} AND guild_id = @guildId AND has_thread AND (thread OR forum_id IS NOT NULL)`;
  return query<DayThread>(db, sql).get(key) ?? null;
}
