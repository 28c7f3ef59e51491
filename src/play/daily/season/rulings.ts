import type { Db } from '../../../db/database.ts';
import { query, scalar } from '../../../db/query.ts';
import type { Play } from '../../core/index.ts';
import { EXCLUDED } from '../../player/index.ts';

export type Ruling = 'struck' | 'cleared';

/** One player's win of one day, as one server sees it. */
export interface ResultKey {
  readonly guildId: string;
  readonly day: string;
  readonly playerId: string;
}

const ONE_RESULT = 'guild_id = @guildId AND day = @day AND player_id = @playerId';

export function findRuling(db: Db, key: ResultKey): Ruling | null {
  return scalar(db, `SELECT ruling FROM rulings WHERE ${ONE_RESULT}`, key);
}

export function isWinStruck({ db }: Play, key: ResultKey): boolean {
  return findRuling(db, key) === 'struck';
}

export function saveRuling(db: Db, key: ResultKey, ruling: Ruling | null): void {
  if (ruling === null) query(db, `DELETE FROM rulings WHERE ${ONE_RESULT}`).run(key);
  else query(db, 'INSERT OR REPLACE INTO rulings VALUES (@guildId, @day, @playerId, @ruling)').run({ ...key, ruling });
}

/** A better win has not been looked at. */
export function dropClearances(db: Db, playerId: string, day: string): void {
  query(db, "DELETE FROM rulings WHERE player_id = ? AND day = ? AND ruling = 'cleared'").run(playerId, day);
}

export function isRanked(db: Db, key: ResultKey): boolean {
  const sql = 'SELECT 1 FROM standings WHERE player_id = @playerId AND guild_id = @guildId AND period = @day';
  return scalar(db, sql, key) !== null;
}

export interface ResultFilter {
  readonly playerId?: string;
  readonly day?: string;
}

const RANKED = 'SELECT period AS day, player_id, score, 0 AS is_struck FROM standings WHERE guild_id = @guildId';
const STRUCK = "SELECT day, player_id, 0, 1 FROM rulings WHERE guild_id = @guildId AND ruling = 'struck'";
const SUSPECT = `
  SELECT day, player_id, score, 0 AS is_struck FROM evidence INDEXED BY suspect_evidence CROSS JOIN standings USING (player_id)
  WHERE is_suspect AND guild_id = @guildId AND period = day AND player_id NOT IN ${EXCLUDED}
    AND (day, player_id) NOT IN (SELECT day, player_id FROM rulings WHERE guild_id = @guildId)`;

function listed({ playerId, day }: ResultFilter): string {
  if (!playerId && !day) return `${SUSPECT} UNION ALL ${STRUCK}`;
  const whose = playerId ? 'AND player_id = @playerId' : '';
  return day
    ? `${RANKED} ${whose} AND period = @day UNION ALL ${STRUCK} ${whose} AND day = @day`
    : `${RANKED} ${whose} AND +period GLOB '[0-9]*' UNION ALL ${STRUCK} ${whose}`;
}

/** How many are listed, and how many of those are not struck. */
export function countListedResults(db: Db, guildId: string, filter: ResultFilter): { all: number; standing: number } {
  const sql = `SELECT count(*) AS "all", total(NOT is_struck) AS standing FROM (${listed(filter)})`;
  return query<{ all: number; standing: number }>(db, sql).all({ ...filter, guildId })[0];
}

/** With no filter, the suspect results that nobody has ruled on. The newest and best come first, and the struck last. */
export function listedResults(
  db: Db,
  guildId: string,
  filter: ResultFilter,
  offset: number,
  limit: number,
): ResultKey[] {
  const sql = `SELECT @guildId AS guildId, day, player_id AS playerId FROM (${listed(filter)})
               ORDER BY is_struck, day DESC, score DESC, player_id LIMIT @limit OFFSET @offset`;
  return query<ResultKey>(db, sql).all({ ...filter, guildId, offset, limit });
}
