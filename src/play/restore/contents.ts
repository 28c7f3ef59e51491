import { existsSync } from 'node:fs';
import { automaticBackups, backupFolder } from '../../db/backups.ts';
import { type Db, formatOf } from '../../db/database.ts';
import { StoreRefusal } from '../../db/faults.ts';
import { readFrom } from '../../db/inspect.ts';
import { query, scalar, scalars } from '../../db/query.ts';
import { forgottenSince } from '../player/index.ts';

export interface Contents {
  readonly players: number;
  readonly games: number;
  readonly dailyWins: number;
  readonly dailyChannels: number;
  readonly lastPlayedAt: number | null;
}

/** What a database of any released format holds, or null if that cannot be read. */
export function contentsOf(path: string): Contents | null {
  return readFrom(path, (db) => {
    const count = (table: string) => scalar<number>(db, `SELECT count(*) FROM ${table}`) ?? 0;
    return {
      players: count('players'),
      games: count('games'),
      dailyWins: count('results'),
      dailyChannels: count('daily_channels'),
      lastPlayedAt: scalar<number>(db, 'SELECT max(updated_at) FROM games'),
    };
  });
}

/** Quick at any size. Null if it cannot be read. */
export function hasGames(path: string): boolean | null {
  return readFrom(path, (db) => scalar(db, 'SELECT 1 FROM games LIMIT 1') !== null);
}

/** A database that is missing or blank beside backups with games in them has been lost. A new one would push them out. */
export function requireNotLost(path: string): void {
  const isBlank = () => readFrom(path, (db) => scalar(db, 'SELECT count(*) FROM sqlite_schema')) === 0;
  if (existsSync(path) && !isBlank()) return;
  const copies = automaticBackups(path).filter(({ whole }) => whole);
  const dailyFirst = [...copies.filter(({ kind }) => kind === 'daily'), ...copies];
  const backup = dailyFirst.find((copy) => hasGames(copy.path));
  if (!backup) return;
  throw new StoreRefusal(
    `The database ${path} is ${existsSync(path) ? 'empty' : 'missing'}, but its backups hold games.\n` +
      `To get them back, run \`freecell-bot restore ${backup.path}\`.\n` +
      `To start afresh on purpose, move the folder ${backupFolder(path)} away.`,
  );
}

// Copies of one database can part ways, as after a restore or on a second machine. Only their rows tell which is behind.

/** The same in a database and all its copies. */
const keyOf = (db: Db) => scalar<string>(db, "SELECT value FROM secrets WHERE name = 'button-key'");

function readBoth<Value>(path: string, otherPath: string, look: (one: Db, other: Db) => Value): Value | null {
  return readFrom(path, (one) => readFrom(otherPath, (other) => look(one, other)));
}

function hasUnknownPlay(one: Db, other: Db): boolean {
  const isRelated = keyOf(one) === keyOf(other);
  const isForgotten = forgottenSince(one, other);
  // A game with no moves is deleted once it has been left, so one that the other has known of is no loss.
  const lastKnown = isRelated ? (scalar(other, "SELECT seq FROM sqlite_sequence WHERE name = 'games'") ?? 0) : 0;
  // In one statement, as a million games would take many seconds to ask about one by one.
  query(one, 'ATTACH ? AS other').run(other.name);
  const isKnown = `EXISTS (SELECT 1 FROM other.games AS known
    WHERE known.id = own.id AND known.player_id = own.player_id AND known.revision >= own.revision)`;
  const unknown = query<{ playerId: string }>(
    one,
    `SELECT player_id AS playerId FROM main.games AS own
     WHERE (moves != '' OR id > ?) ${isRelated ? `AND NOT ${isKnown}` : ''} ORDER BY id DESC`,
  );
  for (const { playerId } of unknown.iterate(lastKnown)) if (!isRelated || !isForgotten(playerId)) return true;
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

/** After a return to an earlier release, a backup can have tables that the live database knows nothing of. */
export function tablesAddedSince(livePath: string, backupPath: string): string[] {
  const tablesOf = (db: Db) => scalars<string>(db, "SELECT name FROM sqlite_schema WHERE type = 'table'");
  const added = (live: Db, backup: Db) =>
    formatOf(live) < formatOf(backup) ? tablesOf(backup).filter((name) => !tablesOf(live).includes(name)) : [];
  return readBoth(livePath, backupPath, added) ?? [];
}
