import { addDays } from '../../dates/day.ts';
import { query, scalars } from '../../db/query.ts';
import type { Play } from '../core/index.ts';
import { findPosts, markPosts, type Post, type PostFilter, type Subject } from '../posts/index.ts';
import { type Daily, findDaily } from './days.ts';
import { daysOfPeriod } from './scores.ts';
import { type Period, periodStoredAs, storedName } from './season/periods.ts';

/** Its key is the day, and its detail the id of its picture. */
export const DAILY_POST = 'daily';
/** A leaderboard that was shown to a channel. Its key is the period's stored name. */
export const STANDINGS_POST = 'standings';

/** Stands for the picture of a post that was found without its message. An edit has to upload it again. */
export const UNKNOWN_ATTACHMENT = '?';

export function standingsSubject(period: Period): Subject {
  return { kind: STANDINGS_POST, key: storedName(period) };
}

export function periodOfPost({ key }: Post): Period {
  return periodStoredAs(String(key));
}

export function dailyOfPost({ db }: Play, { key }: Post): Daily {
  const daily = findDaily(db, String(key));
  if (!daily) throw new Error(`The daily of ${key} was posted but never opened`);
  return daily;
}

/** A post that is on its way has no message to mark yet, so the ledger notes it. */
function markDays(play: Play, guildId: string, days: readonly string[]): PostFilter {
  query(
    play.db,
    `UPDATE daily_posts SET stale = 1
     WHERE guild_id = ? AND day IN (SELECT value FROM json_each(?)) AND state = 'intended'`,
  ).run(guildId, JSON.stringify(days));
  const posts = { kind: DAILY_POST, keys: days, venueId: guildId };
  markPosts(play, posts);
  return posts;
}

/** A day's results show on its own post and on the next day's. */
export function markDailyPosts(play: Play, guildId: string, day: string): void {
  markDays(play, guildId, [day, addDays(day, 1)]);
}

const DAYS_SHOWING = `
  SELECT value FROM json_each(@days) UNION SELECT date(value, '+1 day') FROM json_each(@days)
  UNION SELECT post_day FROM closings WHERE guild_id = @guildId AND period IN (SELECT value FROM json_each(@periods))`;

/** Every known post, however old, that shows one of these periods of a server. Returns how to find them. */
export function markPostsShowing(play: Play, guildId: string, periods: readonly string[]): PostFilter[] {
  const standings = { kind: STANDINGS_POST, keys: periods, venueId: guildId };
  markPosts(play, standings);
  const days = periods.flatMap(daysOfPeriod);
  const values = { guildId, days: JSON.stringify(days), periods: JSON.stringify(periods) };
  return [standings, markDays(play, guildId, scalars(play.db, DAYS_SHOWING, values))];
}

/** Marks and returns the posts that may name a player. A struck or late win has no standing, and still a crown. */
export function markDailyPostsNaming(play: Play, playerId: string): Post[] {
  const won = query<{ guildId: string; periods: string }>(
    play.db,
    `SELECT guild_id AS guildId, json_group_array(period) AS periods FROM (
       SELECT guild_id, period FROM standings WHERE player_id = @playerId
       UNION SELECT guild_id, day FROM entries JOIN results USING (player_id, day) WHERE player_id = @playerId
     ) GROUP BY guild_id`,
  ).all({ playerId });
  return won
    .flatMap(({ guildId, periods }) => markPostsShowing(play, guildId, JSON.parse(periods)))
    .flatMap((filter) => findPosts(play, filter));
}
