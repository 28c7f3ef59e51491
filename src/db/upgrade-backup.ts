import { existsSync, renameSync } from 'node:fs';
import { automaticBackupPath, automaticBackups, copyDatabase, noEarlierThanBackups } from './backups.ts';
import { inspectFile, readFrom } from './inspect.ts';
import { beginStep } from './progress.ts';
import type { Database as Db } from './sqlite.ts';

const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;

function layoutOf(db: Db, schema: string): string {
  const header = ['application_id', 'user_version'].map((name) => db.pragma(`${schema}.${name}`));
  return JSON.stringify([header, db.prepare(`SELECT name, sql FROM ${schema}.sqlite_schema ORDER BY name`).all()]);
}

/** Each row is looked up by its key. EXCEPT would need room for a whole table. */
function hasSameRows(db: Db, { name, wr: isWithoutRowid }: { name: string; wr: number }): boolean {
  const table = quoted(name);
  const own = db.prepare<[string], string>('SELECT name FROM pragma_table_info(?)').pluck().all(name).map(quoted);
  const rowOf = (alias: string) => [...own, ...(isWithoutRowid ? [] : ['rowid'])].map((column) => `${alias}.${column}`);
  const sql = `SELECT (SELECT count(*) FROM main.${table}) = (SELECT count(*) FROM copy.${table}) AND NOT EXISTS (
    SELECT 1 FROM main.${table} AS a
    WHERE NOT EXISTS (SELECT 1 FROM copy.${table} AS b WHERE (${rowOf('b')}) IS (${rowOf('a')}))
  )`;
  return db.prepare(sql).pluck().get() === 1;
}

/** Only the rows can tell: an older release may have played on since, or another database have taken its place. */
function isSoundCopyOf(path: string, copy: string, format: number): boolean {
  const isEqual = readFrom(path, (db) => {
    db.prepare('ATTACH ? AS copy').run(copy);
    if (layoutOf(db, 'main') !== layoutOf(db, 'copy')) return false;
    beginStep(`Comparing ${path} with the earlier copy ${copy}`);
    const tables = "SELECT name, wr FROM pragma_table_list WHERE schema = 'main' AND name != 'sqlite_schema'";
    return db
      .prepare<[], { name: string; wr: number }>(tables)
      .all()
      .every((table) => hasSameRows(db, table));
  });
  return isEqual === true && inspectFile(copy, format, 'integrity_check').state === 'sound';
}

/** A copy of something else that has this name may be the only one of what it holds. */
function vacate(target: string): void {
  if (!existsSync(target)) return;
  const nameOf = (count: number) => target.replace(/\.db$/, `-earlier-${count}.db`);
  let count = 1;
  while (existsSync(nameOf(count))) count++;
  renameSync(target, nameOf(count));
}

/** Gives the path of a copy of the database as it is now, dated today. That of an upgrade which failed serves again. */
export function backUpForUpgrade(path: string, format: number): string {
  const target = automaticBackupPath(path, noEarlierThanBackups(path, new Date()), 'upgrade', `to-${format + 1}`);
  const made = automaticBackups(path).find(
    (copy) => copy.kind === 'upgrade' && copy.whole && isSoundCopyOf(path, copy.path, format),
  );
  if (!made) copyDatabase(path, target, () => vacate(target));
  else {
    beginStep('Using the copy already made');
    if (made.path !== target) {
      vacate(target);
      renameSync(made.path, target);
    }
  }
  return target;
}
