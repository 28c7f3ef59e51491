import type { Db } from '../../db/database.ts';
import { query } from '../../db/query.ts';
import type { PostPlace } from '../posts/index.ts';

export function saveRacePost(db: Db, raceId: number, post: PostPlace): void {
  query(
    db,
    `INSERT OR IGNORE INTO race_posts (message_id, channel_id, venue_id, in_channel, race_id)
     VALUES (@messageId, @channelId, @guildId, @inChannel, @raceId)`,
  ).run({ ...post, raceId, inChannel: Number(post.inChannel ?? true) });
}

export function markRacePosts(db: Db, raceId: number): void {
  query(db, 'UPDATE race_posts SET stale = 1 WHERE race_id = ? AND stale <> 1').run(raceId);
}

/** Its next edit need not keep its distance from the last. */
export function hurryRacePosts(db: Db, raceId: number): void {
  query(db, 'UPDATE race_posts SET edited_at = 0 WHERE race_id = ?').run(raceId);
}
