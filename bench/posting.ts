import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startBot } from '../src/cli/bot.ts';
import { createLog } from '../src/cli/log.ts';
import { createMetrics } from '../src/cli/metrics.ts';
import { parseSettings } from '../src/cli/settings.ts';
import { actionIds } from '../src/discord/action-ids.ts';
import { type Server, type StandIn, startStandIn } from '../src/playground/stand-in.ts';
import { isWon, positionKey } from '../src/rules/position.ts';
import { saveDailyChannel } from '../src/store/channels.ts';
import { type Db, openDatabase } from '../src/store/database.ts';
import { atomically } from '../src/store/query.ts';
import { secret } from '../src/store/secrets.ts';
import { startWorkers } from '../src/workers/pool.ts';
import type { Workers } from '../src/workers/workers.ts';
import { storeHistory } from './live/history.ts';
import { Player } from './live/player.ts';
import { type Benchmark, type Figure, percentile } from './report.ts';

// The bot runs in this process, so that its hints can be slowed. It shares a thread with the stand-in and the
// players, which makes each wait an upper bound.

const SERVERS = 2000;
const PLAYERS = 100;
const PRESSES_A_SECOND = 40;
const HINT_EVERY = 10;
/** Past the second after which an answer is deferred, so that each hint arrives as an edit. */
const SLOW_HINT_MS = 1200;
const QUIET_MS = 10_000;
const P99_MS = 250;
const FAILED = Number.POSITIVE_INFINITY;

/** When each hint was ready, by its position. */
type HintTimes = Map<string, number>;

function withSlowHints(workers: Workers, readyAt: HintTimes): Workers {
  return {
    ...workers,
    async hint(position) {
      const [verdict] = await Promise.all([workers.hint(position), sleep(SLOW_HINT_MS)]);
      readyAt.set(positionKey(position), performance.now());
      return verdict;
    },
  };
}

/** Presses at a steady rate until `work` is done. A press counts from when it was due, an edit from when its hint was ready. */
async function playDuring(work: Promise<unknown>, idle: Player[], readyAt: HintTimes) {
  const presses: number[] = [];
  const edits: number[] = [];

  async function press(dueAt: number, wantsHint: boolean): Promise<void> {
    const lost = wantsHint ? idle.findIndex((player) => player.needsSearch && !isWon(player.position)) : -1;
    const [player] = idle.splice(Math.max(lost, 0), 1);
    if (!player) throw new Error('No player was free');
    if (lost >= 0) {
      await player.hint();
      edits.push(performance.now() - (readyAt.get(positionKey(player.position)) ?? dueAt));
    } else {
      await player.play();
      presses.push(performance.now() - dueAt);
    }
    idle.push(player);
  }

  function fail(error: unknown): void {
    if (!presses.includes(FAILED)) console.error(`A press failed: ${error}`);
    presses.push(FAILED);
  }

  let done = false;
  const underWay = [work.finally(() => (done = true))];
  for (let dueAt = performance.now(); !done; dueAt += 1000 / PRESSES_A_SECOND) {
    while (performance.now() < dueAt) await sleep(dueAt - performance.now());
    underWay.push(press(dueAt, underWay.length % HINT_EVERY === 0).catch(fail));
  }
  await Promise.all(underWay);
  return { presses, edits };
}

function waitFigure(name: string, waits: number[], quiet: number[]): Figure {
  const words = (samples: number[]) =>
    `p50 ${percentile(samples, 0.5).toFixed(0)} ms, p99 ${percentile(samples, 0.99).toFixed(0)} ms`;
  return {
    name: `  ${waits.length} ${name}`,
    measured: `${words(waits)}; ${waits.filter((wait) => wait === FAILED).length} failed`,
    peer: `with no posts going out, ${words(quiet)}`,
    target: `p99 under ${P99_MS} ms`,
    met: percentile(waits, 0.99) < P99_MS && !waits.includes(FAILED),
  };
}

async function seatPlayers(discord: StandIn, db: Db, servers: readonly Server[], deals: number): Promise<Player[]> {
  const table = { db, ids: actionIds(secret(db, 'button-key')), random: Math.random };
  const players: Player[] = [];
  for (let index = 0; index < PLAYERS; index++) {
    const actor = discord.as(discord.addUser(`Player ${index}`), servers[index].general);
    players.push(await Player.seat(actor, table, `/freecell new deal:${1 + (index % deals)}`, index / PLAYERS));
  }
  return players;
}

async function measure(discord: StandIn, db: Db, deals: number): Promise<Figure[]> {
  const servers = Array.from({ length: SERVERS }, (_, index) => discord.addServer(`Server ${index}`));
  const settings = parseSettings({ DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, LOG_LEVEL: 'error' });
  const readyAt: HintTimes = new Map();
  const workers = withSlowHints(startWorkers(), readyAt);
  // At noon, so that no run crosses midnight.
  const offset = Date.UTC(2026, 2, 4, 12) - Date.now();
  const now = () => Date.now() + offset;
  const bot = await startBot({ settings, db, log: createLog(settings), metrics: createMetrics(), workers, now });
  try {
    await discord.ready();
    await bot.tick();
    const players = await seatPlayers(discord, db, servers, deals);
    const isIdle = () => sleep(300).then(() => workers.backlog().other === 0);
    await discord.waitFor('the work done in advance', isIdle, 600_000);
    const quiet = await playDuring(sleep(QUIET_MS), players, readyAt);

    const zones = Intl.supportedValuesOf('timeZone').filter((zone) => zone.startsWith('Europe/'));
    atomically(db, () => {
      for (const [index, { id, general }] of servers.entries()) {
        const timezone = zones[index % zones.length];
        saveDailyChannel(db, { guildId: id, channelId: general.id, roleId: null, time: '09:00', timezone }, '');
      }
    });
    const start = performance.now();
    const round = bot.tick().then(() => (performance.now() - start) / 1000);
    const busy = await playDuring(round, players, readyAt);
    const rate = SERVERS / (await round);
    const once = servers.filter(({ general }) => general.messages().length === 1).length;
    const limited = discord.statusCounts[429] ?? 0;
    return [
      {
        name: `The daily post to ${SERVERS.toLocaleString('en')} servers`,
        measured: `${rate.toFixed(1)} a second; ${once} got exactly one; ${limited} answers of 429`,
        target: 'about 30 a second',
        met: rate > 27 && rate < 33 && once === SERVERS && limited === 0,
      },
      waitFigure('presses meanwhile', busy.presses, quiet.presses),
      waitFigure('edits that carried a slow hint', busy.edits, quiet.edits),
    ];
  } finally {
    await bot.stop();
  }
}

export const run: Benchmark = async () => {
  const folder = mkdtempSync(join(tmpdir(), 'freecell-bench-'));
  const path = join(folder, 'freecell.db');
  const deals = storeHistory(path, 10_000, []);
  const { db, close } = openDatabase(path);
  const discord = await startStandIn({ lean: true });
  try {
    return await measure(discord, db, deals);
  } finally {
    close();
    await discord.close();
    rmSync(folder, { recursive: true, force: true });
  }
};
