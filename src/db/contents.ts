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
