import type { Db } from './database.ts';
import { isLocked } from './faults.ts';
import { atomically } from './query.ts';

/** Resolves to what `work` gave once that is on disk. `work` may run twice, so it must change nothing but the database. */
export type GroupCommit = <Value>(work: () => Value) => Promise<Value>;

interface Job {
  readonly work: () => unknown;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

function commitAlone({ work, resolve, reject }: Job): void {
  try {
    resolve(work());
  } catch (error) {
    reject(error);
  }
}

/**
 * Work handed in during one turn of the event loop shares a transaction, and so one wait for the disk or its lock.
 * If any of it fails, each piece runs again alone, and gets its own result or error.
 */
export function groupCommit(db: Db): GroupCommit {
  const waiting: Job[] = [];

  function commitTogether(jobs: readonly Job[]): void {
    try {
      const values = atomically(db, () => jobs.map(({ work }) => work()), 'immediate');
      for (const [index, { resolve }] of jobs.entries()) resolve(values[index]);
    } catch (error) {
      // Alone, each would wait for the lock again, and no answer to anyone could leave meanwhile.
      if (isLocked(error)) for (const { reject } of jobs) reject(error);
      else jobs.forEach(commitAlone);
    }
  }

  function flush(): void {
    const jobs = waiting.splice(0);
    if (jobs.length === 1) commitAlone(jobs[0]);
    else commitTogether(jobs);
  }

  return (work) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ work, resolve, reject }) === 1) process.nextTick(flush);
    });
}
