import { existsSync, writeFileSync } from 'node:fs';
import { backupFolder, newestDailyBackup, removeHalfCopies } from './backups.ts';
import { isOutOfRoom, StoreRefusal, withDiskAdvice } from './faults.ts';
import { closeSearchedFile } from './file-search.ts';
import { FORMAT_1 } from './formats/1.ts';
import { FORMAT_2 } from './formats/2.ts';
import { FORMAT_3 } from './formats/3.ts';
import { APPLICATION_ID, describeInspection, type Inspection, inspectFile, readFrom } from './inspect.ts';
import { lockDatabase } from './lock.ts';
import { beginStep } from './progress.ts';
import { Database } from './sqlite.ts';
import { backUpForUpgrade } from './upgrade-backup.ts';

export type Db = Database;

export interface OpenDatabase {
  db: Db;
  close(): void;
}

/**
 * Applied in order; `user_version` counts those done. A released entry never changes: add another.
 * Discord ids are text, as they overflow a JavaScript number. Times are milliseconds since 1970.
 */
export const MIGRATIONS: readonly string[] = [FORMAT_1, FORMAT_2, FORMAT_3];

const IN_MEMORY = ':memory:';
/** Waiting blocks every player, and Discord allows an answer three seconds. */
const BUSY_TIMEOUT_MS = 250;
/** The log grows while a backup reads, and is cut back to this afterwards. */
const LOG_SIZE_LIMIT = 16 << 20;
/** The system caches the file too. The driver's 16 MB is no faster, and fills so slowly that it looks like a leak. */
const PAGE_CACHE_KB = 2000;
const CHECKPOINT_PAGES = 300;

/** Throws advice unless the bot may run on a database in this state. */
export function requireUsable(path: string, inspection: Inspection): void {
  const refuse = (advice: string) => {
    throw new StoreRefusal(`${path} ${describeInspection(inspection)}. It was left untouched.\n${advice}`);
  };
  if (inspection.state === 'foreign') refuse('Point DATABASE_PATH at another file.');
  if (inspection.state === 'newer') {
    refuse(
      `Run that release, or \`freecell-bot restore\` the backup from before the upgrade, in ${backupFolder(path)}.`,
    );
  }
  if (inspection.state === 'damaged') {
    const backup = newestDailyBackup(path)?.path ?? 'FILE';
    refuse(
      `Put a backup in its place with \`freecell-bot restore ${backup}\`. ` +
        `To start afresh on purpose, move it and the folder ${backupFolder(path)} away.`,
    );
  }
}

function configure(db: Db): void {
  // Going by way of MEMORY leaves no rollback journal for a kill to strand, which a read-only inspection cannot pass.
  if (db.pragma('journal_mode', { simple: true }) !== 'wal') db.pragma('journal_mode = MEMORY');
  db.pragma('journal_mode = WAL');
  db.pragma('synchronous = FULL');
  db.pragma('secure_delete = ON');
  // A checkpoint holds the main thread for as long as its pages take to reach the disk.
  db.pragma(`wal_autocheckpoint = ${CHECKPOINT_PAGES}`);
  db.pragma(`journal_size_limit = ${LOG_SIZE_LIMIT}`);
  db.pragma(`cache_size = -${PAGE_CACHE_KB}`);
}

export function formatOf(db: Db): number {
  return Number(db.pragma('user_version', { simple: true }));
}

/** One transaction for them all, so that a failure leaves the database as it was, and its backup still true. */
function migrate(db: Db, migrations: readonly string[], checksKeys: boolean): void {
  // Rebuilding a table would otherwise cascade into the rows that refer to it.
  db.pragma('foreign_keys = OFF');
  const run = db.transaction(() => {
    for (let version = formatOf(db) + 1; version <= migrations.length; version++) {
      beginStep(`Upgrading to schema ${version} of ${migrations.length}`);
      db.exec(migrations[version - 1]);
    }
    beginStep('Checking and saving the upgrade');
    if (checksKeys && db.pragma('foreign_key_check', { simple: true }))
      throw new Error('The upgrade breaks a foreign key');
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${migrations.length}`);
  });
  if (formatOf(db) < migrations.length) run.immediate();
  db.pragma('foreign_keys = ON');
}

/** A copy needs no backup of its own. Checking its keys reads nearly all of it, which a damaged one may not allow. */
export function upgradeCopy(db: Db, checksKeys: boolean): void {
  db.pragma('secure_delete = ON');
  migrate(db, MIGRATIONS, checksKeys);
}

function upgrade(db: Db, path: string, migrations: readonly string[]): void {
  // A killed upgrade leaves a long log, of which nothing counts.
  db.pragma('wal_checkpoint(TRUNCATE)');
  const backup = backUpForUpgrade(path, formatOf(db));
  try {
    migrate(db, migrations, true);
  } catch (error) {
    if (!isOutOfRoom(error)) throw error;
    throw new StoreRefusal(
      `There was no room to upgrade ${path} (${error.message}), so it is as it was. Make room on its disk and in the temporary folder, and start again.\n` +
        `Keep ${backup}: the next start uses that copy, and needs no room for another.`,
    );
  }
}

/** Whether the file is a database that this release would upgrade. */
export function isOlderFormat(path: string): boolean {
  return (readFrom(path, formatOf) || MIGRATIONS.length) < MIGRATIONS.length;
}

function connect(path: string, migrations: readonly string[], unlock: () => void): OpenDatabase {
  const db = new Database(path, { timeout: BUSY_TIMEOUT_MS });
  try {
    configure(db);
    const format = formatOf(db);
    if (format > 0 && format < migrations.length) upgrade(db, path, migrations);
    else migrate(db, migrations, true);
  } catch (error) {
    db.close();
    throw error;
  }
  return {
    db,
    close() {
      db.close();
      closeSearchedFile(db);
      unlock();
    },
  };
}

/** Opens the database for the one bot that may write to it, making or upgrading it as needed. */
export function openDatabase(path: string, migrations: readonly string[] = MIGRATIONS): OpenDatabase {
  if (path === IN_MEMORY) return connect(path, migrations, () => {});
  return withDiskAdvice(path, () => {
    const unlock = lockDatabase(path);
    try {
      if (existsSync(path)) requireUsable(path, inspectFile(path, migrations.length, 'quick_check'));
      // It holds the daily seed, and SQLite would make it readable by all.
      else writeFileSync(path, '', { mode: 0o600 });
      removeHalfCopies(path);
      return connect(path, migrations, unlock);
    } catch (error) {
      unlock();
      throw error;
    }
  });
}
