import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { RESTJSONErrorCodes as Code } from 'discord.js';
import { type RunningBot, startBot } from '../src/bot/bot.ts';
import { createLog } from '../src/bot/log.ts';
import { createMetrics } from '../src/bot/metrics.ts';
import { parseSettings } from '../src/bot/settings.ts';
import { HOUR_MS } from '../src/dates/day.ts';
import { type Db, openDatabase } from '../src/db/database.ts';
import { scalar } from '../src/db/query.ts';
import { formatBoard } from '../src/notation/format-board.ts';
import { dealsOpenAt } from '../src/play/duel/duels.ts';
import { DUEL_MS } from '../src/play/duel/ending.ts';
import { type Actor, type Message, type StandIn, startStandIn } from '../src/playground/stand-in.ts';
import { numberedDeal } from '../src/rules/deal.ts';
import { startWorkers } from '../src/workers/pool.ts';
import { storedGame } from './holds/data.ts';
import { storeOpenDuels } from './live/duels.ts';
import { holdClock, watchHolds } from './live/proc.ts';
import { type Benchmark, type Figure, percentile } from './report.ts';

const OPEN = 10_000;
/** Of the duels that end together: how many share a channel, and how many such channels there are. */
const SPREAD = [
  [15, 1],
  [10, 3],
  [5, 7],
  [2, 20],
  [1, 80],
];
const TICKS = 200;
const IDLE_SECONDS = 5;
const TICK_MS = 5;
const HOLD_MS = 25;
const PATIENCE_MS = 60_000;

interface Stage {
  readonly discord: StandIn;
  readonly bot: RunningBot;
  readonly db: Db;
  now(): number;
  /** Sets the clock forward. */
  skip(ms: number): void;
  /** Until the bot has no edit left to make and no deal to solve. */
  settle(): Promise<void>;
}

interface Duel {
  readonly host: Actor;
  readonly guest: Actor;
  readonly post: Message;
}

/** The host wins the deal, and the guest only looks at it. */
async function startDuels({ discord, db }: Stage): Promise<Duel[]> {
  const duels: Duel[] = [];
  for (const size of SPREAD.flatMap(([size, channels]) => Array<number>(channels).fill(size))) {
    const { general } = discord.addServer();
    for (let index = 0; index < size; index++) {
      const [host, guest] = ['Host', 'Guest'].map((name) => discord.as(discord.addUser(name), general));
      const post = await host.run('/freecell duel', { player: guest.user }).final();
      for (const player of [host, guest]) await player.press(post, 'Play').final(PATIENCE_MS);
      await host.run('/freecell move', { moves: storedGame({ db }, host.user.id).deal.solution ?? '' }).final();
      duels.push({ host, guest, post });
    }
  }
  return duels;
}

async function timeIdling({ bot }: Stage) {
  const ticks: number[] = [];
  for (let tick = 0; tick < TICKS; tick++) {
    await sleep(2);
    const start = holdClock();
    await bot.tick();
    ticks.push(holdClock() - start);
  }
  const before = performance.eventLoopUtilization();
  await sleep(1000 * IDLE_SECONDS);
  const secondMs = performance.eventLoopUtilization(before).active / IDLE_SECONDS;
  const [p50, p95] = [0.5, 0.95].map((share) => percentile(ticks, share));
  return { p95, ticks: `p50 ${p50.toFixed(2)} ms, p95 ${p95.toFixed(2)} ms`, secondMs };
}

/** The board is like no duel's, so it is compared with them all. */
async function timeImport({ discord }: Stage, deal: number) {
  const player = discord.as(discord.addUser('Importer'));
  const file = { name: 'board.txt', data: formatBoard(numberedDeal(deal)) };
  const [holds, start] = [watchHolds(), performance.now()];
  const { attachments } = await player.run('/freecell import', { file }).final(PATIENCE_MS);
  const [ms, holdMs] = [performance.now() - start, holds.stop()];
  return {
    isMet: attachments.length > 0 && holdMs <= HOLD_MS,
    text: `${ms.toFixed(0)} ms, holding the thread for ${holdMs.toFixed(1)} ms`,
  };
}

const resultsOf = ({ host, guest }: Duel) =>
  host.messages().filter(({ notified }) => [host, guest].every(({ user }) => notified.includes(user.id)));

