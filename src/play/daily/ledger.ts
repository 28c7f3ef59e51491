// Each server gets one post a day. Its row is written before the message is sent, so that none goes out twice.

import { addDays } from '../../dates/day.ts';
import type { Db } from '../../db/database.ts';
import { atomically, query, scalars, withoutSync } from '../../db/query.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Play } from '../core/index.ts';
import { dropPosts, findPosts, markPosts, type Post, rememberPost } from '../posts/index.ts';
import { noteChannelError } from './channels.ts';
import { today } from './deal.ts';
import { DAILY_POST } from './posts.ts';
import { claimClosings } from './season/closings.ts';

const KEPT_DAYS = 7;

export interface PostKey {
  readonly guildId: string;
  readonly day: string;
}

export interface DailyPost extends PostKey {
  readonly channelId: string;
  readonly intendedAt: number;
  /** `intended` and `unknown` may or may not have gone out. Only for the first is there still a way to find out. */
  readonly state: 'intended' | 'sent' | 'gone' | 'unknown';
  readonly messageId: string | null;
}

const ONE_POST = 'guild_id = @guildId AND day = @day';
const NAMES_PODIUM = '(guild_id, day) IN (SELECT guild_id, post_day FROM closings)';

function ledgerRows({ db }: Play, condition: string, key: PostKey): DailyPost[] {
  const sql = `SELECT guild_id AS guildId, day, channel_id AS channelId, intended_at AS intendedAt, state,
                      message_id AS messageId
               FROM daily_posts WHERE ${condition}`;
  return query<DailyPost>(db, sql).all(key);
}

export function findDailyPost(play: Play, key: PostKey): DailyPost | null {
  return ledgerRows(play, ONE_POST, key)[0] ?? null;
}

/**
 * What must be looked for before a day's post is sent: an earlier try at it, and any earlier post that was to name a
 * podium, which goes on this one if that never went out.
 */
export function postsInDoubt(play: Play, key: PostKey): DailyPost[] {
  const namesPodium = 'day < @day AND day IN (SELECT post_day FROM closings WHERE guild_id = @guildId)';
  return ledgerRows(
    play,
    `guild_id = @guildId AND state = 'intended' AND (day = @day OR ${namesPodium}) ORDER BY day`,
    key,
  );
}

/** The post takes the podiums that no other has named yet. */
export function saveIntent(play: Play, key: PostKey, channelId: string, intendedAt: number): void {
  const sql = 'INSERT INTO daily_posts (guild_id, day, channel_id, intended_at) VALUES (?, ?, ?, ?)';
  atomically(play.db, () => {
    query(play.db, sql).run(key.guildId, key.day, channelId, intendedAt);
    claimClosings(play, key.guildId, key.day);
  });
}

/** Only for a post that is known not to have gone out. The podiums that it was to name go to the next. */
export function dropIntent({ db }: Play, key: PostKey): void {
  atomically(db, () => {
    query(db, `DELETE FROM daily_posts WHERE ${ONE_POST}`).run(key);
    query(db, 'DELETE FROM closings WHERE guild_id = @guildId AND post_day = @day').run(key);
  });
}

interface SentMessage {
  readonly messageId: string;
  /** An edit keeps only the files that it names. */
  readonly attachmentId: string | null;
  /** A post in a forum is the first message of a thread that has the same id. */
  readonly inForum: boolean;
}

export function markSent(
  play: Play,
  { guildId, day }: PostKey,
  { messageId, attachmentId, inForum }: SentMessage,
): void {
  const { db } = play;
  const moved = inForum ? ', forum_id = channel_id, channel_id = @messageId, has_thread = 1' : '';
  const sql = `UPDATE daily_posts SET state = 'sent', message_id = @messageId ${moved}
               WHERE ${ONE_POST} RETURNING channel_id AS channelId, stale`;
  withoutSync(db, () => {
    const sent = query<{ channelId: string; stale: number }>(db, sql).get({ guildId, day, messageId });
    if (!sent) return;
    const place = { venueId: guildId, channelId: sent.channelId, messageId, inChannel: true };
    rememberPost(play, place, { kind: DAILY_POST, key: day, detail: attachmentId });
    if (sent.stale) markPosts(play, { messageId });
  });
}

/** For a post of which nobody can tell whether it went out. A missed post is better than two. */
export function skipPost(play: Play, key: PostKey): void {
  atomically(play.db, () => {
    query(play.db, `UPDATE daily_posts SET state = 'unknown' WHERE ${ONE_POST}`).run(key);
    noteChannelError(play, key.guildId, phrase('posting.skipped'));
  });
}

