import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, statfsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { StoreRefusal } from './faults.ts';

const MB = 1 << 20;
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
  const sizes = [source, `${source}-wal`].map((path) => statSync(path, { throwIfNoEntry: false })?.size ?? 0);
  const needed = sizes[0] + sizes[1] + SPARE_BYTES;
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
