import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, Events, Status } from 'discord.js';
import { COMMANDS } from '../../commands/index.ts';
import type { Db } from '../db/database.ts';
import { isDamage, isStorageFault } from '../db/faults.ts';
import { canWrite } from '../db/query.ts';
import { hasRoom } from '../db/room.ts';
import { secret } from '../db/secrets.ts';
import { createClient, logConnection } from '../discord/connection/client.ts';
import { forgetLimits } from '../discord/connection/forget-limits.ts';
import { inviteUrl } from '../discord/connection/invite.ts';
import { actionIds } from '../discord/interactions/action-ids.ts';
import { Courier } from '../discord/interactions/courier.ts';
import { createRouter } from '../discord/interactions/router.ts';
import { createPoster } from '../discord/posts/poster.ts';
import { createPlay } from '../play/core/context.ts';
import { countPausedChannels } from '../play/daily/channels.ts';
import { prepareTomorrow, todaysDaily } from '../play/daily/deal.ts';
import { uptimeCounter } from '../play/daily/uptime.ts';
import { finishForgetting } from '../play/player/forget.ts';
import { dropExpiredPasses } from '../play/player/sessions.ts';
import { refillStock } from '../play/practice/stock.ts';
import { proveUnproved, refillPuzzles } from '../play/puzzle/stock.ts';
import { warmUp } from '../render/board.ts';
import { DEFAULT_LOOK } from '../render/scene.ts';
import type { TableServer } from '../table/server/server.ts';
import { startWorkers } from '../workers/pool.ts';
import type { Workers } from '../workers/workers.ts';
import { type Clock, createClock } from './clock.ts';
import { givingWay } from './give-way.ts';
import type { Health } from './health.ts';
import { startRaceClock } from './jobs.ts';
import type { Logger } from './log.ts';
import type { Metrics } from './metrics.ts';
import { createRegistration } from './registration.ts';
import { announcingLimits, discordDate } from './rest.ts';
import { chore, everyMinute } from './scheduler.ts';
import type { Settings } from './settings.ts';
import { openTable } from './table.ts';

export interface BotOptions {
  readonly settings: Settings;
  readonly db: Db;
  readonly log: Logger;
  readonly metrics: Metrics;
  /** The computer's clock, and one that never jumps. Given alone, `now` serves as both. */
  readonly now?: () => number;
  readonly steady?: () => number;
  /** For a controlled clock, which the real minutes must not disturb. */
  readonly everyMinute?: typeof everyMinute;
  /** Closed when the bot stops. */
  readonly workers?: Workers;
}

export interface RunningBot {
  readonly inviteUrl: string;
  readonly clock: Clock;
  health(): Health;
  /** Why the commands are not registered, while that lasts. */
  registrationFailure(): string | null;
  /** Opens the day and sends what is due. Runs every minute by itself. */
  tick(): Promise<void>;
  /** Resolves if Discord closes the gateway for good. */
  readonly fatal: Promise<Error>;
  stop(): Promise<void>;
}

const STOCK_FIRST_MS = 30_000;
const FINISH_WORK_MS = 2500;
const LAST_WORDS_MS = 700;
const WAIT_FOR_TIME_MS = 1000;

function within(ms: number, work: Iterable<Promise<unknown>>): Promise<unknown> {
  return Promise.race([Promise.allSettled(work), sleep(ms, undefined, { ref: false })]);
}

function gatewayLost(client: Client): Promise<Error> {
  return new Promise((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }) => {
      resolve(Object.assign(new Error(`Discord closed the gateway with code ${code}`), { code }));
    });
  });
}

