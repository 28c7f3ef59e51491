import type { Db } from '../../db/database.ts';
import { query, scalar } from '../../db/query.ts';
import { disownAnswers } from './command-answers.ts';
import { type PostPlace, type PostTable, postsWhere, type StalePost } from './posts.ts';

/** What a public post of a server's ratings is filed under, among those of other standings. */
export const PUZZLE_PERIOD = 'puzzles';

/** A day's winners show on its own post and on the next day's. */
const ON_DAY_WON = `(guild_id, day) IN (
  SELECT guild_id, date(day, after) FROM entries JOIN results USING (player_id, day),
    (SELECT '+0 days' AS after UNION ALL SELECT '+1 day')
  WHERE player_id = @playerId
)`;

const IN_PERIOD_WON = '(guild_id, period) IN (SELECT guild_id, period FROM standings WHERE player_id = @playerId)';
const ON_DAILY_POST = `(${ON_DAY_WON} OR (guild_id, day) IN (SELECT guild_id, post_day FROM closings WHERE ${IN_PERIOD_WON}))`;
const AMONG_PUZZLERS = `period = '${PUZZLE_PERIOD}' AND guild_id IN (
  SELECT guild_id FROM puzzlers JOIN puzzle_ratings USING (player_id) WHERE player_id = @playerId
)`;

const NAMING: Record<Exclude<PostTable, 'command_answers'>, string> = {
  daily_posts: ON_DAILY_POST,
  past_daily_posts: ON_DAILY_POST,
  standings_posts: `(${IN_PERIOD_WON} OR ${AMONG_PUZZLERS})`,
  challenge_posts: `(venue_id, deal_id) IN (
    SELECT venue_id, deal_id FROM challengers JOIN games USING (player_id, deal_id)
    WHERE player_id = @playerId AND best_moves IS NOT NULL
  )`,
  player_posts: 'player_id = @playerId',
  race_posts: 'race_id IN (SELECT race_id FROM racers WHERE player_id = @playerId)',
};

/** Marks every known post, however old, that may show a player's name in it or above it. Returns each once. */
export function markPostsNaming(db: Db, playerId: string): StalePost[] {
  const edited = Object.entries(NAMING).flatMap(([table, naming]) => {
    query(db, `UPDATE ${table} SET stale = 1 WHERE ${naming}`).run({ playerId });
    return postsWhere(db, table as PostTable, naming, { playerId });
  });
  return [...new Map([...edited, ...disownAnswers(db, playerId)].map((post) => [post.messageId, post])).values()];
}

/** Writes only the first time. A player who was forgotten while the post was on its way has it emptied at once. */
export function savePlayerPost(db: Db, playerId: string, post: PostPlace): void {
  if (scalar(db, 'SELECT 1 FROM player_posts WHERE message_id = ?', post.messageId) !== null) return;
  query(
    db,
    `INSERT INTO player_posts (message_id, channel_id, venue_id, in_channel, player_id, stale)
     SELECT @messageId, @channelId, @guildId, @inChannel, id, id IS NULL
     FROM (SELECT (SELECT id FROM players WHERE id = @playerId) AS id)`,
  ).run({ ...post, playerId, inChannel: Number(post.inChannel ?? true) });
}
