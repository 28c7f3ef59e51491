import { createTask } from 'node-cron';

const MINUTE_MS = 60_000;

export interface Minutes {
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
export function chore(work: () => Promise<unknown>, onError: (error: unknown) => void): () => Promise<void> {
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