/** Today's post is due again if it is gone from a channel which the daily has since left. */
export function reopenMovedPost(play: Play, guildId: string): void {
  query(
    play.db,
    `DELETE FROM daily_posts WHERE ${ONE_POST} AND state = 'gone'
       AND coalesce(forum_id, channel_id) <> (SELECT channel_id FROM daily_channels WHERE guild_id = @guildId)`,
  ).run({ guildId, day: today(play).day });
}

/** Its row stays, as the server has had that day. */
export function dropDailyPost(play: Play, { venueId, messageId }: Post): void {
  atomically(play.db, () => {
    dropPosts(play, { messageId });
    query(play.db, "UPDATE daily_posts SET state = 'gone' WHERE message_id = ?").run(messageId);
    reopenMovedPost(play, venueId);
  });
}

/** Today's row stays until it is pruned, so that a new invite brings no second post. */
export function dropServerLedger(play: Play, guildId: string): void {
  const { db } = play;
  query(db, 'DELETE FROM daily_posts WHERE guild_id = ? AND day < ?').run(guildId, today(play).day);
  query(db, "UPDATE daily_posts SET state = 'gone' WHERE guild_id = ? AND state = 'sent'").run(guildId);
  query(db, 'DELETE FROM closings WHERE guild_id = ?').run(guildId);
}

/** Clears old days out of the ledger. Their posts stay known if they may name a player, who may be forgotten. */
export function pruneLedger(play: Play, day: string): void {
  const { db } = play;
  const firstDay = addDays(day, -KEPT_DAYS);
  const nameless = `SELECT message_id FROM daily_posts AS post
    WHERE day < ? AND state = 'sent' AND NOT ${NAMES_PODIUM} AND NOT EXISTS (
      SELECT 1 FROM entries WHERE guild_id = post.guild_id AND day IN (post.day, date(post.day, '-1 day'))
    )`;
  atomically(db, () => {
    for (const messageId of scalars<string>(db, nameless, firstDay))
      if (!findPosts(play, { messageId })[0]?.isStale) dropPosts(play, { messageId });
    // One that was to name a podium is still to be looked for, however long the bot was down.
    query(
      db,
      `DELETE FROM daily_posts WHERE day < ?
         AND NOT (state = 'intended' AND ${NAMES_PODIUM} AND guild_id IN (SELECT guild_id FROM daily_channels))`,
    ).run(firstDay);
  });
}

const SENT = "daily_posts AS post JOIN daily_channels USING (guild_id) WHERE day = @day AND state = 'sent'";

export interface ThreadWanted extends PostKey {
  readonly channelId: string;
  readonly messageId: string;
}

/** A day's posts that are to have a thread, and have none yet: in one server or, with none given, in all. */
export function postsWantingThreads({ db }: Play, day: string, guildId: string | null): ThreadWanted[] {
  const sql = `SELECT guild_id AS guildId, day, post.channel_id AS channelId, message_id AS messageId
               FROM ${SENT} AND thread AND NOT has_thread AND (@guildId IS NULL OR guild_id = @guildId)`;
  return query<ThreadWanted>(db, sql).all({ day, guildId });
}

export function markThreadOpened({ db }: Play, messageId: string): void {
  query(db, 'UPDATE daily_posts SET has_thread = 1 WHERE message_id = ?').run(messageId);
}

interface DayThread {
  readonly threadId: string;
  /** The channel or forum that holds it. */
  readonly parentId: string;
}

/** Where a day's shares go. Null once the admins have turned threads off. */
export function findDayThread({ db }: Play, key: PostKey): DayThread | null {
  const sql = `SELECT message_id AS threadId, coalesce(forum_id, post.channel_id) AS parentId
               FROM ${SENT} AND guild_id = @guildId AND has_thread AND (thread OR forum_id IS NOT NULL)`;
  return query<DayThread>(db, sql).get(key) ?? null;
}

/** For the playground, whose channels start empty in every run. Games, results and standings stay. */
export function forgetPosts(db: Db): void {
  // The next role to be made would get that id.
  db.exec('DELETE FROM champion_roles WHERE role_id IN (SELECT role_id FROM made_roles)');
  for (const table of ['posts', 'daily_posts', 'role_holders', 'made_roles', 'role_orders', 'pinged'])
    db.exec(`DELETE FROM ${table}`);
}
