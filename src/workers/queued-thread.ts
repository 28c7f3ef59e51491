import type { MessagePort } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { FairQueue } from './fair-queue.ts';
import type { Jobs } from './thread.ts';
import { type Urgency, WorkerFailed, WorkersBusy } from './workers.ts';

/** Most urgent first. `study` is a look back at a game, which keeps nobody from playing. */
const PRIORITIES = ['player', 'study', 'background'] as const;
export type Priority = (typeof PRIORITIES)[number];

interface Task {
  readonly job: { readonly name: keyof Jobs; readonly args: readonly unknown[] };
  readonly priority: Priority;
  readonly playerId: string;
  readonly ports: MessagePort[];
  /** Set while a job may still be stopped to make way. That happens once at most, so that it does end. */
  interruption?: AbortController;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

export interface ThreadOptions {
  /** Where cores are short, presses go first, and then the threads that are least nice. */
  readonly niceness?: number;
  /** Node 20 allows 48 and Node 24 four times as much, which a busy thread slowly takes up. */
  readonly youngHeapMb?: number;
  /** A thread that has had no job for this long ends, which gives its memory back. */
  readonly idleMs?: number;
}

/** After this many jobs have overtaken a priority, it gets one turn. */
export const MOST_OVERTAKINGS = 8;

/**
 * One thread and the jobs that wait for it. Piscina starts, lowers and stops the thread. The queue is ours, because
 * Piscina's cannot charge a player for the time that a job took, or start again a job that made way for another.
 */
export class QueuedThread {
  readonly #threadFile: string;
  readonly #limits: Record<Priority, number>;
  readonly #options: ThreadOptions;
  readonly #waiting = {
    player: new FairQueue<Task>(),
    study: new FairQueue<Task>(),
    background: new FairQueue<Task>(),
  };
  readonly #overtaken = { player: 0, study: 0, background: 0 };
  #running: Task | null = null;
  #thread: Piscina | null = null;
  #idleTimer: NodeJS.Timeout | undefined;
  #closed = false;

  /** `limits` is how many jobs of each priority may wait. */
  constructor(threadFile: string, limits: Record<Urgency, number>, options: ThreadOptions = {}) {
    this.#threadFile = threadFile;
    this.#limits = { ...limits, study: limits.player };
    this.#options = options;
  }

  get backlog(): number {
    return PRIORITIES.reduce((sum, priority) => sum + this.#waiting[priority].length, this.#running ? 1 : 0);
  }

  /**
   * `ports` are those among the arguments, which the thread takes over. Jobs with no player share one player's turns.
   * `signal` takes a job that still waits out of the queue, and rejects it with the signal's reason.
   */
  run<Name extends keyof Jobs>(
    name: Name,
    args: Parameters<Jobs[Name]>,
    priority: Priority = 'player',
    ports: MessagePort[] = [],
    playerId = '',
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (this.#closed) throw new WorkerFailed('The workers have shut down');
      if (this.#waiting[priority].length >= this.#limits[priority]) throw new WorkersBusy('Too many jobs are waiting');
      const interruption = priority === 'background' ? new AbortController() : undefined;
      const task: Task = { job: { name, args }, priority, playerId, ports, interruption, resolve, reject };
      this.#waiting[priority].add(task);
      signal?.addEventListener('abort', () => this.#waiting[priority].remove(task) && reject(signal.reason));
      if (!this.#running) void this.#drain();
      else if (priority === 'player') this.#running.interruption?.abort();
    });
  }

  /** Stops the thread in mid-job, and rejects every job that is left. */
  async close(): Promise<void> {
    this.#closed = true;
    for (const task of [this.#running, ...this.#clear()]) task?.reject(new WorkerFailed('The workers have shut down'));
    await this.#dropThread();
  }

  async #drain(): Promise<void> {
    clearTimeout(this.#idleTimer);
    for (let task = this.#takeNext(); task; task = this.#takeNext()) {
      const started = performance.now();
      const settle = await this.#carryOut(task);
      settle();
      this.#waiting[task.priority].charge(task.playerId, performance.now() - started);
    }
    this.#clear();
    const { idleMs } = this.#options;
    if (idleMs) this.#idleTimer = setTimeout(() => void this.#dropThread(), idleMs).unref();
  }

  /** Returns what settles the task, so that its caller wakes only once the backlog has moved on. */
  async #carryOut(task: Task): Promise<() => void> {
    const signal = task.interruption?.signal;
    try {
      this.#thread ??= this.#startThread();
      const result = await this.#thread.run(task.job, { transferList: task.ports, signal });
      return () => task.resolve(result);
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : String(cause);
      await this.#dropThread();
      if (signal?.aborted && !this.#closed)
        return () => this.#waiting[task.priority].add({ ...task, interruption: undefined });
      return () => task.reject(new WorkerFailed(`The ${task.job.name} job failed: ${reason}`, { cause }));
    }
  }

  #takeNext(): Task | null {
    const asking = PRIORITIES.filter((priority) => this.#waiting[priority].length > 0);
    const next = asking.find((priority) => this.#overtaken[priority] >= MOST_OVERTAKINGS) ?? asking.at(0);
    for (const priority of asking) this.#overtaken[priority] = priority === next ? 0 : this.#overtaken[priority] + 1;
    this.#running = (next && this.#waiting[next].take()) ?? null;
    return this.#running;
  }

  #clear(): Task[] {
    return PRIORITIES.flatMap((priority) => this.#waiting[priority].clear());
  }

  #startThread(): Piscina {
    const { niceness = 5, youngHeapMb = 48 } = this.#options;
    const thread = new Piscina({
      filename: this.#threadFile,
      minThreads: 1,
      maxThreads: 1,
      // Otherwise the thread blocks between jobs, and its event loop never frees a closed port.
      atomics: 'disabled',
      // On other systems it would lower the whole process, not one thread.
      niceIncrement: process.platform === 'linux' ? niceness : 0,
      resourceLimits: { maxYoungGenerationSizeMb: youngHeapMb },
    });
    // A thread that dies between jobs has no one to tell, and the next job starts another.
    thread.on('error', () => {
      if (this.#thread === thread && !this.#running) void this.#dropThread();
    });
    return thread;
  }

  async #dropThread(): Promise<void> {
    const thread = this.#thread;
    this.#thread = null;
    await thread?.destroy();
  }
}
