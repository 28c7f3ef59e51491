import { query, scalars } from '../../db/query.ts';
import type { Play } from '../core/index.ts';
import { ERASED_A_SLICE } from '../player/index.ts';
import { findPosts, type Post } from '../posts/index.ts';
import { markPostsShowing } from './posts.ts';
import type { Table } from './scores.ts';
import { reopenBonuses } from './season/bonus.ts';
import { ONE_RESULT, type ResultKey } from './season/rulings.ts';

function eraseStandings(play: Play, playerId: string): Post[] | null {
  const { db } = play;
  const sql = `SELECT guild_id AS guildId, period FROM standings WHERE player_id = ? LIMIT ${ERASED_A_SLICE}`;
  const tables = query<Table>(db, sql).all(playerId);
  if (tables.length < ERASED_A_SLICE) return null;
  const { guildId } = tables[0];
  const periods = tables.filter((table) => table.guildId === guildId).map(({ period }) => period);
  const those = (column: string) => `player_id = ? AND guild_id = ? AND ${column} IN (SELECT value FROM json_each(?))`;
  const values = [playerId, guildId, JSON.stringify(periods)];
  query(db, `DELETE FROM standings WHERE ${those('period')}`).run(values);
  reopenBonuses(db, guildId, scalars(db, `DELETE FROM bonuses WHERE ${those('day')} RETURNING day`, ...values));
  return markPostsShowing(play, guildId, periods).flatMap((filter) => findPosts(play, filter));
}

function eraseEntries(play: Play, playerId: string): Post[] | null {
  const sql = `SELECT guild_id AS guildId, day, player_id AS playerId,
                      EXISTS (SELECT 1 FROM results WHERE player_id = entries.player_id AND day = entries.day) AS isWon
               FROM entries WHERE player_id = ? LIMIT ${ERASED_A_SLICE}`;
  const entries = query<ResultKey & { isWon: number }>(play.db, sql).all(playerId);
  if (entries.length < ERASED_A_SLICE) return null;
  for (const entry of entries) query(play.db, `DELETE FROM entries WHERE ${ONE_RESULT}`).run(entry);
  return entries
    .flatMap(({ guildId, day, isWon }) => (isWon ? markPostsShowing(play, guildId, [day]) : []))
    .flatMap((filter) => findPosts(play, filter));
}

/** A player's results lie together, and go quickly at the end. What is filed by server and day does not. */
export function eraseSomeDailies(play: Play, playerId: string): Post[] | null {
  return eraseStandings(play, playerId) ?? eraseEntries(play, playerId);
}
