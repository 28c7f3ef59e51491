import { setTimeout as sleep } from 'node:timers/promises';
import { createTask } from 'node-cron';

const MINUTE_MS = 60_000;

interface Minutes {
  /** node-cron waits for the minute that it had in mind, however far back the clock has been set. */
  restart(): void;
  stop(): void;
}

/** A missed run is not made up for, so `run` should ask the database what is due. */
export function everyMinute(run: () => void): Minutes {
  const task = createTask('* * * * *', run, {
    timezone: 'UTC',
    missedExecutionTolerance: MINUTE_MS - 1000,
    suppressMissedWarning: true,
  });
  // node-cron walks through every missed minute without yielding, and has no option against it. A restart may come too late.
  const { timeMatcher } = task as typeof task & { timeMatcher: { getNextMatch(after: Date): Date } };
  const nextMatch = timeMatcher.getNextMatch.bind(timeMatcher);
  timeMatcher.getNextMatch = (after) => nextMatch(new Date(Math.max(after.getTime(), Date.now() - MINUTE_MS)));
  void task.start();
  return {
    restart() {
      void task.stop();
      void task.start();
    },
    stop: () => void task.destroy(),
  };
}

/** Background work that never overlaps itself: a call made while it runs joins that run. It never rejects. */
export function oneAtATime(work: () => unknown, onError: (error: unknown) => void): () => Promise<void> {
  let running: Promise<void> | null = null;
  return () => {
    running ??= Promise.resolve()
      .then(work)
      .then(() => {}, onError)
      .finally(() => {
        running = null;
      });
    return running;
  };
}

/** Waits for all of `work`, whatever comes of it, but no longer than this. */
export function within(ms: number, work: Iterable<Promise<unknown>>): Promise<unknown> {
  return Promise.race([Promise.allSettled(work), sleep(ms, undefined, { ref: false })]);
}

export interface Job {
  /** For the log, which adds "failed". */
  readonly name: string;
  /** Asked at the job's turn. Left out, it runs at every tick. */
  when?(): boolean;
  /** The jobs after a `blocking` one wait for it. Nothing waits for a `background` one, and it never overlaps itself. */
  readonly mode?: 'blocking' | 'background';
  work(): unknown;
}

export type Report = (name: string) => (error: unknown) => void;

/** Returns the tick, which starts the jobs in order. It never rejects, and starts no more once `stopping` aborts. */
export function createTick(jobs: readonly Job[], report: Report, stopping: AbortSignal): () => Promise<void> {
  const starts = jobs.map(({ name, mode, work }) =>
    mode === 'background' ? oneAtATime(work, report(name)) : () => Promise.resolve().then(work).catch(report(name)),
  );
  return async () => {
    const running: Promise<unknown>[] = [];
    for (const [index, { when, mode }] of jobs.entries()) {
      if (stopping.aborted || when?.() === false) continue;
      const run = starts[index]();
      if (mode === 'blocking') await run;
      else if (mode !== 'background') running.push(run);
    }
    await Promise.all(running);
  };
}
