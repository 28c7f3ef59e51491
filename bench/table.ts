import { setTimeout as sleep } from 'node:timers/promises';
import { type Club, tableSettings, withClub } from './live/club.ts';
import { sleepUntil } from './live/sleep-until.ts';
import { openTables, type TablePlayer } from './live/table-players.ts';
import { seatPlayers, sendTraffic } from './live/traffic.ts';
import { type Benchmark, type Figure, percentile } from './report.ts';

const TABLES = 5000;
const TARGET_RATE = 2000;
const SECONDS = Number(process.env.TABLE_SECONDS ?? 60);
const STEP_SECONDS = 5;
const STEP_UP = 1.2;
const P99_MS = 100;
const MEMORY_MB = 600;
const BYSTANDERS = 50;
const PRESSES_A_SECOND = 20;
const PRESS_P99_MS = 100;

const whole = (value: number) => Math.round(value).toLocaleString('en');
const spread = (ms: number[]) => `p50 ${whole(percentile(ms, 0.5))} ms, p99 ${whole(percentile(ms, 0.99))} ms`;

/** Moves arrive at random, whether or not earlier ones have been answered. One that fails takes for ever. */
async function sendMoves(club: Club, players: readonly TablePlayer[], rate: number, seconds: number) {
  const idle = [...players];
  const latencies: number[] = [];
  const moves: Promise<void>[] = [];
  async function move(dueAt: number): Promise<void> {
    const player = idle.shift();
    const isSaved = await player?.move();
    latencies.push(isSaved ? performance.now() - dueAt : Number.POSITIVE_INFINITY);
    if (player) idle.push(player);
  }
  const gapMs = () => (-1000 * Math.log(club.random())) / rate;
  const start = performance.now();
  for (let dueAt = start; dueAt < start + 1000 * seconds; dueAt += gapMs()) {
    if (dueAt > performance.now()) await sleepUntil(dueAt);
    moves.push(move(dueAt));
  }
  await Promise.all(moves);
  return latencies;
}

async function steadyFigures(club: Club, players: TablePlayer[]): Promise<Figure[]> {
  const stored = () => Number(club.db.prepare('SELECT sum(revision) FROM games').pluck().get());
  await sendMoves(club, players, TARGET_RATE / 2, STEP_SECONDS);
  const [storedBefore, before] = [stored(), await club.bot.read()];
  const latencies = await sendMoves(club, players, TARGET_RATE, SECONDS);
  const [saved, after] = [stored() - storedBefore, await club.bot.read()];
  const peak = Math.round(after.peakRss / 1e6);
  const share = (field: 'cpu' | 'mainThreadCpu') =>
    whole((100 * (after[field] - before[field])) / (after.at - before.at));
  return [
    {
      name: `${whole(TABLES)} tables, ${whole(TARGET_RATE)} moves a second for ${SECONDS} s`,
      measured: `${spread(latencies)}; ${whole(saved)} of ${whole(latencies.length)} are in the database`,
      target: `p99 at most ${P99_MS} ms, and all saved`,
      met: percentile(latencies, 0.99) <= P99_MS && saved === latencies.length,
    },
    { name: '  peak memory', measured: `${peak} MB`, target: `at most ${MEMORY_MB} MB`, met: peak <= MEMORY_MB },
    { name: '  use of one core', measured: `${share('cpu')}% (main thread ${share('mainThreadCpu')}%)` },
  ];
}

async function ceiling(club: Club, players: TablePlayer[]): Promise<number> {
  let held = 0;
  for (let rate = TARGET_RATE / 2; ; rate = Math.round((rate * STEP_UP) / 100) * 100) {
    if (percentile(await sendMoves(club, players, rate, STEP_SECONDS), 0.99) > P99_MS) return held;
    held = rate;
  }
}

/** Every table sends its next move as soon as the last is answered, which is more than the bot can take. */
async function floodFigure(club: Club, players: TablePlayer[]): Promise<Figure> {
  const bystanders = await seatPlayers(club);
  const quiet = await sendTraffic(club, bystanders, PRESSES_A_SECOND, STEP_SECONDS);
  let isFlooding = true;
  let sent = 0;
  const flood = players.map(async (player) => {
    await sleep(1000 * club.random());
    for (; isFlooding; sent++) if (!(await player.move())) await sleep(100);
  });
  const { latencies } = await sendTraffic(club, bystanders, PRESSES_A_SECOND, SECONDS);
  isFlooding = false;
  await Promise.all(flood);
  return {
    name: `Buttons beside a flood of ${whole(sent / SECONDS)} moves a second`,
    measured: spread(latencies),
    peer: `with no flood, ${spread(quiet.latencies)}`,
    target: `p99 at most ${PRESS_P99_MS} ms`,
    met: percentile(latencies, 0.99) <= PRESS_P99_MS,
  };
}

export const run: Benchmark = async () => {
  const { url, settings } = await tableSettings();
  return withClub({ players: BYSTANDERS, storedGames: 100_000, settings }, async (club) => {
    const players = await openTables(club, url, TABLES);
    const steady = await steadyFigures(club, players);
    const held = await ceiling(club, players);
    return [
      ...steady,
      { name: `Ceiling, in steps of ${STEP_SECONDS} s`, measured: `${whole(held)} moves a second` },
      await floodFigure(club, players),
    ];
  });
};
