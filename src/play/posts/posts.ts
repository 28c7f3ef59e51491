// Features mark a post in the transaction that outdates it, so a restart loses no edit.

import { query, withoutSync } from '../../db/query.ts';
import type { Play } from '../core/index.ts';

export interface ChannelPlace {
  /** The server or, outside servers, the conversation. */
  readonly venueId: string;
  readonly channelId: string;
  /** False where the bot was not in the channel when last known, so that only an interaction's token reaches it. */
  readonly inChannel: boolean;
}

/** Where a message of the bot's is. */
export interface PostPlace extends ChannelPlace {
  readonly messageId: string;
}

/** What a message shows. Only the feature that owns the kind knows what the rest means. */
export interface Subject {
  readonly kind: string;
  /** Null once the user whom it stood for has been forgotten. */
  readonly key: string | null;
  /** Whatever else it takes to draw this one message. */
  readonly detail?: string | null;
}

export interface Post extends PostPlace, Required<Subject> {
  readonly isStale: boolean;
}

declare module '../core/index.ts' {
  interface Feature {
    /** For a player about to be forgotten: marks and returns the posts, however old, that may show their name. */
    markPostsNaming?(play: Play, playerId: string): readonly Post[];
  }
}

const CONDITIONS = {
  kind: 'kind = @kind',
  key: 'key IS @key',
  keys: 'key IN (SELECT value FROM json_each(@keys))',
  venueId: 'venue_id = @venueId',
  channelId: 'channel_id = @channelId',
  messageId: 'message_id = @messageId',
  // The upper bits of a Discord id count milliseconds from 2015.
  sentSince: `(CAST(message_id AS INTEGER) >> 22) + ${Date.UTC(2015, 0)} >= @sentSince`,
};

interface Subjects {
  readonly kind: string;
  readonly keys: readonly string[];
}

/** Each way to pick posts has its index. */
export type PostFilter = (
  | Subject
  | Subjects
  | Pick<Post, 'venueId'>
  | Pick<Post, 'channelId'>
  | Pick<Post, 'messageId'>
) &
  Partial<Pick<Post, 'kind' | 'venueId' | 'messageId'>> & { readonly sentSince?: number };

function where(filter: PostFilter): string {
  return Object.entries(CONDITIONS)
    .flatMap(([field, condition]) => (field in filter ? condition : []))
    .join(' AND ');
}

function valuesOf(filter: PostFilter): object {
  return 'keys' in filter ? { ...filter, keys: JSON.stringify(filter.keys) } : filter;
}

function postsWhere({ db }: Play, condition: string, parameters: object): Post[] {
  const sql = `SELECT message_id AS messageId, channel_id AS channelId, venue_id AS venueId, in_channel AS inChannel,
                      kind, key, detail, stale AS isStale
               FROM posts WHERE ${condition}`;
  return query<Post>(db, sql)
    .all(parameters)
    .map((post) => ({ ...post, inChannel: Boolean(post.inChannel), isStale: Boolean(post.isStale) }));
}

export function findPosts(play: Play, filter: PostFilter): Post[] {
  return postsWhere(play, where(filter), valuesOf(filter));
}

/** A message keeps its first subject of each kind. One that is about a forgotten user is stale from the start. */
export function rememberPost(play: Play, place: PostPlace, { kind, key, detail = null }: Subject): void {
  // Each move on a public board comes here, and must not wait for the write lock.
  if (findPosts(play, { messageId: place.messageId, kind }).length > 0) return;
  query(
    play.db,
    `INSERT INTO posts (message_id, channel_id, venue_id, in_channel, kind, key, detail, stale)
     VALUES (@messageId, @channelId, @venueId, @inChannel, @kind, @key, @detail, @key IS NULL)`,
  ).run({ ...place, inChannel: Number(place.inChannel), kind, key, detail });
}

export function markPosts({ db }: Play, filter: PostFilter): void {
  query(db, `UPDATE posts SET stale = 1 WHERE ${where(filter)} AND stale <> 1`).run(valuesOf(filter));
}

/** For forgetting a player, who is told which posts may name them. */
export function markAndListPosts(play: Play, filters: readonly PostFilter[]): Post[] {
  return filters.flatMap((filter) => {
    markPosts(play, filter);
    return findPosts(play, filter);
  });
}

