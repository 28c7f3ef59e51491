import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from 'discord.js';
import type { Logger } from 'pino';
import type { AnswerClient } from '../discord/interactions/answer-client.ts';
import type { RunningPoster } from '../discord/posts/start.ts';
import type { TableServer } from '../table/server/server.ts';
import type { Workers } from '../workers/workers.ts';
import { within } from './scheduler.ts';

/** Leaves time, of the five seconds that a shutdown may take, to close the database and write the last lines. */
export const STOP_WITHIN_MS = 4000;
const FINISH_WORK_MS = 2500;
const APOLOGISE_MS = 700;
const FLUSH_WITHIN_MS = 250;
const PARENT_CHECK_MS = 250;
const FIRST_PARENT = process.ppid;

interface Parts {
  /** The interactions that are being handled. */
  readonly handling: ReadonlySet<Promise<void>>;
  readonly poster: RunningPoster;
  readonly table: TableServer | undefined;
  readonly workers: Workers;
  readonly answerClient: AnswerClient;
  readonly client: Client;
}

export async function shutDown({ handling, poster, table, workers, answerClient, client }: Parts): Promise<void> {
  await within(FINISH_WORK_MS, [...handling, poster.stop(), ...(table ? [table.close()] : [])]);
  // Whoever still waits for a worker now gets an apology instead of silence.
  await within(APOLOGISE_MS, [workers.close(), ...handling]);
  answerClient.close();
  await client.destroy();
}

/** npm passes a signal on to the shell that it runs us in, and Debian's shell dies without passing it further. */
function onLosingNpm(stop: () => void): void {
  if (!['start', 'npx'].includes(String(process.env.npm_lifecycle_event))) return;
  setInterval(() => process.ppid !== FIRST_PARENT && stop(), PARENT_CHECK_MS).unref();
}

/** Resolves on a request to stop, and rejects on an exception that nothing caught. */
export function untilStopped(log: Logger): Promise<void> {
  process.on('unhandledRejection', (err) => log.error({ err }, 'Unhandled rejection'));
  return new Promise((resolve, reject) => {
    process.on('uncaughtException', reject);
    // Not `once`: under npm a Ctrl+C arrives twice, and the second must not cut the shutdown short.
    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => resolve());
    onLosingNpm(resolve);
  });
}

export async function exit(code: number): Promise<never> {
  const written = [process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done)));
  await Promise.race([Promise.all(written), sleep(FLUSH_WITHIN_MS)]);
  process.exit(code);
}
