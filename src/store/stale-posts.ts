import type { Db } from './database.ts';
import { query } from './query.ts';

// Posts are marked in the transaction that outdates them, so a restart loses no edit.

/** A day's results show on its own post and on the next day's. */
export function markDailyPosts(db: Db, guildId: string, day: string): void {
  query(
    db,
    `UPDATE daily_posts SET stale = 1
     WHERE guild_id = @guildId AND day IN (@day, date(@day, '+1 day')) AND stale <> 1`,
  ).run({ guildId, day });
}

/** Every post that shows the player's results on one deal or, with none given, on any. */
export function markChallengePosts(db: Db, playerId: string, dealId: number | null = null): void {
  query(
    db,
    `UPDATE challenge_posts SET stale = 1 WHERE (venue_id, deal_id) IN (
       SELECT venue_id, deal_id FROM challengers WHERE player_id = @playerId AND (@dealId IS NULL OR deal_id = @dealId)
     )`,
  ).run({ playerId, dealId });
}
