/** Enough to share a commit well, and few enough that a button pressed meanwhile waits only milliseconds. */
const JOBS_A_TURN = 24;

/** Runs jobs in order, a few in each turn of the event loop. Gives false, and drops the job, when too many wait. */
export function workQueue(mostWaiting: number): (job: () => void) => boolean {
  const waiting: (() => void)[] = [];

  function runSome(): void {
    const jobs = waiting.splice(0, JOBS_A_TURN);
    if (waiting.length > 0) setImmediate(runSome);
    for (const job of jobs) job();
  }

  return (job) => {
    if (waiting.length >= mostWaiting) return false;
    if (waiting.push(job) === 1) setImmediate(runSome);
    return true;
  };
}
