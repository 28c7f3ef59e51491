import { closeSync, openSync, read } from 'node:fs';
import { promisify } from 'node:util';
import type { Database as Db } from 'better-sqlite3';

const CHUNK_BYTES = 1 << 19;

/** Closing any handle on a file drops every lock that the process has on it, so each stays open for as long as SQLite's. */
const handles = new WeakMap<Db, number>();

/** Whether the text is anywhere in the database's file, used or not. The reading is done off the main thread. */
export async function fileHolds(db: Db, text: string): Promise<boolean> {
  const handle = handles.get(db) ?? openSync(db.name, 'r');
  handles.set(db, handle);
  const chunk = Buffer.alloc(CHUNK_BYTES + Buffer.byteLength(text));
  for (let position = 0; ; position += CHUNK_BYTES) {
    const { bytesRead } = await promisify(read)(handle, chunk, 0, chunk.length, position);
    if (chunk.subarray(0, bytesRead).includes(text)) return true;
    if (bytesRead < chunk.length) return false;
  }
}

/** For a database that has been closed. */
export function closeSearchedFile(db: Db): void {
  const handle = handles.get(db);
  if (handle !== undefined) closeSync(handle);
  handles.delete(db);
}