async function endTogether({ discord, bot, skip }: Stage, duels: readonly Duel[]): Promise<Figure[]> {
  const isEdited = ({ host, post }: Duel) => host.current(post).rows.flat().includes('Rematch');
  const [holds, start] = [watchHolds(), performance.now()];
  async function secondsUntil(isDone: (duel: Duel) => boolean): Promise<string> {
    while (!duels.every(isDone) && performance.now() - start < PATIENCE_MS) await sleep(100);
    return ((performance.now() - start) / 1000).toFixed(1);
  }
  skip(HOUR_MS);
  const [posting, editing] = await Promise.all([
    secondsUntil((duel) => resultsOf(duel).length > 0),
    secondsUntil(isEdited),
    bot.tick(),
  ]);
  // A post that was still taken to be owed would go again now.
  await bot.tick();
  const holdMs = holds.stop();
  const posts = discord.requests.filter(({ route }) => route === 'post').length;
  const served = duels.filter((duel) => resultsOf(duel).length === 1).length;
  const edited = duels.filter(isEdited).length;
  const limited = discord.statusCounts[429] ?? 0;
  const old = discord.requests.filter(
    ({ code }) => code === Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
  );
  return [
    {
      name: `${duels.length} duels that run out together`,
      measured: `${posts} posts in ${posting} s; ${served} got exactly one that pinged both`,
      target: 'one each',
      met: posts === duels.length && served === duels.length,
    },
    {
      name: '  their invitations, a day old',
      measured: `${edited} edited in ${editing} s`,
      target: 'all',
      met: edited === duels.length,
    },
    {
      name: '  requests refused',
      measured: `${limited} with 429, ${old.length} with 30046, ${discord.violations.length} as wrong`,
      target: 'none',
      met: limited + old.length + discord.violations.length === 0,
    },
    {
      name: '  the longest hold of the thread',
      measured: `${holdMs.toFixed(1)} ms`,
      target: `at most ${HOLD_MS} ms`,
      met: holdMs <= HOLD_MS,
    },
  ];
}

async function measure(stage: Stage): Promise<Figure[]> {
  const { db, now, skip, settle } = stage;
  await settle();
  // The first import loads its code.
  await timeImport(stage, 3_000_000);
  const none = { idle: await timeIdling(stage), imported: await timeImport(stage, 3_000_001) };
  const duels = await startDuels(stage);
  await settle();
  skip(DUEL_MS - HOUR_MS);
  await storeOpenDuels(db, now, OPEN - duels.length);
  await settle();
  const open = dealsOpenAt(db, now()).length;
  const [idle, imported] = [await timeIdling(stage), await timeImport(stage, 3_000_002)];
  return [
    {
      name: `The minute's idle tick, with ${open.toLocaleString('en')} open duels`,
      measured: idle.ticks,
      peer: `with none, ${none.idle.ticks}`,
      target: `p95 under ${TICK_MS} ms`,
      met: idle.p95 < TICK_MS && open === OPEN,
    },
    {
      name: '  an idle second, with its look for edits',
      measured: `${idle.secondMs.toFixed(2)} ms`,
      peer: `with none, ${none.idle.secondMs.toFixed(2)} ms`,
      target: `under ${TICK_MS} ms`,
      met: idle.secondMs < TICK_MS,
    },
    {
      name: '  an import',
      measured: imported.text,
      peer: `with none, ${none.imported.text}`,
      target: `a hold of at most ${HOLD_MS} ms`,
      met: imported.isMet,
    },
    ...(await endTogether(stage, duels)),
  ];
}

/** The bot runs in this process, so that its clock can be set and its tick timed. Holds include the stand-in's work. */
export const run: Benchmark = async () => {
  const folder = mkdtempSync(join(tmpdir(), 'freecell-bench-'));
  // At noon, so that no daily closes with the duels.
  let offset = Date.UTC(2026, 2, 4, 12) - Date.now();
  const now = () => Date.now() + offset;
  const discord = await startStandIn({ now, routeLimits: true, oldEditStatus: 429 });
  const settings = parseSettings({ DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, LOG_LEVEL: 'error' });
  const { db, close } = openDatabase(join(folder, 'freecell.db'));
  const workers = startWorkers();
  const everyMinute = () => ({ restart() {}, stop() {} });
  const bot = await startBot({
    settings,
    db,
    log: createLog(settings),
    metrics: createMetrics(),
    workers,
    now,
    everyMinute,
  });
  async function settle(): Promise<void> {
    await bot.tick();
    do await sleep(500);
    while (workers.backlog().other > 0 || scalar(db, 'SELECT 1 FROM posts WHERE stale'));
  }
  try {
    await discord.ready();
    return await measure({ discord, bot, db, now, settle, skip: (ms) => (offset += ms) });
  } finally {
    await bot.stop();
    close();
    await discord.close();
    rmSync(folder, { recursive: true, force: true });
  }
};
