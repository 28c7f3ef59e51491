import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Db } from '../../db/database.ts';
import { commitTogether, type Work } from '../../db/group-commit.ts';

// Queues such as p-queue count promises or requests. None counts the thread's time, or gathers a commit.

/** After this long the event loop gets its turn, so that answers leave and new requests are read. */
const TURN_MS = 5;
/** Enough to share a commit well, and few enough that a request which comes meanwhile waits only milliseconds. */
const LARGEST_GROUP = 24;

/** Where one client's requests wait. The lines take turns, so a flood in one does not hold up another. */
export interface QueueLine {
  readonly length: () => number;
  /** Resolves to the milliseconds waited. What the caller then does, up to its next real wait, counts towards the turn. */
  wait(playerId: string | null): Promise<number>;
}

/** Shares out the main thread. A request takes up to three steps: its start, its part of a commit, and its answer. */
export interface Queue {
  addLine(): QueueLine;
  /** Resolves to what `work` gave, once that is on disk with the work of others. */
  commit<Value>(playerId: string, work: Work<Value>): Promise<Value>;
}

interface Waiting {
  readonly playerId: string | null;
  /** Settles the promise that the request is waiting for. */
  resume(): void;
}

interface Uncommitted {
  readonly playerId: string;
  readonly since: number;
  readonly work: Work;
  settle(result: PromiseSettledResult<unknown>): void;
}

/** Asked for within a promise's callback, a tick comes only when no other such callback is left. */
const callbacksDone = () => new Promise<void>((resolve) => process.nextTick(resolve));

export function createQueue(db: Db): Queue {
  /** The line that was served longest ago is first. */
  const lines: Waiting[][] = [];
  const group: Uncommitted[] = [];
  const committed: Waiting['resume'][] = [];
  let isRunning = false;

  const hasWork = () => committed.length > 0 || group.length > 0 || lines.some((line) => line.length > 0);

  function commitGroup(): void {
    const endsAt = performance.now() + TURN_MS;
    const results = commitTogether(
      db,
      group.map(({ work }) => work),
      () => performance.now() < endsAt,
    );
    for (const [index, { settle }] of group.splice(0, results.length).entries())
      committed.push(() => settle(results[index]));
  }

  /** None while a commit is due. A player's earlier request is answered first, so that theirs take effect in order. */
  function nextRequest(): Waiting | undefined {
    const line = lines.find(({ length }) => length > 0);
    const isDue = group.length >= LARGEST_GROUP || (group.length > 0 && performance.now() >= group[0].since + TURN_MS);
    if (!line || isDue || group.some(({ playerId }) => playerId === line[0].playerId)) return undefined;
    lines.push(...lines.splice(lines.indexOf(line), 1));
    return line.shift();
  }

  async function takeStep(): Promise<void> {
    const resume = committed.shift() ?? nextRequest()?.resume;
    if (!resume) return commitGroup();
    resume();
    await callbacksDone();
  }

  async function run(): Promise<void> {
    if (isRunning) return;
    isRunning = true;
    while (hasWork()) {
      await nextTurn();
      const endsAt = performance.now() + TURN_MS;
      do await takeStep();
      while (hasWork() && performance.now() < endsAt);
    }
    isRunning = false;
  }

  return {
    addLine() {
      const line: Waiting[] = [];
      lines.push(line);
      return {
        length: () => line.length,
        wait: (playerId) =>
          new Promise((resolve) => {
            const since = performance.now();
            line.push({ playerId, resume: () => resolve(performance.now() - since) });
            void run();
          }),
      };
    },
    commit: <Value>(playerId: string, work: Work<Value>) =>
      new Promise<Value>((resolve, reject) => {
        const settle: Uncommitted['settle'] = (result) =>
          result.status === 'fulfilled' ? resolve(result.value as Value) : reject(result.reason);
        group.push({ playerId, since: performance.now(), work, settle });
        void run();
      }),
  };
}
