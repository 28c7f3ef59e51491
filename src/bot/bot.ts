import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { type Client, Events } from 'discord.js';
import type { Logger } from 'pino';
import { COMMANDS } from '../../commands/index.ts';
import type { Db } from '../db/database.ts';
import { loginRecordPath } from '../db/lock.ts';
import { createClient, inviteUrl, logConnection } from '../discord/connection/client.ts';
import { loginTime } from '../discord/connection/login-record.ts';
import { forgetLimits } from '../discord/connection/rest.ts';
import { DISCORD_FEATURES } from '../discord/index.ts';
import { actionIds } from '../discord/interactions/actions.ts';
import { AnswerClient } from '../discord/interactions/answer-client.ts';
import { createRouter } from '../discord/interactions/router.ts';
import { startPoster } from '../discord/posts/start.ts';
import { secret } from '../play/core/index.ts';
import { countPausedChannels } from '../play/daily/index.ts';
import { createPlay } from '../play/index.ts';
import { refillDeals } from '../play/practice/index.ts';
import { findWinningLines, proveUnproved, refillPuzzles } from '../play/puzzle/index.ts';
import type { TableServer } from '../table/server/server.ts';
import { startWorkers } from '../workers/pool.ts';
import type { Workers } from '../workers/workers.ts';
import { type Clock, createClock } from './clock.ts';
import { backupJob } from './daily-backup.ts';
import { type Health, healthOf, isConnected, watchStorage } from './health.ts';
import { startKeepingRaces, timedJobs } from './jobs.ts';
import type { Metrics } from './metrics.ts';
import { pausingWhenBusy } from './pause-when-busy.ts';
import { createRegistration } from './registration.ts';
import { announcingLimits, discordDate } from './rest.ts';
import { createTick, everyMinute, oneAtATime, type Report, within } from './scheduler.ts';
import type { Settings } from './settings.ts';
import { shutDown } from './shutdown.ts';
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
  /** Of the database at `settings.databasePath`. */
  readonly makesBackups?: boolean;
  /** Takes a line for the host, while an upgrade holds up the start. */
  onProgress?(line: string): void;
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

const WAIT_FOR_TIME_MS = 1000;
/** So many are upgraded in about two seconds. */
const FEW_PUZZLES = 200;
const PROGRESS_EVERY_MS = 2000;

function gatewayLost(client: Client): Promise<Error> {
  return new Promise((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }) => {
      resolve(Object.assign(new Error(`Discord closed the gateway with code ${code}`), { code }));
    });
  });
}

function puzzleProgress({ onProgress }: BotOptions): (left: number) => void {
  let dueAt: number | undefined;
  return (left) => {
    dueAt ??= left > FEW_PUZZLES ? 0 : performance.now() + PROGRESS_EVERY_MS;
    if (performance.now() < dueAt) return;
    dueAt = performance.now() + PROGRESS_EVERY_MS;
    onProgress?.(`Upgrading the stored puzzles: ${left.toLocaleString('en')} to go.`);
  };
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
  const workers = options.workers ?? pausingWhenBusy(startWorkers());
  const storage = watchStorage(db, log);
  const stopping = new AbortController();
  const { signal } = stopping;
  let table: TableServer | undefined;

  const report: Report = (what) => (err) => {
    storage.noteFault(err);
    if (!signal.aborted) log.error({ err }, `${what} failed; trying again within a minute`);
  };
  const rateDeals = oneAtATime(() => refillDeals(play), report('Rating deals'));
  const { dailyTimezone } = settings;
  const client = createClient(settings.apiUrl, {
    recordPath: db.memory ? undefined : loginRecordPath(db.name),
    now: () => loginTime(clock.heard()),
    log,
    stopping: signal,
  });
  const play = createPlay({
    ...{ db, workers, now, random: randomInt, dailyTimezone, dailySeed, onDealTaken: rateDeals },
    onPuzzleTaken: oneAtATime((): Promise<void> => refillPuzzles(play), report('Making puzzles')),
    isClockInDoubt: () => !clock.isRight(),
    isConnected: () => isConnected(client),
    ratePerMinute: settings.playerRateLimit,
    table: settings.table && { url: settings.table.publicUrl, isActivity: Boolean(settings.table.clientSecret) },
    onFault: (err, what) => log.error({ err }, what),
  });
  const keepRaces = startKeepingRaces(play, report('Keeping races'), signal);
  const poster = startPoster(
    { client, play, ids, log, onPost: metrics.post },
    DISCORD_FEATURES.flatMap(({ posts }) => posts ?? []),
  );
  const answerClient = new AnswerClient(settings.apiUrl);
  const route = createRouter({
    ...{ play, poster, ids, answerClient, log, commands: COMMANDS, features: DISCORD_FEATURES },
    isStopping: () => signal.aborted,
    onHandled: metrics.interaction,
    onFault: storage.noteFault,
  });
  const checkClock = oneAtATime(clock.check, (err) => log.debug({ err }, 'Discord did not tell the time'));
  const handling = new Set<Promise<void>>();
  client.on(Events.InteractionCreate, (interaction) => {
    // The first press after a sleep must not be judged by the time at which that began.
    const handle = () => route(interaction);
    const handled = clock.hasJumped() ? within(WAIT_FOR_TIME_MS, [checkClock()]).then(handle) : handle();
    const work = handled.finally(() => handling.delete(work));
    handling.add(work);
  });
  logConnection(client, log);

  const registration = createRegistration(client, settings, db, log, now);
  // Buttons, and commands that Discord already has, work without this, so its failure stops nothing.
  const register = oneAtATime(registration.attempt, report('Registering the commands'));

  const backups = options.makesBackups
    ? backupJob({ databasePath: settings.databasePath, clock, log, metrics, signal })
    : undefined;
  const jobs = timedJobs({ play, client, poster, clock, backups, checkClock, keepRaces, rateDeals, register });
  const tick = createTick(jobs, report, signal);

  function stop(): Promise<void> {
    stopping.abort();
    return shutDown({ handling, poster, table, workers, answerClient, client });
  }

  const fatal = gatewayLost(client);
  try {
    await findWinningLines(play, puzzleProgress(options));
    // Before the login, so that a taken port costs none of the day's logins.
    table =
      settings.table &&
      (await openTable(settings.table, { play, client, poster, log, metrics, onFault: storage.noteFault }));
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
    signal.addEventListener('abort', minutes.stop);
    clock.onJump(() => {
      minutes.restart();
      for (const { rest } of [client, answerClient, poster.sender]) forgetLimits(rest);
      void tick();
    }, signal);
    void tick();
    proveUnproved(play).catch(report('Proving puzzles'));
    return {
      inviteUrl: inviteUrl(connected.application.id),
      clock,
      health: () => healthOf(client, storage, registration, clock),
      registrationFailure: registration.failure,
      tick,
      fatal,
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
