import type { ChallengePost } from './challenges.ts';
import type { Db } from './database.ts';
import { query } from './query.ts';

/** Each server gets one post a day. */
export interface PostKey {
  readonly guildId: string;
  readonly day: string;
}

export interface PostIntent extends PostKey {
  readonly channelId: string;
  readonly intendedAt: number;
}

export interface SentMessage {
  readonly messageId: string;
  /** An edit keeps only the files that it names. */
  readonly attachmentId: string | null;
}

export interface DailyPost extends PostIntent {
  /** `intended` and `unknown` may or may not have gone out. Only for the first is there still a way to find out. */
  readonly state: 'intended' | 'sent' | 'gone' | 'unknown';
  readonly messageId: string | null;
}

const ONE_POST = 'guild_id = @guildId AND day = @day';

/**
 * Commits without waiting for the disk, which would hold up every player. That survives a kill. A power cut may undo
 * it, so it is only for what can be found out or done again. Returns how many rows changed.
 */
function runUnsynced(db: Db, sql: string, ...parameters: unknown[]): number {
  const usual = db.pragma('synchronous', { simple: true });
  db.pragma('synchronous = NORMAL');
  try {
    return query(db, sql).run(...parameters).changes;
  } finally {
    db.pragma(`synchronous = ${usual}`);
  }
}

export function findDailyPost(db: Db, { guildId, day }: PostKey): DailyPost | null {
  const sql = `SELECT guild_id AS guildId, day, channel_id AS channelId, intended_at AS intendedAt, state,
                      message_id AS messageId
               FROM daily_posts WHERE ${ONE_POST}`;
  return query<DailyPost>(db, sql).get({ guildId, day }) ?? null;
}

export function saveIntent(db: Db, intent: PostIntent): void {
  query(
    db,
    'INSERT INTO daily_posts (guild_id, day, channel_id, intended_at) VALUES (@guildId, @day, @channelId, @intendedAt)',
  ).run(intent);
}

/** Only for a post that is known not to have gone out. */
export function dropIntent(db: Db, { guildId, day }: PostKey): void {
  query(db, `DELETE FROM daily_posts WHERE ${ONE_POST}`).run({ guildId, day });
}

export function markSent(db: Db, { guildId, day }: PostKey, message: SentMessage): void {
  const sql = `UPDATE daily_posts SET state = 'sent', message_id = @messageId, attachment_id = @attachmentId
               WHERE ${ONE_POST}`;
  runUnsynced(db, sql, { guildId, day, ...message });
}

export function markUnknown(db: Db, { guildId, day }: PostKey): void {
  query(db, `UPDATE daily_posts SET state = 'unknown' WHERE ${ONE_POST}`).run({ guildId, day });
}

export type StalePost =
  | ({ readonly table: 'daily_posts'; readonly channelId: string } & PostKey & SentMessage)
  | ({ readonly table: 'challenge_posts'; readonly guildId: string } & ChallengePost);

/** The outdated posts that were last edited by `editedBy`, longest waiting first. */
export function stalePosts(db: Db, editedBy: number): StalePost[] {
  const common = 'message_id AS messageId, channel_id AS channelId';
  const due = 'stale AND edited_at <= ? ORDER BY edited_at';
  return [
    `SELECT 'daily_posts' AS "table", ${common}, guild_id AS guildId, day, attachment_id AS attachmentId
     FROM daily_posts WHERE state = 'sent' AND ${due}`,
    `SELECT 'challenge_posts' AS "table", ${common}, venue_id AS guildId, venue_id AS venueId, deal_id AS dealId,
            game_id AS gameId
     FROM challenge_posts WHERE ${due}`,
  ].flatMap((sql) => query<StalePost>(db, sql).all(editedBy));
}

/** False if the post has been edited since `editedBy`. It stays stale meanwhile, so a crash loses no edit. */
export function beginEdit(db: Db, { table, messageId }: StalePost, editedBy: number, now: number): boolean {
  const sql = `UPDATE ${table} SET stale = 2, edited_at = ? WHERE message_id = ? AND stale AND edited_at <= ?`;
  return runUnsynced(db, sql, now, messageId, editedBy) === 1;
}

/** A change that came during the edit leaves the post stale. */
export function finishEdit(db: Db, { table, messageId }: StalePost, now: number): void {
  runUnsynced(db, `UPDATE ${table} SET stale = (stale = 1), edited_at = ? WHERE message_id = ?`, now, messageId);
}

export function postponeEdit(db: Db, { table, messageId }: StalePost, until: number): void {
  query(db, `UPDATE ${table} SET edited_at = ? WHERE message_id = ?`).run(until, messageId);
}

/** A daily post's row stays, as the server has had that day. */
export function stopEditing(db: Db, { table, messageId }: StalePost): void {
  const change = table === 'daily_posts' ? "UPDATE daily_posts SET state = 'gone'" : 'DELETE FROM challenge_posts';
  query(db, `${change} WHERE message_id = ?`).run(messageId);
}

export function stopEditingIn(db: Db, guildId: string): void {
  query(db, "UPDATE daily_posts SET state = 'gone' WHERE guild_id = ? AND state = 'sent'").run(guildId);
  query(db, 'DELETE FROM challenge_posts WHERE venue_id = ?').run(guildId);
}

/** Message ids rise with time, so an id stands for the oldest challenge to keep. */
export function prunePosts(db: Db, firstDay: string, firstChallengeId: bigint): void {
  query(db, 'DELETE FROM daily_posts WHERE day < ?').run(firstDay);
  query(db, 'DELETE FROM challenge_posts WHERE CAST(message_id AS INTEGER) < ?').run(firstChallengeId);
}
