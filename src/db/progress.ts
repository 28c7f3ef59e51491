import { statSync, writeSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';

export const MB = 1 << 20;
/** A smaller file is dealt with before a host starts to wonder. */
const LEAST_WATCHED = 8 * MB;
/** Merely checking a file of this size takes seconds. */
const LEAST_ANNOUNCED = 128 * MB;

interface Watch {
  readonly thread: Worker;
  readonly namesSteps: boolean;
}

let watch: Watch | undefined;

export const sizeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/** Straight to standard output, as a stream would wait for the main thread. A line that cannot be written is dropped. */
export function printNow(line: string): void {
  try {
    writeSync(1, `${line}\n`);
  } catch {}
}

/** Says what long work is doing now. Outside `withProgress` it says nothing. */
export function beginStep(what: string): void {
  if (watch?.namesSteps) printNow(`${what}.`);
  watch?.thread.postMessage(what);
}

/**
 * Tells the host every few seconds which step `work` is at, if one of these databases is large. SQLite holds the main
 * thread throughout a statement and the driver has no progress handler, so another thread does the telling.
 */
export function withProgress<Value>(paths: readonly string[], isUpgrade: boolean, work: () => Value): Value {
  const size = Math.max(...paths.map(sizeOf));
  if (watch || size < LEAST_WATCHED) return work();
  const thread = new Worker(createRequire(import.meta.url).resolve('#dist/src/db/progress-thread.js'));
  thread.on('error', () => {});
  watch = { thread, namesSteps: isUpgrade || size >= LEAST_ANNOUNCED };
  try {
    return work();
  } finally {
    watch = undefined;
    void thread.terminate();
  }
}
