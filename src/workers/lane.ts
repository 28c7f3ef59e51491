import type { MessagePort } from 'node:worker_threads';
import { Piscina } from 'piscina';
import type { Jobs } from './thread.ts';
import { type Urgency, WorkerFailed, WorkersBusy } from './workers.ts';

interface Task {
  readonly job: { readonly name: keyof Jobs; readonly args: readonly unknown[] };
  readonly ports: MessagePort[];
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** Where cores are short, presses go first. On other systems it would lower the whole process, not one thread. */
const NICENESS = process.platform === 'linux' ? 5 : 0;
/** Node 20's own limit. Node 24 allows four times as much, which a busy thread slowly takes up. */
const YOUNG_HEAP_MB = 48;

/** One thread and the jobs that wait for it. The queue is ours, so that a thread that dies takes only its own job. */
export class Lane {
  readonly #threadFile: string;
  readonly #limits: Record<Urgency, number>;
  readonly #waiting: Record<Urgency, Task[]> = { player: [], background: [] };
  #running: Task | null = null;
  #thread: Piscina | null = null;
  #closed = false;

  /** `limits` is how many jobs of each urgency may wait. */
  constructor(threadFile: string, limits: Record<Urgency, number>) {
    this.#threadFile = threadFile;
    this.#limits = limits;
  }

  get backlog(): number {
    return this.#waiting.player.length + this.#waiting.background.length + (this.#running ? 1 : 0);
  }

  /** `ports` are those among the arguments, which the thread takes over. */
  run<Name extends keyof Jobs>(
    name: Name,
    args: Parameters<Jobs[Name]>,
    urgency: Urgency = 'player',
    ports: MessagePort[] = [],
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    return new Promise((resolve, reject) => {
      if (this.#closed) throw new WorkerFailed('The workers have shut down');
      if (this.#waiting[urgency].length >= this.#limits[urgency]) throw new WorkersBusy('Too many jobs are waiting');
      this.#waiting[urgency].push({ job: { name, args }, ports, resolve, reject });
      if (!this.#running) void this.#drain();
    });
  }

  /** Stops the thread in mid-job, and rejects every job that is left. */
  async close(): Promise<void> {
    this.#closed = true;
    const left = [this.#running, ...this.#waiting.player.splice(0), ...this.#waiting.background.splice(0)];
    for (const task of left) task?.reject(new WorkerFailed('The workers have shut down'));
    await this.#dropThread();
  }

  async #drain(): Promise<void> {
    for (let task = this.#takeNext(); task; task = this.#takeNext()) {
      try {
        this.#thread ??= this.#startThread();
        task.resolve(await this.#thread.run(task.job, { transferList: task.ports }));
      } catch (cause) {
        const reason = cause instanceof Error ? cause.message : String(cause);
        task.reject(new WorkerFailed(`The ${task.job.name} job failed: ${reason}`, { cause }));
        await this.#dropThread();
      }
    }
  }

  #takeNext(): Task | null {
    this.#running = this.#waiting.player.shift() ?? this.#waiting.background.shift() ?? null;
    return this.#running;
  }

  #startThread(): Piscina {
    const thread = new Piscina({
      filename: this.#threadFile,
      minThreads: 1,
      maxThreads: 1,
      niceIncrement: NICENESS,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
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
