import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Db, type OpenDatabase, openDatabase } from '../../src/db/database.ts';
import { FORMAT_3 } from '../../src/db/formats/3.ts';
import { Database } from '../../src/db/sqlite.ts';
import { tempFolder } from './folder.ts';

let migrated: Buffer | undefined;

/** A new database in memory. The migrations run once, and each database is a copy of what they made. */
export function emptyDatabase(): OpenDatabase {
  migrated ??= openDatabase(':memory:').db.serialize();
  const db = new Database(migrated);
  return { db, close: () => void db.close() };
}

export const tempDatabasePath = () => join(tempFolder(), 'data', 'freecell.db');

export function addNotes(db: Db, ...notes: string[]): void {
  db.exec('CREATE TABLE IF NOT EXISTS notes (text TEXT)');
  for (const note of notes) db.prepare('INSERT INTO notes VALUES (?)').run(note);
}

/** A closed database of this release, with a table of the test's own. */
export function databaseWithNotes(...notes: string[]): string {
  const path = tempDatabasePath();
  const { db, close } = openDatabase(path);
  addNotes(db, ...notes);
  close();
  return path;
}

export function withFile<T>(path: string, use: (db: Db) => T): T {
  const db = new Database(path);
  try {
    return use(db);
  } finally {
    db.close();
  }
}

export const notesIn = (path: string) => withFile(path, (db) => db.prepare('SELECT text FROM notes').pluck().all());

/** The files as a kill would leave them after `change`, which is then only in the log. */
export function killedAfter(change: (db: Db) => void): string {
  const source = databaseWithNotes('before');
  const path = join(tempFolder(), 'freecell.db');
  withFile(source, (db) => {
    change(db);
    for (const suffix of ['', '-wal']) copyFileSync(source + suffix, path + suffix);
  });
  return path;
}

/** Overwrites the last page, which no look at the header or the schema would notice. */
export function damage(path: string): string {
  const bytes = readFileSync(path);
  writeFileSync(path, bytes.fill(0x55, bytes.length - 4096));
  return path;
}

export const bytesOf = (path: string) =>
  ['', '-wal'].map((suffix) => (existsSync(path + suffix) ? readFileSync(path + suffix, 'hex') : ''));

/** The paragraphs of the newest migration that match, to run again on a database that has had it. */
export function upgradeSteps(pattern: RegExp): string {
  const steps = FORMAT_3.split('\n\n').filter((step) => pattern.test(step));
  if (steps.length === 0) throw new Error(`No step matches ${pattern}`);
  return steps.join('\n');
}
