import type { Db } from '../../db/database.ts';
import { query } from '../../db/query.ts';

// Posts are marked in the transaction that outdates them, so a restart loses no edit.

/** A day's results show on its own post and on the next day's. */
export function markDailyPosts(db: Db, guildId: string, day: string): void {
  query(
    db,
    `UPDATE daily_posts SET stale = 1
     WHERE guild_id = @guildId AND day IN (@day, date(@day, '+1 day')) AND stale <> 1`,
  ).run({ guildId, day });
}

/** Every live post that shows the player's results on one deal or, with none given, on any; in one venue or in all. */
export function markChallengePosts(
  db: Db,
  playerId: string,
  dealId: number | null = null,
  venueId: string | null = null,
): void {
  query(
    db,
    `UPDATE challenge_posts SET stale = 1 WHERE is_live AND (venue_id, deal_id) IN (
       SELECT venue_id, deal_id FROM challengers
       WHERE player_id = @playerId AND (@dealId IS NULL OR deal_id = @dealId) AND (@venueId IS NULL OR venue_id = @venueId)
     )`,
  ).run({ playerId, dealId, venueId });
}

/** The posts of a server that follow its language: the open day's, and the live challenges. */
export function markServerPosts(db: Db, guildId: string, day: string): void {
  markDailyPosts(db, guildId, day);
  query(db, 'UPDATE challenge_posts SET stale = 1 WHERE venue_id = ? AND is_live').run(guildId);
}

export function markChallengePost(db: Db, messageId: string): void {
  query(db, 'UPDATE challenge_posts SET stale = 1 WHERE message_id = ?').run(messageId);
}