/** The same, for all posts of these kinds that have one of these ids as their key. */
export function markPostsAbout(play: Play, kinds: readonly string[], ids: readonly number[]): Post[] {
  const keys = ids.map(String);
  return markAndListPosts(
    play,
    kinds.map((kind) => ({ kind, keys })),
  );
}

/** As `markAndListPosts`, for a key that stands for the forgotten user and so may not be kept. */
export function disownPosts(play: Play, subject: Subject): Post[] {
  const posts = findPosts(play, subject);
  query(play.db, `UPDATE posts SET key = NULL, detail = NULL, stale = 1, edited_at = 0 WHERE ${where(subject)}`).run(
    subject,
  );
  return posts;
}

export function dropPosts({ db }: Play, filter: PostFilter): void {
  query(db, `DELETE FROM posts WHERE ${where(filter)}`).run(valuesOf(filter));
}

/** The next edit keeps its distance from `time`, in place of the last edit's. */
export function rescheduleEdits({ db }: Play, filter: PostFilter, time: number): void {
  query(db, `UPDATE posts SET edited_at = @time WHERE ${where(filter)}`).run({ ...valuesOf(filter), time });
}

/** A forgotten regular leaves thousands in one channel, which take hours. Each look would read them all. */
const MOST_DUE_A_CHANNEL = 50;

/** The stale posts of a kind that were last edited at least `everyMs` ago, longest waiting first: each channel's newest. */
export function duePosts(play: Play, kind: string, everyMs: number): Post[] {
  const due = `(message_id, kind) IN (
    SELECT message_id, kind FROM (
      SELECT message_id, kind, row_number() OVER (PARTITION BY channel_id ORDER BY message_id DESC) AS place
      FROM posts WHERE kind = @kind AND stale AND edited_at <= @editedBy
    ) WHERE place <= ${MOST_DUE_A_CHANNEL}
  ) ORDER BY edited_at, message_id`;
  return postsWhere(play, due, { kind, editedBy: play.now() - everyMs });
}

const ONE_POST = 'message_id = @messageId AND kind = @kind';

/** False if the post is not due. It stays stale meanwhile, so a crash loses no edit. */
export function beginEdit({ db, now }: Play, post: Post, everyMs: number): boolean {
  const sql = `UPDATE posts SET stale = 2, edited_at = @now WHERE ${ONE_POST} AND stale AND edited_at <= @now - @everyMs`;
  return withoutSync(db, () => query(db, sql).run({ ...post, now: now(), everyMs }).changes === 1);
}

/** A change that came during the edit leaves the post stale. One about a forgotten user has had its last edit. */
export function finishEdit(play: Play, post: Post): void {
  const { db, now } = play;
  const sql = `UPDATE posts SET stale = (stale = 1), edited_at = @now WHERE ${ONE_POST}`;
  if (post.key === null) dropPosts(play, post);
  else withoutSync(db, () => query(db, sql).run({ ...post, now: now() }));
}

const OWED = -1;

/** For a post that is out of reach until `resumeEdits`. */
export function skipEdit({ db }: Play, post: Post): void {
  withoutSync(db, () => query(db, `UPDATE posts SET stale = 0, edited_at = ${OWED} WHERE ${ONE_POST}`).run(post));
}

/** Nearly every press finds nothing to change, and must not wait for the write lock. */
function updateIfAny({ db }: Play, change: string, condition: string, values: object): void {
  if (query(db, `SELECT 1 FROM posts WHERE ${condition}`).get(values))
    query(db, `UPDATE posts SET ${change} WHERE ${condition}`).run(values);
}

/** A way to these posts has opened, so the edits that were skipped or put off are due. */
export function resumeEdits(play: Play, filter: Pick<Post, 'messageId'> | Pick<Post, 'channelId'>): void {
  const waiting = `${where(filter)} AND (edited_at = ${OWED} OR stale AND edited_at > @now)`;
  updateIfAny(play, 'stale = 1, edited_at = 0', waiting, { ...filter, now: play.now() });
}

export function setInChannel(play: Play, channelId: string, inChannel: boolean): void {
  const values = { channelId, inChannel: Number(inChannel) };
  updateIfAny(play, 'in_channel = @inChannel', 'channel_id = @channelId AND in_channel <> @inChannel', values);
}
