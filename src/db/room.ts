import { statfsSync } from 'node:fs';
import type { Db } from './database.ts';

const LEAST_FREE_BYTES = 1 << 20;

/** A commit can fit into space that the log already has, so one that succeeds does not show that the disk has room. */
export function hasRoom(db: Db): boolean {
  if (db.memory) return true;
  try {
    const { bavail, bsize, blocks } = statfsSync(db.name);
    // Some network file systems report no size at all.
    return blocks === 0 || bavail * bsize >= LEAST_FREE_BYTES;
  } catch {
    return false;
  }
}
