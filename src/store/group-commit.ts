import type { Db } from './database.ts';
import { atomically } from './query.ts';

/** Resolves to what `work` gave once that is on disk. `work` may run twice, so it must change nothing but the database. */
export type GroupCommit = <Value>(work: () => Value) => Promise<Value>;

interface Job {
  readonly work: () => unknown;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

/** False if anything went wrong, and then nothing was written. */
function commitTogether(db: Db, jobs: readonly Job[]): boolean {
  try {
    const values = atomically(db, () => jobs.map(({ work }) => work()));
    for (const [index, { resolve }] of jobs.entries()) resolve(values[index]);
    return true;
  } catch {
    return false;
  }
}

function commitAlone({ work, resolve, reject }: Job): void {
  try {
    resolve(work());
  } catch (error) {
    reject(error);
  }
}

/**
 * Work handed in during one turn of the event loop shares a transaction, and so one wait for the disk.
 * If any of it fails, each piece runs again alone, and gets its own result or error.
 */
export function groupCommit(db: Db): GroupCommit {
  const waiting: Job[] = [];
  function flush(): void {
    const jobs = waiting.splice(0);
    if (jobs.length === 1 || !commitTogether(db, jobs)) jobs.forEach(commitAlone);
  }
  return (work) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ work, resolve, reject }) === 1) process.nextTick(flush);
    });
}
