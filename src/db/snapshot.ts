import type { Db } from './database.ts';
import { Database } from './sqlite.ts';

/** For a long read that gives up the thread: `read` sees the database as it is now, whatever is committed meanwhile. */
export async function withSnapshot<Value>(db: Db, read: (snapshot: Db) => Promise<Value>): Promise<Value> {
  const snapshot = db.memory ? new Database(db.serialize()) : new Database(db.name, { readonly: true });
  try {
    // A transaction takes its moment at its first read.
    snapshot.exec('BEGIN; SELECT 1 FROM sqlite_schema LIMIT 1');
    return await read(snapshot);
  } finally {
    snapshot.close();
  }
}
