import { Writable } from 'node:stream';
import { onTestFinished } from 'vitest';
import { type RunningBot, startBot } from '../../src/bot/bot.ts';
import { createLog } from '../../src/bot/log.ts';
import { createMetrics } from '../../src/bot/metrics.ts';
import { parseSettings } from '../../src/bot/settings.ts';
import { openDatabase } from '../../src/db/database.ts';
import { canWrite } from '../../src/db/query.ts';
import { addConnectedTime, latestDaily } from '../../src/play/daily/days.ts';
import { LONGEST_GAP_MS } from '../../src/play/daily/streaks.ts';
import { LONGEST_BLINK_MS } from '../../src/play/race/clock.ts';
import { markRacesUp } from '../../src/play/race/races.ts';
import { type StandInOptions, startStandIn } from '../../src/playground/stand-in.ts';
import type { Workers } from '../../src/workers/workers.ts';
import { emptyDatabase } from './database.ts';
import { expectAllAccepted } from './openapi.ts';
import { withoutPixels } from './pictures.ts';
import { thriftyWorkers } from './workers.ts';

/** A test's ticks come when it sets the time. */
const everyMinute = () => ({ restart() {}, stop() {} });

export interface WorldOptions {
  /** Where the controlled clock starts. It stands still until it is set. */
  at?: string;
  clockAhead?: number;
  env?: Record<string, string>;
  workers?: Partial<Workers>;
  standIn?: StandInOptions;
  databasePath?: string;
  /** For a test that looks at a picture's bytes. */
  realPictures?: boolean;
}

/**
 * The whole bot in this process, connected through discord.js to a stand-in, both on a controlled clock.
 * When the test ends it is stopped, and the test fails if the stand-in saw a violation.
 */
export async function startWorld(options: WorldOptions = {}) {
  if (!options.realPictures) onTestFinished(withoutPixels());
  let time = Date.parse(options.at ?? '2026-03-04T12:00:00Z');
  const now = () => time;
  /** How far the bot's computer's clock is ahead, and how long that computer has slept. */
  let [ahead, slept] = [options.clockAhead ?? 0, 0];
  const discord = await startStandIn({ now, ...options.standIn });
  const server = discord.addServer('Card club');
  const [ann, bob, cat] = ['Ann', 'Bob', 'Cat'].map((name) => discord.as(discord.addUser(name), server.general));
  server.grant(ann.user, 'ManageGuild');
  const database = options.databasePath ? openDatabase(options.databasePath) : emptyDatabase();
  const logged: { level: string | number; msg: string }[] = [];
  const sink = new Writable({
    write(line, _, done) {
      logged.push(JSON.parse(line));
      done();
    },
  });
  const metrics = createMetrics();
  let bot: RunningBot | undefined;

  const world = {
    ...{ discord, server, ann, bob, cat, logged, metrics, now, db: database.db },
    get bot() {
      return bot;
    },
    /** Starts the bot again on the same database or another, with these settings changed. */
    async start(env: Record<string, string> = {}, db = database.db) {
      await world.stop();
      const base = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, DAILY_SEED: 'a seed for tests' };
      const settings = parseSettings({ ...base, PLAYER_RATE_LIMIT: '0', ...options.env, ...env });
      const workers = { ...thriftyWorkers, ...options.workers };
      const log = createLog(settings, sink);
      const clocks = { now: () => time + ahead, steady: () => time - slept };
      bot = await startBot({ settings, db, log, metrics, workers, everyMinute, ...clocks });
      await discord.ready();
      await bot.tick();
    },
    async stop() {
      await bot?.stop();
      bot = undefined;
    },
    /** Sets the clock and, if the bot is running, lets its minute's tick finish. It stands for all the ticks between. */
    async setTime(to: string | number) {
      const from = time;
      time = new Date(to).getTime();
      const { gateway, clock = true } = bot?.health() ?? {};
      if (gateway && canWrite(database.db)) markRacesUp(database.db, time, from - LONGEST_BLINK_MS);
      const skipsTicks = gateway && clock && time - from > LONGEST_GAP_MS && canWrite(database.db);
      const closesAt = skipsTicks && latestDaily({ db: database.db, now: () => from })?.closesAt;
      if (skipsTicks) addConnectedTime(database.db, from, Math.min(time, closesAt));
      await bot?.tick();
      if (skipsTicks && time > closesAt) addConnectedTime(database.db, closesAt, time);
    },
    /** Sets the computer's clock alone. Only the bot's own watch, or its next tick, finds out. */
    setClockAhead(ms: number) {
      ahead = ms;
    },
    /** On Linux the steady clock stands still meanwhile. On Windows and macOS it goes on. */
    async sleep(ms: number, steadyStops = true) {
      time += ms;
      if (steadyStops) slept += ms;
      await bot.tick();
    },
    pass: (ms: number) => world.setTime(time + ms),
  };
  onTestFinished(async () => {
    await world.stop();
    database.close();
    await discord.close();
    expectAllAccepted(discord);
  });
  await world.start();
  return world;
}
