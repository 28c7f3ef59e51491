import { accessSync, constants, existsSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { errorCode, StoreRefusal } from './faults.ts';
import { Database } from './sqlite.ts';

/** Long enough for two bots that start together to settle which one runs. */
const WAIT_MS = 250;

/** The file itself, so that two names for one database share a lock and a log. */
export function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : path;
}

export const lockPath = (path: string) => `${realPath(path)}.lock`;
export const loginRecordPath = (path: string) => `${realPath(path)}.logins`;

/** Where it may not write, SQLite opens a file for reading and says nothing: no lock would hold and no move be saved. */
export function requireWritable(path: string): void {
  let folder = dirname(resolve(path));
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  const sideFiles = ['-wal', '-shm'].map((suffix) => realPath(path) + suffix);
  for (const file of [folder, path, lockPath(path), ...sideFiles])
    if (existsSync(file)) accessSync(file, constants.W_OK);
}

/**
 * Claims a database for this process and returns the way to let go of it. The claim is SQLite's lock on an empty side
 * file: the system drops it when the process dies, and it holds between containers, where process ids mean nothing.
 */
export function lockDatabase(path: string): () => void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  requireWritable(path);
  const lock = new Database(lockPath(path), { timeout: WAIT_MS });
  try {
    lock.pragma('journal_mode = MEMORY');
    lock.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if (errorCode(error) !== 'SQLITE_BUSY') throw error;
    throw new StoreRefusal(`Another freecell-bot is already running on ${path}. Stop it first.`);
  }
  return () => void lock.close();
}
