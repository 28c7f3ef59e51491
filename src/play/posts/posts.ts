import type { Db } from '../../db/database.ts';
import { atomically, query } from '../../db/query.ts';
import type { Race } from '../race/index.ts';
import type { ChallengePost } from '../share/index.ts';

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

/** Stands for the picture of a post that was found without its message. An edit has to upload it again. */
export const UNKNOWN_ATTACHMENT = '?';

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

/** Only for a post that is known not to have gone out. The podiums that it was to name go to the next. */
export function dropIntent(db: Db, { guildId, day }: PostKey): void {
  atomically(db, () => {
    query(db, `DELETE FROM daily_posts WHERE ${ONE_POST}`).run({ guildId, day });
    query(db, 'DELETE FROM closings WHERE guild_id = ? AND post_day = ?').run(guildId, day);
  });
}

/** A post in a forum is the first message of a thread that has the same id. */
export function markSent(db: Db, { guildId, day }: PostKey, message: SentMessage, inForum = false): void {
  const moved = inForum ? ', forum_id = channel_id, channel_id = @messageId, has_thread = 1' : '';
  const sql = `UPDATE daily_posts SET state = 'sent', message_id = @messageId, attachment_id = @attachmentId ${moved}
               WHERE ${ONE_POST}`;
  runUnsynced(db, sql, { guildId, day, ...message });
}

export function markUnknown(db: Db, { guildId, day }: PostKey): void {
  query(db, `UPDATE daily_posts SET state = 'unknown' WHERE ${ONE_POST}`).run({ guildId, day });
}

/** Where a message of the bot's is. */
export interface PostPlace {
  /** The server or, outside servers, the conversation. */
  readonly guildId: string;
  readonly channelId: string;
  readonly messageId: string;
  /** False where the bot is not in the channel, so that only an interaction's token can edit it. */
  readonly inChannel?: boolean;
}

export type StalePost = PostPlace &
  (
    | ({ readonly table: 'daily_posts' | 'past_daily_posts' } & PostKey & SentMessage)
    | ({ readonly table: 'challenge_posts' } & ChallengePost)
    | { readonly table: 'player_posts' }
    /** `isUnread` while nobody knows whose command it answered. `racePhase` is set for a race's message. */
    | { readonly table: 'command_answers'; readonly isUnread: number; readonly racePhase: Race['phase'] | null }
    | { readonly table: 'standings_posts'; readonly period: string }
    | { readonly table: 'race_posts'; readonly raceId: number }
  );

export type PostTable = StalePost['table'];

const DAILY_COLUMNS = 'guild_id AS guildId, day, attachment_id AS attachmentId, 1 AS inChannel';
const COLUMNS: Record<PostTable, string> = {
  // First, so that a message which is to be deleted is not edited before.
  command_answers: `venue_id AS guildId, in_channel AS inChannel, asker IS '?' AS isUnread, (
    SELECT phase FROM race_posts JOIN races ON races.id = race_id WHERE message_id = command_answers.message_id
  ) AS racePhase`,
  daily_posts: DAILY_COLUMNS,
  past_daily_posts: DAILY_COLUMNS,
  challenge_posts:
    'venue_id AS guildId, venue_id AS venueId, deal_id AS dealId, game_id AS gameId, in_channel AS inChannel',
  standings_posts: 'guild_id AS guildId, period, 1 AS inChannel',
  player_posts: 'venue_id AS guildId, in_channel AS inChannel',
  race_posts: 'venue_id AS guildId, in_channel AS inChannel, race_id AS raceId',
};

export const POST_TABLES = Object.keys(COLUMNS) as PostTable[];

/** The posts of one table that can be edited and meet an SQL condition. */
export function postsWhere(db: Db, table: PostTable, condition: string, parameters: object): StalePost[] {
  const sql = `SELECT '${table}' AS "table", message_id AS messageId, channel_id AS channelId, ${COLUMNS[table]}
               FROM ${table} WHERE ${table === 'daily_posts' ? "state = 'sent' AND" : ''} ${condition}`;
  return query<StalePost>(db, sql)
    .all(parameters)
    .map((post) => ({ ...post, inChannel: Boolean(post.inChannel) }));
}

