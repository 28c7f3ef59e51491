import { randomUUID } from 'node:crypto';
import {
  chownSync,
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import {
  automaticBackupPath,
  backupFolder,
  copyDatabase,
  forgottenListPath,
  noEarlierThanBackups,
  removeHalfCopies,
} from '../../db/backups.ts';
import { type Db, formatOf, MIGRATIONS, upgradeCopy } from '../../db/database.ts';
import { isStorageFault, StoreRefusal, withDiskAdvice } from '../../db/faults.ts';
import { readFrom } from '../../db/inspect.ts';
import { lockDatabase, lockPath, realPath } from '../../db/lock.ts';
import { beginStep } from '../../db/progress.ts';
import { atomically } from '../../db/query.ts';
import { Database } from '../../db/sqlite.ts';
import type { Play } from '../core/index.ts';
import { eraseRecords, type ForgottenList, forgetAgain, forgottenIn, readForgottenList } from '../player/index.ts';
import { requireBackup } from './backup.ts';
import { assumeTheWorst, carryOver } from './carry-over.ts';
import { descendsFrom, tablesAddedSince } from './contents.ts';

export interface Restored {
  /** Where the replaced database was kept, if there was one. */
  readonly kept?: string;
  /** How many of the backup's players had been forgotten since. */
  readonly forgotten: number;
  /** False if the live database could not say what has been posted since. */
  readonly isCarriedOver: boolean;
}

/** The rules of play, to apply to the copy of the backup. */
type PlayOn = (db: Db) => Play;

/** Byte for byte and with its log, which holds the last moves after a crash: SQLite may be unable to read it. */
function copyFiles(databasePath: string, target: string): void {
  beginStep(`Copying ${databasePath} to ${dirname(target)}`);
  mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
  for (const suffix of ['', '-wal']) {
    const source = realPath(databasePath) + suffix;
    if (existsSync(source)) copyFileSync(source, target + suffix, constants.COPYFILE_EXCL);
  }
}

function removeLogs(path: string): void {
  for (const suffix of ['-wal', '-shm', '-journal']) rmSync(path + suffix, { force: true });
}

function removeCopy(path: string): void {
  rmSync(path, { force: true });
  removeLogs(path);
}

function keepAside(databasePath: string, now: Date): string {
  const time = now.toISOString().slice(11, 23).replace(/\D/g, '');
  const kept = automaticBackupPath(databasePath, noEarlierThanBackups(databasePath, now), 'replaced', time);
  const partial = `${kept}.partial`;
  try {
    copyFiles(databasePath, partial);
    for (const suffix of ['-wal', '']) if (existsSync(partial + suffix)) renameSync(partial + suffix, kept + suffix);
  } finally {
    removeCopy(partial);
  }
  return kept;
}

/** Reads a database in this release's format, from a scratch copy if its own is older. Null if it cannot be read. */
function readUpgraded<Value>(path: string, now: Date, look: (db: Db) => Value): Value | null {
  if ((readFrom(path, formatOf) ?? 0) >= MIGRATIONS.length) return readFrom(path, look);
  // Under this name, one that a kill leaves behind is found and removed.
  const scratch = `${automaticBackupPath(path, now, 'upgrade', randomUUID())}.partial`;
  let db: Db | undefined;
  try {
    copyFiles(path, scratch);
    db = new Database(scratch);
    upgradeCopy(db, false);
    return look(db);
  } catch (error) {
    // The host can make room, and then nothing is lost.
    if (isStorageFault(error)) throw error;
    return null;
  } finally {
    db?.close();
    removeCopy(scratch);
  }
}

/** A restore under sudo would otherwise leave files that the bot's own user cannot open. */
function handOver(paths: readonly string[], { uid, gid }: Stats): void {
  if (process.getuid?.() !== 0) return;
  for (const path of paths) if (existsSync(path)) chownSync(path, uid, gid);
}

function everForgotten(databasePath: string): ForgottenList {
  const inLive = readFrom(databasePath, forgottenIn);
  try {
    return [...(inLive ?? []), ...readForgottenList(databasePath)];
  } catch {
    if (inLive?.length) return inLive;
    throw new StoreRefusal(
      `${forgottenListPath(databasePath)} cannot be read. It lists the players who have asked to be forgotten. ` +
        'Mend it, or delete it to restore them too. Nothing was restored.',
    );
  }
}

/** Readies the copy of a backup to take the live database's place. */
function catchUp(copy: string, databasePath: string, now: Date, playOn: PlayOn): Omit<Restored, 'kept'> {
  const followsBackup = descendsFrom(databasePath, copy);
  const backupOnly = tablesAddedSince(databasePath, copy);
  const list = everForgotten(databasePath);
  const db = new Database(copy);
  try {
    upgradeCopy(db, true);
    beginStep('Carrying over what must not be undone');
    const play = playOn(db);
    const forgotten = atomically(db, () => forgetAgain(db, list, (playerId) => eraseRecords(play, playerId)));
    const carry = (live: Db) => {
      atomically(db, () => carryOver(live, play, backupOnly));
      return true;
    };
    const isCarriedOver = Boolean(followsBackup && readUpgraded(databasePath, now, carry));
    if (!isCarriedOver) assumeTheWorst(play);
    // SQLite can leave a stray copy of a deleted row in the unused part of a page.
    if (forgotten > 0) db.exec('VACUUM');
    return { forgotten, isCarriedOver };
  } finally {
    db.close();
  }
}

/** For before a question whose answer would be in vain. */
export function requireStopped(databasePath: string): void {
  const unlock = withDiskAdvice(databasePath, () => lockDatabase(databasePath));
  unlock();
}

/** Puts a backup in the database's place, less the players forgotten since, and with what must not be undone. */
export function restore(databasePath: string, file: string, now: Date, playOn: PlayOn, checked?: string): Restored {
  return withDiskAdvice(databasePath, () => {
    const unlock = lockDatabase(databasePath);
    try {
      requireBackup(databasePath, file, checked);
      removeHalfCopies(databasePath);
      const target = realPath(databasePath);
      const owner = statSync(existsSync(target) ? target : dirname(target));
      const restored = copyDatabase(file, target, (copy) => {
        const caughtUp = catchUp(copy, databasePath, now, playOn);
        const kept = existsSync(target) ? keepAside(databasePath, now) : undefined;
        // SQLite would play the old database's log into the new one.
        removeLogs(target);
        return { ...caughtUp, kept };
      });
      handOver([target, lockPath(target), backupFolder(databasePath)], owner);
      return restored as Restored;
    } finally {
      unlock();
    }
  });
}