/** The one place that wires the layers together. If it rejects, it leaves nothing running. */
export async function startBot(options: BotOptions): Promise<RunningBot> {
  const {
    settings,
    db,
    log,
    metrics,
    now: wall = Date.now,
    steady = options.now ?? (() => performance.now()),
  } = options;
  const clock = createClock({ wall, steady, log, askDiscord: () => discordDate(settings) });
  // Before anything goes by it: the table opens ahead of the login.
  await clock.check();
  const { now } = clock;
  const ids = actionIds(secret(db, 'button-key'));
  const dailySeed = settings.dailySeed ?? secret(db, 'daily-seed');
  const workers = options.workers ?? givingWay(startWorkers());
  let stopping = false;
  // Unproven until a write has worked: the disk may have been full before this run began.
  let storageFailed = true;
  let damaged = false;
  let table: TableServer | undefined;

  const noteFault = (error: unknown) => {
    storageFailed ||= isStorageFault(error);
    if (damaged || !isDamage(error)) return;
    damaged = true;
    log.error('The database is damaged. Stop the bot and run `freecell-bot doctor`, which names a backup to restore');
  };
  const report = (what: string) => (err: unknown) => {
    noteFault(err);
    if (!stopping) log.error({ err }, `${what} failed; trying again within a minute`);
  };
  const restock = chore(() => refillStock(play), report('Rating deals'));
  // The stock comes first, but a crowd can keep it from ever filling.
  const solveAhead = chore(
    () => within(STOCK_FIRST_MS, [restock()]).then(() => prepareTomorrow(play)),
    report("Solving tomorrow's daily"),
  );
  const purge = chore(async () => {
    finishForgetting(play);
    dropExpiredPasses(play);
  }, report('Clearing deleted data'));
  const { dailyTimezone } = settings;
  const play = createPlay({
    ...{ db, workers, now, random: randomInt, dailyTimezone, dailySeed, onStockTaken: restock },
    onPuzzleTaken: chore((): Promise<void> => refillPuzzles(play), report('Making puzzles')),
    isClockInDoubt: () => !clock.isRight(),
    ratePerMinute: settings.playerRateLimit,
    table: settings.table && { url: settings.table.publicUrl, isActivity: Boolean(settings.table.clientSecret) },
    onListenerFault: (err) => log.error({ err }, 'A change could not be passed on'),
  });

  const raceClock = startRaceClock(play, report('Ending races'));

  const client = createClient(settings.apiUrl);
  const poster = createPoster({ client, play, ids, log, onPost: metrics.post });
  const courier = new Courier(settings.apiUrl);
  const route = createRouter({
    ...{ play, poster, ids, courier, log, commands: COMMANDS },
    isStopping: () => stopping,
    onHandled: metrics.interaction,
    onFault: noteFault,
  });
  const checkClock = chore(clock.check, (err) => log.debug({ err }, 'Discord did not tell the time'));
  const inHand = new Set<Promise<void>>();
  client.on(Events.InteractionCreate, (interaction) => {
    // The first press after a sleep must not be judged by the time at which that began.
    const handle = () => route(interaction);
    const handled = clock.hasJumped() ? within(WAIT_FOR_TIME_MS, [checkClock()]).then(handle) : handle();
    const work = handled.finally(() => inHand.delete(work));
    inHand.add(work);
  });
  logConnection(client, log);

  const registration = createRegistration(client, settings, db, log, now);
  // Buttons, and commands that Discord already has, work without this, so its failure stops nothing.
  const register = chore(registration.attempt, report('Registering the commands'));

  const isConnected = () => client.isReady() && client.ws.shards.every((shard) => shard.status === Status.Ready);
  const countUptime = uptimeCounter(play);
  const noteUptime = chore(async () => countUptime(isConnected() && clock.isRight()), report('Counting the uptime'));
  async function tick(): Promise<void> {
    if (!clock.isRight()) await checkClock();
    const mayAct = () =>
      !stopping && clock.isRight() && client.ws.shards.some((shard) => shard.status === Status.Ready);
    if (mayAct()) await todaysDaily(play).catch(report("Opening today's daily"));
    if (stopping) return;
    raceClock.tick();
    await noteUptime();
    if (!mayAct()) return;
    void solveAhead();
    await Promise.all([poster.tick().catch(report('Posting')), register(), purge()]);
  }

  async function shutDown(): Promise<void> {
    stopping = true;
    raceClock.stop();
    await within(FINISH_WORK_MS, [...inHand, poster.stop(), ...(table ? [table.close()] : [])]);
    // Whoever still waits for a worker now gets an apology instead of silence.
    await within(LAST_WORDS_MS, [workers.close(), ...inHand]);
    courier.close();
    await client.destroy();
  }

  const fatal = gatewayLost(client);
  try {
    warmUp(DEFAULT_LOOK);
    // Before the login, so that a taken port costs none of the day's logins.
    table =
      settings.table && (await openTable(settings.table, { play, client, poster, log, metrics, onFault: noteFault }));
    const ready = once(client, Events.ClientReady) as Promise<[Client<true>]>;
    const [[connected]] = await Promise.race([
      Promise.all([ready, announcingLimits(client.rest, log, () => client.login(settings.token))]),
      fatal.then((error) => Promise.reject(error)),
    ]);
    await register();
    metrics.watch(() => {
      const { hints, other } = workers.backlog();
      return {
        guilds: client.guilds.cache.size,
        hintBacklog: hints,
        otherBacklog: other,
        openTables: table?.openTables(),
        pausedChannels: countPausedChannels(db),
      };
    });
    // A tick checks the clock itself while that is in doubt.
    const checkAndTick = () => void (clock.isRight() ? checkClock().then(tick) : tick());
    const minutes = (options.everyMinute ?? everyMinute)(checkAndTick);
    const stopWatching = clock.onJump(() => {
      minutes.restart();
      for (const rest of [client.rest, courier.rest, poster.rest]) forgetLimits(rest);
      void tick();
    });
    void tick();
    proveUnproved(play).catch(report('Proving puzzles'));
    return {
      inviteUrl: inviteUrl(connected.application.id),
      clock,
      health() {
        storageFailed &&= !canWrite(db);
        const storage = !storageFailed && !damaged && hasRoom(db);
        return {
          ...{ gateway: isConnected(), storage },
          ...(registration.failure() !== null && { commands: false }),
          ...(!clock.isRight() && { clock: false }),
        };
      },
      registrationFailure: registration.failure,
      tick,
      fatal,
      async stop() {
        stopWatching();
        minutes.stop();
        await shutDown();
      },
    };
  } catch (error) {
    await shutDown();
    throw error;
  }
}