/** The outdated posts that were last edited by `editedBy`, longest waiting first. */
export function stalePosts(db: Db, editedBy: number, tables = POST_TABLES): StalePost[] {
  const due = 'stale AND edited_at <= @editedBy ORDER BY edited_at';
  return tables.flatMap((table) => postsWhere(db, table, due, { editedBy }));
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

/** For a post that cannot be edited now, but whose next press may make that possible. */
export function skipEdit(db: Db, { table, messageId }: StalePost): void {
  runUnsynced(db, `UPDATE ${table} SET stale = 0 WHERE message_id = ?`, messageId);
}

/** A daily post's row stays, as the server has had that day. */
export function stopEditing(db: Db, { table, messageId }: Pick<StalePost, 'table' | 'messageId'>): void {
  const change = table === 'daily_posts' ? "UPDATE daily_posts SET state = 'gone'" : `DELETE FROM ${table}`;
  query(db, `${change} WHERE message_id = ?`).run(messageId);
}

/** A post that is gone from a channel which the daily has since left is due again, in the new one. */
export function reopenMovedPost(db: Db, { guildId, day }: PostKey): void {
  query(
    db,
    `DELETE FROM daily_posts WHERE ${ONE_POST} AND state = 'gone'
       AND coalesce(forum_id, channel_id) <> (SELECT channel_id FROM daily_channels WHERE guild_id = @guildId)`,
  ).run({ guildId, day });
}

export function stopEditingIn(db: Db, guildId: string): void {
  query(db, "UPDATE daily_posts SET state = 'gone' WHERE guild_id = ? AND state = 'sent'").run(guildId);
  query(db, 'DELETE FROM past_daily_posts WHERE guild_id = ?').run(guildId);
  query(db, 'DELETE FROM standings_posts WHERE guild_id = ?').run(guildId);
  query(db, 'DELETE FROM challenge_posts WHERE venue_id = ?').run(guildId);
  query(db, 'DELETE FROM player_posts WHERE venue_id = ?').run(guildId);
  query(db, 'DELETE FROM race_posts WHERE venue_id = ?').run(guildId);
  query(db, 'DELETE FROM command_answers WHERE venue_id = ?').run(guildId);
}

/**
 * Stops keeping old posts up to date. Those that may name a player stay known, for when that player is forgotten.
 * Message ids rise with time, so an id stands for the oldest live challenge.
 */
export function prunePosts(db: Db, firstDay: string, firstChallengeId: bigint): void {
  atomically(db, () => {
    query(
      db,
      `INSERT INTO past_daily_posts (message_id, guild_id, day, channel_id, attachment_id, stale, edited_at)
       SELECT message_id, guild_id, day, channel_id, attachment_id, stale, edited_at FROM daily_posts AS post
       WHERE day < ? AND state = 'sent' AND (stale OR (guild_id, day) IN (SELECT guild_id, post_day FROM closings) OR EXISTS (
         SELECT 1 FROM entries WHERE guild_id = post.guild_id AND day IN (post.day, date(post.day, '-1 day'))
       ))`,
    ).run(firstDay);
    // One that was to name a podium is still to be looked for, however long the bot was down.
    query(
      db,
      `DELETE FROM daily_posts WHERE day < ? AND NOT (state = 'intended'
         AND (guild_id, day) IN (SELECT guild_id, post_day FROM closings JOIN daily_channels USING (guild_id)))`,
    ).run(firstDay);
    const retire = 'UPDATE challenge_posts SET is_live = 0 WHERE is_live AND CAST(message_id AS INTEGER) < ?';
    query(db, retire).run(firstChallengeId);
  });
}
