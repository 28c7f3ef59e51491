import type { Db } from '../../db/database.ts';
import { query } from '../../db/query.ts';
import type { Win } from '../game/saved-games.ts';

/** A shared deal in a server or conversation. */
export interface Challenge {
  readonly venueId: string;
  readonly dealId: number;
  /** The win that was shared; null once its player has been forgotten. */
  readonly gameId: number | null;
}

export interface ChallengePost extends Challenge {
  readonly messageId: string;
  readonly channelId: string;
  /** False where the bot is not in the channel. */
  readonly inChannel?: boolean;
}

export function saveChallengePost(db: Db, post: ChallengePost): void {
  query(
    db,
    `INSERT OR IGNORE INTO challenge_posts (message_id, channel_id, venue_id, deal_id, game_id, in_channel)
     VALUES (@messageId, @channelId, @venueId, @dealId, (SELECT id FROM games WHERE id = @gameId), @inChannel)`,
  ).run({ ...post, inChannel: Number(post.inChannel ?? true) });
}

/** False if the player was counted there already. */
export function addChallenger(db: Db, venueId: string, dealId: number, playerId: string): boolean {
  const sql = 'INSERT OR IGNORE INTO challengers (venue_id, deal_id, player_id) VALUES (?, ?, ?)';
  return query(db, sql).run(venueId, dealId, playerId).changes === 1;
}

/** Each player's best win of the deal, best first. */
export function challengeWins(db: Db, { venueId, dealId }: Challenge): (Win & { playerId: string })[] {
  const rows = query<{ playerId: string; moves: number; assisted: number; ms: number }>(
    db,
    `SELECT player_id AS playerId, moves, assisted, ms FROM (
       SELECT *, row_number() OVER (PARTITION BY player_id ORDER BY assisted, moves) AS place FROM (
         SELECT player_id, games.id, best_moves AS moves, best_ms AS ms,
                best_assisted OR marked_on_challenges AS assisted
         FROM challengers CROSS JOIN games USING (player_id, deal_id)
         WHERE venue_id = @venueId AND deal_id = @dealId AND best_moves IS NOT NULL
           AND player_id NOT IN (SELECT player_id FROM exclusions WHERE guild_id = @venueId)
       )
     ) WHERE place = 1 ORDER BY assisted, moves, id`,
  ).all({ venueId, dealId });
  return rows.map((row) => ({ ...row, assisted: Boolean(row.assisted) }));
}
