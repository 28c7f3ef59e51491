import type { Db } from './database.ts';
import { isLocked } from './faults.ts';
import { atomically } from './query.ts';

/** It may run twice, so it must change nothing but the database. */
export type Work<Value = unknown> = () => Value;

function commitAlone(db: Db, work: Work): PromiseSettledResult<unknown> {
  try {
    return { status: 'fulfilled', value: atomically(db, work, 'immediate') };
  } catch (reason) {
    return { status: 'rejected', reason };
  }
}

/**
 * Runs work in one transaction, and so with one wait for the disk or its lock. It starts no more once `hasTime` is
 * false, and gives the results of those that it took. If any fails, each runs again alone, and gets its own result.
 */
export function commitTogether(
  db: Db,
  group: readonly Work[],
  hasTime: () => boolean,
): PromiseSettledResult<unknown>[] {
  const values: unknown[] = [];
  function runSome(): void {
    do values.push(group[values.length]());
    while (values.length < group.length && hasTime());
  }
  try {
    atomically(db, runSome, 'immediate');
    return values.map((value) => ({ status: 'fulfilled', value }));
  } catch (reason) {
    // Alone, each would wait for the lock again, and no answer to anyone could leave meanwhile.
    if (isLocked(reason)) return group.map(() => ({ status: 'rejected', reason }));
    return group.slice(0, values.length + 1).map((work) => commitAlone(db, work));
  }
}
