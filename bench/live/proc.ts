import { existsSync, readFileSync } from 'node:fs';

/** A number that Linux keeps on a process or the machine. NaN elsewhere. */
export function fromProc(file: string, pattern: RegExp): number {
  const path = `/proc/${file}`;
  return existsSync(path) ? Number(pattern.exec(readFileSync(path, 'utf8'))?.[1]) : Number.NaN;
}

/** Leaves out the time that the main thread was ready and had no core, which is the machine's doing. Waits for the disk count. */
export const holdClock = () => performance.now() - (fromProc(`${process.pid}/schedstat`, /^\d+ (\d+)/) / 1e6 || 0);

/** Both functions give the longest that this thread was held, in milliseconds, since the start or the last `take`. */
export function watchHolds(): { take(): number; stop(): number } {
  let [last, longest] = [holdClock(), 0];
  const look = () => {
    const now = holdClock();
    [last, longest] = [now, Math.max(longest, now - last)];
  };
  const timer = setInterval(look, 1).unref();
  function take(): number {
    look();
    const ms = longest;
    longest = 0;
    return ms;
  }
  return {
    take,
    stop() {
      clearInterval(timer);
      return take();
    },
  };
}
