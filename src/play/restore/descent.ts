import { readFrom } from '../../db/contents.ts';
import type { Db } from '../../db/database.ts';
import { query, scalar } from '../../db/query.ts';
import { forgottenSince } from '../player/forgotten.ts';

// Copies of one database can part ways, as after a restore or on a second machine. Only their rows tell which is behind.

/** The same in a database and all its copies. */
const keyOf = (db: Db) => scalar<string>(db, "SELECT value FROM secrets WHERE name = 'button-key'");

function readBoth<Value>(path: string, otherPath: string, look: (one: Db, other: Db) => Value): Value | null {
  return readFrom(path, (one) => readFrom(otherPath, (other) => look(one, other)));
}

function hasUnknownPlay(one: Db, other: Db): boolean {
  const isRelated = keyOf(one) === keyOf(other);
  const isForgotten = forgottenSince(one, other);
  const games = query<{ id: number; playerId: string; revision: number }>(
    one,
    'SELECT id, player_id AS playerId, revision FROM games ORDER BY id DESC',
  );
  const same = 'SELECT 1 FROM games WHERE id = @id AND player_id = @playerId AND revision >= @revision';
  for (const game of games.iterate()) {
    if (!isRelated || (scalar(other, same, game) === null && !isForgotten(game.playerId))) return true;
  }
  return false;
}

/** Whether one database holds games or moves that another lacks, and has not deleted. Null if that cannot be read. */
export function hasPlayUnknownTo(path: string, otherPath: string): boolean | null {
  return readBoth(path, otherPath, hasUnknownPlay);
}

/** Sorts by the last day that was opened, and then by its posts. */
function progressOf(db: Db): string {
  const sql = `SELECT day || printf('%9d', (SELECT count(*) FROM daily_posts WHERE day = dailies.day))
               FROM dailies WHERE opens_at IS NOT NULL ORDER BY day DESC LIMIT 1`;
  return scalar(db, sql) ?? '';
}

/** Whether the live database has gone on from a backup, so that it knows all that the backup does. */
export function descendsFrom(livePath: string, backupPath: string): boolean {
  const descends = (live: Db, backup: Db) =>
    keyOf(live) === keyOf(backup) && progressOf(live) >= progressOf(backup) && !hasUnknownPlay(backup, live);
  return readBoth(livePath, backupPath, descends) === true;
}
