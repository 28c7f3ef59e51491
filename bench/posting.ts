import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Db } from '../src/db/database.ts';
import { Database } from '../src/db/sqlite.ts';
import { actionIds } from '../src/discord/interactions/actions.ts';
import { secret } from '../src/play/core/secrets.ts';
import { type Server, type StandIn, startStandIn } from '../src/playground/stand-in.ts';
import { storeHistory } from './live/history.ts';
import { Player } from './live/player.ts';
import { sleepUntil } from './live/sleep-until.ts';
import type { Order } from './live/slow-hint-bot.ts';
import { type Benchmark, type Figure, percentile } from './report.ts';

const SERVERS = 2000;
const PLAYERS = 100;
const PRESSES_A_SECOND = 40;
const HINT_EVERY = 10;
/** Past the second after which an answer is deferred, so that each hint arrives as an edit. */
const SLOW_HINT_MS = 1200;
const QUIET_MS = 10_000;
const P99_MS = 250;
const FAILED = Number.POSITIVE_INFINITY;

async function carryOut(bot: ChildProcess, order: Order): Promise<void> {
  bot.send(order);
  const [answer] = await Promise.race([once(bot, 'message'), once(bot, 'exit')]);
  if (answer !== 'done') throw new Error(`The bot ended when told to ${order.do}`);
}

/** Presses at a steady rate until `work` is done. Each counts from when it was due, less the time that a hint is held. */
async function playDuring(work: Promise<unknown>, idle: Player[]) {
  const presses: number[] = [];
  const edits: number[] = [];

  async function press(dueAt: number, wantsHint: boolean): Promise<void> {
    const lost = wantsHint ? idle.findIndex((player) => player.needsSearch) : -1;
    const [player] = idle.splice(Math.max(lost, 0), 1);
    if (!player) throw new Error('No player was free');
    if (lost >= 0) {
      await player.hint();
      edits.push(performance.now() - dueAt - SLOW_HINT_MS);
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
    await sleepUntil(dueAt);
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

async function measure(discord: StandIn, bot: ChildProcess, path: string, deals: number): Promise<Figure[]> {
  const servers = Array.from({ length: SERVERS }, (_, index) => discord.addServer(`Server ${index}`));
  const env = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_PATH: path,
    LOG_LEVEL: 'error',
  };
  await carryOut(bot, { do: 'start', env, hintMs: SLOW_HINT_MS, offset: discord.world.now() - Date.now() });
  await discord.ready();
  const db = new Database(path, { readonly: true });
  try {
    const players = await seatPlayers(discord, db, servers, deals);
    await carryOut(bot, { do: 'settle' });
    const quiet = await playDuring(sleep(QUIET_MS), players);

    const channels = servers.map(({ id, general }) => ({ guildId: id, channelId: general.id }));
    await carryOut(bot, { do: 'set up', channels });
    const start = performance.now();
    const round = carryOut(bot, { do: 'post' }).then(() => (performance.now() - start) / 1000);
    const busy = await playDuring(round, players);
    const rate = SERVERS / (await round);
    const served = servers.filter(({ general }) => general.messages().length === 1).length;
    const limited = discord.statusCounts[429] ?? 0;
    return [
      {
        name: `The daily post to ${SERVERS.toLocaleString('en')} servers`,
        measured: `${rate.toFixed(1)} a second; ${served} got exactly one; ${limited} answers of 429`,
        target: 'about 30 a second',
        met: rate > 27 && rate < 33 && served === SERVERS && limited === 0,
      },
      waitFigure('presses meanwhile', busy.presses, quiet.presses),
      waitFigure('edits that carried a slow hint', busy.edits, quiet.edits),
    ];
  } finally {
    db.close();
  }
}

export const run: Benchmark = async () => {
  const folder = mkdtempSync(join(tmpdir(), 'freecell-bench-'));
  const path = join(folder, 'freecell.db');
  const deals = storeHistory(path, 10_000, []);
  // At noon, so that no run crosses midnight.
  const offset = Date.UTC(2026, 2, 4, 12) - Date.now();
  const discord = await startStandIn({ lean: true, now: () => Date.now() + offset });
  const bot = fork(new URL('./live/slow-hint-bot.js', import.meta.url));
  try {
    return await measure(discord, bot, path, deals);
  } finally {
    bot.kill();
    await discord.close();
    rmSync(folder, { recursive: true, force: true });
  }
};
