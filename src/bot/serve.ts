import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { type Db, isOlderFormat, openDatabase } from '../db/database.ts';
import { withProgress } from '../db/progress.ts';
import { canWrite, hasRoom } from '../db/query.ts';
import { warmUp } from '../render/board.ts';
import { DEFAULT_LOOK } from '../render/scene.ts';
import { Advice, loginAdvice } from './advice.ts';
import { type BotOptions, type RunningBot, startBot } from './bot.ts';
import { clockSuspicion } from './clock.ts';
import { serveHealth } from './health.ts';
import { createLog } from './log.ts';
import { createMetrics } from './metrics.ts';
import type { Settings } from './settings.ts';
import { exit, STOP_WITHIN_MS, untilStopped } from './shutdown.ts';
import { warmUpGradually } from './warm-up.ts';

const FIRST_RETRY_SECONDS = 1;
const LONGEST_RETRY_SECONDS = 300;
const HEAP_GROWTH_PERCENT = 25;

/**
 * After a burst V8 lets garbage grow to as much as four times the live heap, and the system's allocator does not give
 * back what the boards among it took. V8 reads this flag at each full collection, so it may be set while running.
 */
function limitHeapGrowth(): void {
  setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH_PERCENT}`);
}

/** discord.js reconnects by itself only after a first login. A retry library would need as many lines of options. */
async function connect(options: BotOptions, signal: AbortSignal): Promise<RunningBot> {
  for (let seconds = FIRST_RETRY_SECONDS; ; seconds = Math.min(seconds * 2, LONGEST_RETRY_SECONDS)) {
    try {
      return await startBot(options);
    } catch (err) {
      const advice = err instanceof Advice ? err : loginAdvice(err, options.settings);
      if (advice) throw advice;
      options.log.warn({ err }, `Could not start${clockSuspicion(err)}. Trying again in ${seconds} s`);
      await sleep(seconds * 1000, undefined, { signal });
    }
  }
}

interface Service {
  settings: Settings;
  /** Runs once the database is this process's own, before the bot uses it. */
  beforeConnecting?(db: Db): void;
  onReady(bot: RunningBot): void | Promise<void>;
}

/** Runs the bot for the life of the process, and ends the process. */
export async function serve({ settings, beforeConnecting, onReady }: Service): Promise<never> {
  limitHeapGrowth();
  // Before the signals are taken over, so that they still end a long check or migration at once. Both can bear that.
  const { databasePath: path } = settings;
  const database = withProgress([path], isOlderFormat(path), () => openDatabase(path));
  const log = createLog(settings);
  const metrics = createMetrics();
  const stopping = new AbortController();
  let bot: RunningBot | undefined;

  async function run(): Promise<never> {
    const { healthHost, healthPort } = settings;
    const health = () => bot?.health() ?? { gateway: false, storage: hasRoom(database.db) && canWrite(database.db) };
    if (healthPort) await serveHealth(healthHost, healthPort, health, metrics);
    beforeConnecting?.(database.db);
    warmUp(DEFAULT_LOOK);
    warmUpGradually(stopping.signal).catch((err) => log.error({ err }, 'Fonts or dates could not be loaded'));
    bot = await connect(
      { settings, db: database.db, log, metrics, makesBackups: true, onProgress: console.log },
      stopping.signal,
    );
    await onReady(bot);
    const error = await bot.fatal;
    throw loginAdvice(error, settings) ?? error;
  }

  let code = 0;
  try {
    await Promise.race([untilStopped(log), run()]);
    log.info('Stopping');
  } catch (err) {
    code = 1;
    if (err instanceof Advice) console.error(err.message);
    else log.fatal({ err }, 'The bot cannot go on');
  }
  stopping.abort();
  await Promise.race([bot?.stop(), sleep(STOP_WITHIN_MS)]).catch((err) => log.error({ err }, 'Stopping failed'));
  database.close();
  return exit(code);
}
