import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { copyDatabase } from '../../db/backups.ts';
import { MIGRATIONS } from '../../db/database.ts';
import { StoreRefusal, withDiskAdvice } from '../../db/faults.ts';
import { describeInspection, inspectFile } from '../../db/inspect.ts';
import { realPath } from '../../db/lock.ts';
import { hasPlayUnknownTo, requireNotLost } from './contents.ts';

function requireSound(path: string, ifMissing: string, consequence: string): void {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw new StoreRefusal(ifMissing);
  const inspection = inspectFile(path, MIGRATIONS.length, 'integrity_check');
  if (inspection.state !== 'sound') throw new StoreRefusal(`${path} ${describeInspection(inspection)}. ${consequence}`);
}

function requireApart(databasePath: string, file: string): void {
  const own = ['', '-wal', '-shm', '.lock', '.logins'].map((suffix) => resolve(realPath(databasePath) + suffix));
  if (own.includes(resolve(realPath(file))))
    throw new StoreRefusal(`${file} is part of the live database. Name another file.`);
}

/** An earlier backup may be replaced. Anything else under that name is someone's file, and a slip of the hand. */
function requireReplaceable(databasePath: string, file: string): void {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found) return;
  if (!found.isFile()) throw new StoreRefusal(`${file} is not a file. Name one, such as freecell-backup.db.`);
  const hasLog = existsSync(`${file}-wal`);
  if (hasLog || !['sound', 'empty'].includes(inspectFile(file, MIGRATIONS.length, 'quick_check').state)) {
    throw new StoreRefusal(`${file} already exists and is not an earlier backup. Name another file.`);
  }
  if (hasPlayUnknownTo(file, databasePath)) {
    throw new StoreRefusal(
      `${file} holds play that ${databasePath} does not, so it was not replaced.\n` +
        `To get it back, run \`freecell-bot restore ${file}\`. To go on without it, name another file, or delete that one.`,
    );
  }
}

/** Copies the database, while the bot runs or not. A damaged one is refused, so it never takes a good backup's place. */
export function backUp(databasePath: string, file: string): void {
  withDiskAdvice(databasePath, () => {
    requireNotLost(databasePath);
    requireSound(databasePath, `There is no database at ${databasePath}. Check DATABASE_PATH.`, 'No backup was made.');
  });
  withDiskAdvice(file, () => {
    requireApart(databasePath, file);
    requireReplaceable(databasePath, file);
    copyDatabase(databasePath, file);
  });
}

/**
 * Throws advice unless `file` is a backup that could be restored. The check is most of a restore's time, so it returns a
 * stamp, with which it is not made again on an unchanged file.
 */
export function requireBackup(databasePath: string, file: string, checked?: string): string {
  return withDiskAdvice(file, () => {
    requireApart(databasePath, file);
    const { ino, size, ctimeMs } = statSync(file, { throwIfNoEntry: false }) ?? {};
    const logged = statSync(`${file}-wal`, { throwIfNoEntry: false })?.size ?? 0;
    const stamp = `${ino} ${size} ${ctimeMs} ${logged}`;
    if (stamp !== checked) requireSound(file, `There is no backup file at ${file}.`, 'Nothing was restored.');
    return stamp;
  });
}
