import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Db } from '../../db/database.ts';
import { commitTogether, type Work } from '../../db/group-commit.ts';
import { FairLine, type InLine, Rests, Shares } from './fair-line.ts';

// Queues such as p-queue count promises or requests. None counts the thread's time, or gathers a commit.

/** After this long the event loop gets its turn, so that answers leave and new requests are read. */
const TURN_MS = 5;
/** Enough to share a commit well, and few enough that a request which comes meanwhile waits only milliseconds. */
const LARGEST_GROUP = 24;
/** Enough for two presses a second, each with its picture. */
const SHARE_WITH_DEADLINE = { parts: 200, allowanceMs: 25 };
const OTHER_SHARE = { parts: 2000, allowanceMs: 10 };

/** Where one client's requests wait. The lines take turns, so a flood in one does not hold up another. */
export interface QueueLine {
  /** How many would be served before a new request of this player's. */
  ahead(playerId: string): number;
  /** Resolves to the milliseconds waited. The player is charged for what the caller then does, up to its next real wait. */
  wait(playerId: string | null): Promise<number>;
  /** Ends a step of a request in hand, so that the event loop may have its turn. It goes on before any other begins. */
  pause(playerId: string): Promise<void>;
}

/** Shares out the main thread. A request takes up to three steps: its start, its part of a commit, and its answer. */
export interface Queue {
  /** A request that `hasDeadline` waits for no others once it has begun, and for no rest if its player is over their share. */
  addLine(options?: { hasDeadline: boolean }): QueueLine;
  /** Resolves to what `work` gave, once that is on disk with the work of others. */
  commit<Value>(playerId: string, work: Work<Value>): Promise<Value>;
}

interface Payer {
  readonly playerId: string | null;
  readonly hasDeadline: boolean;
}

interface Step extends Payer {
  /** Settles the promise that the request is waiting for. */
  resume(): void;
}

interface Line {
  readonly waiting: FairLine<Step & InLine>;
  readonly hasDeadline: boolean;
}

interface Uncommitted extends Payer, InLine {
  readonly work: Work;
  settle(result: PromiseSettledResult<unknown>): void;
}

/** Asked for within a promise's callback, a tick comes only when no other such callback is left. */
const callbacksDone = () => new Promise<void>((resolve) => process.nextTick(resolve));

export function createQueue(db: Db): Queue {
  const [withDeadline, others] = [new Shares(SHARE_WITH_DEADLINE), new Shares(OTHER_SHARE)];
  const sharesOf = (hasDeadline: boolean) => (hasDeadline ? withDeadline : others);
  /** The line that was served longest ago is first. */
  const lines: Line[] = [];
  const rests = new Rests();
  const group: Uncommitted[] = [];
  /** The next steps of requests that are committed or have paused. */
  const begun: Step[] = [];
  /** The step that is running, whose request is the one that may ask for a commit. */
  let current: Step | undefined;
  let isRunning = false;
  let restTimer: NodeJS.Timeout | undefined;

  const nextIn = ({ waiting, hasDeadline }: Line, now: number) =>
    waiting.next(now, hasDeadline || rests.msLeft(now) === 0);
  const isUnderWay = () => begun.length > 0 || group.length > 0;
  const hasWork = () => isUnderWay() || lines.some((line) => nextIn(line, performance.now()));

  function charge({ playerId, hasDeadline }: Payer, since: number): void {
    const now = performance.now();
    if (playerId !== null) sharesOf(hasDeadline).charge(playerId, now - since, now);
  }

  /** The wait for the disk is nobody's. */
  function charged(request: Uncommitted): Work {
    return () => {
      const since = performance.now();
      try {
        return request.work();
      } finally {
        charge(request, since);
      }
    };
  }

  function commitGroup(): void {
    const endsAt = performance.now() + TURN_MS;
    const results = commitTogether(db, group.map(charged), () => performance.now() < endsAt);
    for (const [index, { playerId, hasDeadline, settle }] of group.splice(0, results.length).entries())
      begun.push({ playerId, hasDeadline, resume: () => settle(results[index]) });
  }

  /** None while a commit is due. A player's earlier request is answered first, so that theirs take effect in order. */
  function nextRequest(now: number): Step | undefined {
    if (group.length >= LARGEST_GROUP || (group.length > 0 && now >= group[0].since + TURN_MS)) return undefined;
    const isHurried = group.some(({ hasDeadline }) => hasDeadline);
    const line = lines.find((each) => (each.hasDeadline || !isHurried) && nextIn(each, now));
    const request = line && nextIn(line, now);
    if (!request || group.some(({ playerId }) => playerId === request.playerId)) return undefined;
    lines.push(...lines.splice(lines.indexOf(line), 1));
    const part = line.waiting.take(request);
    if (part === 'front' && request.playerId !== null) rests.noteOther(now);
    if (part === 'back' && !line.hasDeadline) rests.beginWork(now);
    return request;
  }

  async function takeStep(): Promise<void> {
    const since = performance.now();
    const step = begun.shift() ?? nextRequest(since);
    if (step) {
      current = step;
      step.resume();
      await callbacksDone();
      current = undefined;
      charge(step, since);
    } else if (group.length > 0) commitGroup();
    if (!isUnderWay()) rests.endWork(performance.now());
  }

  async function run(): Promise<void> {
    if (isRunning) return;
    isRunning = true;
    clearTimeout(restTimer);
    while (hasWork()) {
      await nextTurn();
      const endsAt = performance.now() + TURN_MS;
      do await takeStep();
      while (hasWork() && performance.now() < endsAt);
    }
    isRunning = false;
    if (lines.some(({ waiting }) => !waiting.isEmpty)) restTimer = setTimeout(run, rests.msLeft(performance.now()));
  }

  return {
    addLine({ hasDeadline } = { hasDeadline: false }) {
      const line = new FairLine<Step & InLine>(sharesOf(hasDeadline));
      lines.push({ waiting: line, hasDeadline });
      return {
        ahead: (playerId) => line.ahead(playerId, performance.now()),
        wait: (playerId) =>
          new Promise((resolve) => {
            const since = performance.now();
            line.push({ playerId, hasDeadline, since, resume: () => resolve(performance.now() - since) });
            void run();
          }),
        pause: (playerId) =>
          new Promise((resume) => {
            begun.push({ playerId, hasDeadline, resume });
            void run();
          }),
      };
    },
    commit: <Value>(playerId: string, work: Work<Value>) =>
      new Promise<Value>((resolve, reject) => {
        const settle: Uncommitted['settle'] = (result) =>
          result.status === 'fulfilled' ? resolve(result.value as Value) : reject(result.reason);
        group.push({ playerId, hasDeadline: current?.hasDeadline ?? false, since: performance.now(), work, settle });
        void run();
      }),
  };
}
