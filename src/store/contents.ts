import Database from 'better-sqlite3';
import { scalar } from './query.ts';

export interface Contents {
  readonly players: number;
  readonly games: number;
  readonly dailyWins: number;
  readonly dailyChannels: number;
  readonly lastPlayedAt: number | null;
}

/** Null if the file, or what `look` asks of it, cannot be read. */
export function readFrom<Value>(path: string, look: (db: Database.Database) => Value): Value | null {
  let db: Database.Database | undefined;
  try {
    db = new Database(path, { readonly: true });
    return look(db);
  } catch {
    return null;
  } finally {
    db?.close();
  }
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

export interface Lineage {
  /** The same in a database and all its copies. */
  readonly key: string | null;
  /** It never falls, even as players are forgotten. */
  readonly gamesEver: number;
}

export function lineageOf(path: string): Lineage | null {
  return readFrom(path, (db) => ({
    key: scalar<string>(db, "SELECT value FROM secrets WHERE name = 'button-key'"),
    gamesEver: scalar<number>(db, "SELECT seq FROM sqlite_sequence WHERE name = 'games'") ?? 0,
  }));
}

/** Whether one database holds games that another has never had: it is ahead of that one, or no copy of it at all. */
export function hasGamesUnknownTo(path: string, otherPath: string): boolean {
  const [one, other] = [lineageOf(path), lineageOf(otherPath)];
  if (!one || !hasGames(path)) return false;
  return !other || !hasGames(otherPath) || one.key !== other.key || one.gamesEver > other.gamesEver;
}
