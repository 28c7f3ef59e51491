import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

export const MAX_LOG_BYTES = 5_000_000;

/** A full log becomes `.old`, in the place of the one before. */
export function appendToLog(path: string, data: string | Buffer): void {
  try {
    const size = statSync(path, { throwIfNoEntry: false })?.size;
    if (size === undefined) mkdirSync(dirname(path), { recursive: true });
    else if (size >= MAX_LOG_BYTES) renameSync(path, `${path}.old`);
    appendFileSync(path, data, { mode: 0o600 });
  } catch {
    // Play matters more than its log.
  }
}
