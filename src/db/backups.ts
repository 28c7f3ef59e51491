import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statfsSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { StoreRefusal } from './faults.ts';
import { readFrom } from './inspect.ts';
import { realPath } from './lock.ts';
import { beginStep, MB, sizeOf } from './progress.ts';
import { Database } from './sqlite.ts';

/** How long each kind of automatic copy is kept. The privacy page states these figures. */
export const RETENTION_DAYS = { daily: 7, upgrade: 30, replaced: 30 };

type Kind = keyof typeof RETENTION_DAYS;

export interface AutomaticBackup {
  path: string;
  kind: Kind;
  /** The UTC date in its name. File times do not survive a move to another machine. */
  day: string;
  /** False for what a killed backup left behind, and for the side files of a replaced database. */
  whole: boolean;
}

const DAY_MS = 86_400_000;
const NAME_AFTER_PREFIX = /^(\d{4}-\d\d-\d\d)-(daily|upgrade|replaced)\b/;

const utcDay = (time: Date) => time.toISOString().slice(0, 10);
const prefix = (databasePath: string) => `${basename(databasePath, '.db')}-`;

export function backupFolder(databasePath: string): string {
  return join(dirname(databasePath), 'backups');
}

export function forgottenListPath(databasePath: string): string {
  return join(backupFolder(databasePath), `${prefix(databasePath)}forgotten.json`);
}

/** Such as data/backups/freecell-2030-01-31-daily.db. */
export function automaticBackupPath(databasePath: string, now: Date, kind: Kind, detail?: string): string {
  const name = `${prefix(databasePath)}${utcDay(now)}-${kind}${detail ? `-${detail}` : ''}.db`;
  return join(backupFolder(databasePath), name);
}

/** This database's automatic copies, newest first. Other files in the folder are not ours. */
export function automaticBackups(databasePath: string): AutomaticBackup[] {
  const folder = backupFolder(databasePath);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  const start = prefix(databasePath);
  return readdirSync(folder)
    .sort()
    .reverse()
    .flatMap((name) => {
      const match = name.startsWith(start) && NAME_AFTER_PREFIX.exec(name.slice(start.length));
      if (!match) return [];
      return { path: join(folder, name), kind: match[2] as Kind, day: match[1], whole: name.endsWith('.db') };
    });
}

export function newestDailyBackup(databasePath: string): AutomaticBackup | undefined {
  return automaticBackups(databasePath).find(({ kind, whole }) => kind === 'daily' && whole);
}

/** For a copy that is made before Discord has told the time. With a clock that is behind, it would expire at once. */
export function noEarlierThanBackups(databasePath: string, now: Date): Date {
  const [newest] = automaticBackups(databasePath);
  return newest && newest.day > utcDay(now) ? new Date(newest.day) : now;
}

/** A copy that was dated by a clock which ran ahead would pass for the newest, and outstay its time. */
function redateFutureBackups(databasePath: string, now: Date): void {
  for (const { path, kind, day } of automaticBackups(databasePath)) {
    if (day <= utcDay(now)) return;
    const ending = basename(path).slice(`${prefix(databasePath)}${day}-${kind}`.length);
    renameSync(path, automaticBackupPath(databasePath, now, kind, `misdated-${day}`).replace(/\.db$/, ending));
  }
}

/** The newest daily backup stays at any age: while backups fail, it may be the only sound copy. */
export function removeExpiredBackups(databasePath: string, now: Date): void {
  redateFutureBackups(databasePath, now);
  const spared = newestDailyBackup(databasePath)?.path;
  for (const { path, kind, day, whole } of automaticBackups(databasePath)) {
    const days = whole || kind === 'replaced' ? RETENTION_DAYS[kind] : 1;
    if (path !== spared && now.getTime() >= Date.parse(day) + days * DAY_MS) rmSync(path, { force: true });
  }
}

/** What a killed backup, upgrade or restore has left. Only for the holder of the database's lock. */
export function removeHalfCopies(databasePath: string): void {
  const file = realPath(databasePath);
  const beside = readdirSync(dirname(file))
    .filter((name) => name.startsWith(basename(file)) && /^\.\d+\.partial/.test(name.slice(basename(file).length)))
    .map((name) => join(dirname(file), name));
  for (const path of [...beside, ...automaticBackups(databasePath).map(({ path }) => path)])
    if (/\.partial(-\w+)?$/.test(path)) rmSync(path, { force: true });
}

/** Left free after a copy, so that a backup is never what stops moves from being saved. */
const SPARE_BYTES = 16 * MB;

function flush(path: string, flags: 'r' | 'r+'): void {
  const file = openSync(path, flags);
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

export function requireRoom(source: string, folder: string): void {
  const inUse =
    'SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size';
  const needed = (readFrom(source, (db) => Number(db.prepare(inUse).pluck().get())) ?? sizeOf(source)) + SPARE_BYTES;
  const { bavail, bsize, blocks } = statfsSync(folder);
  // Some network file systems report no size at all.
  if (blocks === 0 || bavail * bsize >= needed) return;
  throw new StoreRefusal(
    `The disk under ${folder} is too full to copy ${source}: that needs ${Math.ceil(needed / MB)} MB free. Make room.`,
  );
}

/**
 * Writes one moment of a database, live or not, as a single file that appears whole or not at all.
 * `beforePlacing` runs when the copy is safely on disk and only its renaming is left.
 */
export function copyDatabase<Value>(
  source: string,
  target: string,
  beforePlacing?: (copy: string) => Value,
): Value | undefined {
  const folder = dirname(target);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  requireRoom(source, folder);
  beginStep(`Copying ${source} to ${target}`);
  const partial = `${target}.${process.pid}.partial`;
  try {
    closeSync(openSync(partial, 'w', 0o600));
    const db = new Database(source, { readonly: true });
    try {
      // SQLite's page-by-page backup would start over at each of a busy bot's commits.
      db.prepare('VACUUM INTO ?').run(partial);
    } finally {
      db.close();
    }
    flush(partial, 'r+');
    const value = beforePlacing?.(partial);
    renameSync(partial, target);
    if (process.platform !== 'win32') flush(folder, 'r');
    return value;
  } finally {
    for (const leftover of [partial, `${partial}-journal`]) rmSync(leftover, { force: true });
  }
}
