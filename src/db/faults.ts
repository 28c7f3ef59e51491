/** The store will not use or write a file. The message tells the host why, and what to do. */
export class StoreRefusal extends Error {}

/** SQLite's or the system's name for an error, such as SQLITE_FULL or ENOSPC. */
export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** True when the disk is at fault and not the program, so that the same write may succeed later. */
export function isStorageFault(error: unknown): error is Error {
  return /^(SQLITE_(FULL|READONLY|IOERR|BUSY|CANTOPEN|PERM|PROTOCOL)|E(NOSPC|DQUOT|FBIG|ROFS|IO|ACCES|PERM)$)/.test(
    errorCode(error),
  );
}

/** A quota or a limit on a file's size shows as a failed write. */
export function isOutOfRoom(error: unknown): error is Error {
  return /^SQLITE_(FULL|IOERR_(WRITE|SHMSIZE))$/.test(errorCode(error));
}

/** Another connection held the write lock for as long as this one would wait. */
export function isLocked(error: unknown): boolean {
  return errorCode(error).startsWith('SQLITE_BUSY');
}

export function isDamage(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(errorCode(error));
}

/** Runs `work`, and turns trouble with the disk or with `path` itself into advice. */
export function withDiskAdvice<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (isLocked(error)) throw new StoreRefusal(`Another program has locked ${path}. Close it and try again.`);
    if (!isStorageFault(error) && !/^E(NOTDIR|ISDIR|EXIST|NOENT)$/.test(errorCode(error))) throw error;
    throw new StoreRefusal(
      `${path} cannot be used (${(error as Error).message}). ` +
        'Check that the path names a file, that this user may write to it and its folder, and that the disk has room.',
    );
  }
}
