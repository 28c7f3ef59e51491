import { chownSync, constants, copyFileSync, existsSync, mkdirSync, rmSync, type Stats, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { automaticBackupPath, backupFolder, noEarlierThanBackups } from './backup-folder.ts';
import { copyDatabase } from './copy.ts';
import { StoreRefusal, withDiskAdvice } from './faults.ts';
import { describeInspection, inspectFile } from './inspect.ts';
import { lockDatabase, lockPath, realPath } from './lock.ts';
import { MIGRATIONS } from './migrations.ts';

function requireSound(path: string, ifMissing: string, consequence: string): void {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw new StoreRefusal(ifMissing);
  const inspection = inspectFile(path, MIGRATIONS.length, 'integrity_check');
  if (inspection.state !== 'sound') throw new StoreRefusal(`${path} ${describeInspection(inspection)}. ${consequence}`);
}

function requireApart(databasePath: string, file: string): void {
  const own = ['', '-wal', '-shm', '.lock'].map((suffix) => resolve(realPath(databasePath) + suffix));
  if (own.includes(resolve(realPath(file))))
    throw new StoreRefusal(`${file} is part of the live database. Name another file.`);
}

/** An earlier backup may be replaced. Anything else under that name is someone's file, and a slip of the hand. */
function requireReplaceable(file: string): void {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found) return;
  if (!found.isFile()) throw new StoreRefusal(`${file} is not a file. Name one, such as freecell-backup.db.`);
  const hasLog = existsSync(`${file}-wal`);
  if (hasLog || !['sound', 'empty'].includes(inspectFile(file, MIGRATIONS.length, 'quick_check').state)) {
    throw new StoreRefusal(`${file} already exists and is not an earlier backup. Name another file.`);
  }
}

/** Copies the database, while the bot runs or not. A damaged one is refused, so it never takes a good backup's place. */
export function backUp(databasePath: string, file: string): void {
  withDiskAdvice(databasePath, () =>
    requireSound(databasePath, `There is no database at ${databasePath}. Check DATABASE_PATH.`, 'No backup was made.'),
  );
  withDiskAdvice(file, () => {
    requireApart(databasePath, file);
    requireReplaceable(file);
    copyDatabase(databasePath, file);
  });
}

/** Byte for byte and with its log, which holds the last moves after a crash: SQLite may be unable to read it. */
function keepAside(databasePath: string, now: Date): string {
  const time = now.toISOString().slice(11, 23).replace(/\D/g, '');
  const kept = automaticBackupPath(databasePath, noEarlierThanBackups(databasePath, now), 'replaced', time);
  mkdirSync(dirname(kept), { recursive: true, mode: 0o700 });
  for (const suffix of ['', '-wal']) {
    const source = realPath(databasePath) + suffix;
    if (existsSync(source)) copyFileSync(source, kept + suffix, constants.COPYFILE_EXCL);
  }
  return kept;
}

/** A restore under sudo would otherwise leave files that the bot's own user cannot open. */
function handOver(paths: readonly string[], { uid, gid }: Stats): void {
  if (process.getuid?.() !== 0) return;
  for (const path of paths) if (existsSync(path)) chownSync(path, uid, gid);
}

/** Throws advice unless `file` is a backup that could be restored. */
export function requireBackup(databasePath: string, file: string): void {
  withDiskAdvice(file, () => {
    requireApart(databasePath, file);
    requireSound(file, `There is no backup file at ${file}.`, 'Nothing was restored.');
  });
}

/** Puts a backup in the database's place. Returns where the replaced database was kept, if there was one. */
export function restore(databasePath: string, file: string, now: Date): string | undefined {
  return withDiskAdvice(databasePath, () => {
    const unlock = lockDatabase(databasePath);
    try {
      requireBackup(databasePath, file);
      const target = realPath(databasePath);
      const owner = statSync(existsSync(target) ? target : dirname(target));
      let kept: string | undefined;
      copyDatabase(file, target, () => {
        if (existsSync(target)) kept = keepAside(databasePath, now);
        // SQLite would play the old database's log into the new one.
        for (const suffix of ['-wal', '-shm', '-journal']) rmSync(target + suffix, { force: true });
      });
      handOver([target, lockPath(target), backupFolder(databasePath)], owner);
      return kept;
    } finally {
      unlock();
    }
  });
}
