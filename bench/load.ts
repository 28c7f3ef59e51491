import type { Reading } from './live/bot-process.ts';
import { type Club, withClub } from './live/club.ts';
import type { Player } from './live/player.ts';
import { seatPlayers, sendTraffic, type Traffic } from './live/traffic.ts';
import { type Benchmark, type Figure, mean, percentile, setting } from './report.ts';

// For a short trial, set these in the environment. A part of 0 seconds is left out.
const SECONDS = setting('LOAD_SECONDS', 600);
const TENFOLD_SECONDS = setting('LOAD_TENFOLD_SECONDS', 600);
const STEP_SECONDS = setting('LOAD_STEP_SECONDS', 10);
const STORED_GAMES = setting('LOAD_STORED_GAMES', 100_000);

const PLAYERS = 1000;
const TARGET_RATE = 150;
const RATE = setting('LOAD_RATE', TARGET_RATE);
const FIRST_STEP = 40;
const STEP_UP = 1.2;
const P99_MS = 250;
const MEMORY_MB = 500;
const GROWTH = 0.05;

const megabytes = (bytes: number) => Math.round(bytes / 1e6);
const whole = (value: number) => Math.round(value).toLocaleString('en');
const percent = (share: number) => (Number.isNaN(share) ? 'an unknown share' : `${Math.round(100 * share)}%`);
const keepsUp = ({ latencies, failures }: Traffic) => failures.length === 0 && percentile(latencies, 0.99) <= P99_MS;

function latencyWords({ latencies, hintLatencies, failures }: Traffic): string {
  const at = (samples: number[], share: number) => `${whole(percentile(samples, share))} ms`;
  const hints = `hints alone p50 ${at(hintLatencies, 0.5)}, p99 ${at(hintLatencies, 0.99)}`;
  const failed = `${failures.length} of ${whole(latencies.length)} failed${failures[0] ? `, first with ${failures[0]}` : ''}`;
  return `p50 ${at(latencies, 0.5)}, p99 ${at(latencies, 0.99)}; ${hints}; ${failed}`;
}

/** In shares of one core. The fsync's share is an estimate: the presses times a bare fsync on the same disk. */
function usageOf({ readings, latencies, ownCpuSeconds }: Traffic, { fsyncMs }: Club) {
  const used = (field: 'at' | 'cpu' | 'mainThreadCpu' | 'stolen') =>
    readings[readings.length - 1][field] - readings[0][field];
  const seconds = used('at');
  const stolenEachSecond = readings
    .slice(1, -1)
    .map(({ stolen, at }, index) => (stolen - readings[index].stolen) / (at - readings[index].at));
  return {
    bot: used('cpu') / seconds,
    main: used('mainThreadCpu') / seconds,
    standIn: ownCpuSeconds / seconds,
    fsync: (latencies.length * fsyncMs) / 1000 / seconds,
    stolen: used('stolen') / seconds,
    mostStolen: Math.max(0, ...stolenEachSecond),
    hintsWaiting: mean(readings.map(({ hintBacklog }) => hintBacklog)),
  };
}

function usageWords(traffic: Traffic, club: Club): string {
  const { bot, main, standIn, fsync, stolen, mostStolen, hintsWaiting } = usageOf(traffic, club);
  return (
    `of one core: bot ${percent(bot)} (main thread ${percent(main)}, workers and collector ${percent(bot - main)}), ` +
    `stand-in and players ${percent(standIn)}, ` +
    `kept back by the machine's host ${percent(stolen)} (${percent(mostStolen)} in the worst second); ` +
    `fsync about ${percent(fsync)} of the time; ` +
    `${hintsWaiting.toFixed(1)} hints in hand on average`
  );
}

/** The first fifth of a run is warm-up. The second is compared with the last. */
function memoryFigures(readings: readonly Reading[]): Figure[] {
  const fifth = (index: number, field: 'rss' | 'heap') => {
    const part = readings.slice((index * readings.length) / 5, ((index + 1) * readings.length) / 5);
    return percentile(
      part.map((reading) => reading[field]),
      0.5,
    );
  };
  const course = (field: 'rss' | 'heap') => [0, 1, 2, 3, 4].map((index) => megabytes(fifth(index, field))).join(', ');
  const peak = megabytes(Math.max(...readings.map(({ peakRss }) => peakRss)));
  return [
    { name: '  peak memory', measured: `${peak} MB`, target: `at most ${MEMORY_MB} MB`, met: peak <= MEMORY_MB },
    {
      name: '  median memory in each fifth of the run',
      measured: `${course('rss')} MB (the main thread's heap: ${course('heap')})`,
      target: `the last within ${percent(GROWTH)} of the second`,
      met: fifth(4, 'rss') <= (1 + GROWTH) * fifth(1, 'rss'),
    },
  ];
}

async function steadyFigures(club: Club, players: Player[], storedGames: number, seconds: number): Promise<Figure[]> {
  const traffic = await sendTraffic(club, players, RATE, seconds);
  const stored = `${whole(storedGames)} stored games (${megabytes(club.databaseBytes)} MB)`;
  return [
    {
      name: `${whole(PLAYERS)} players, ${RATE} presses a second for ${seconds} s, ${stored}`,
      measured: latencyWords(traffic),
      target: `p99 at most ${P99_MS} ms at ${TARGET_RATE} a second`,
      met: keepsUp(traffic) && RATE >= TARGET_RATE,
    },
    ...memoryFigures(traffic.readings),
    { name: '  use', measured: usageWords(traffic, club) },
  ];
}

/** Raises the rate until the latency target is missed. The use at the last two steps shows what ran out. */
async function ceilingFigures(club: Club, players: Player[]): Promise<Figure[]> {
  const steps: Figure[] = [];
  let held = 0;
  for (let rate = FIRST_STEP; ; rate = Math.round((rate * STEP_UP) / 10) * 10) {
    const traffic = await sendTraffic(club, players, rate, STEP_SECONDS);
    steps.push({ name: `  at ${rate}`, measured: `${latencyWords(traffic)}; ${usageWords(traffic, club)}` });
    if (!keepsUp(traffic)) break;
    held = rate;
  }
  const measured = `${held} presses a second, or ${whole((held * PLAYERS) / TARGET_RATE)} players at the target's pace`;
  return [{ name: `Ceiling, in steps of ${STEP_SECONDS} s`, measured }, ...steps.slice(-2)];
}

/** Each part has a bot and players of its own, as an overloaded part loses players. */
async function part(
  seconds: number,
  storedGames: number,
  measure: (club: Club, players: Player[]) => Promise<Figure[]>,
): Promise<Figure[]> {
  if (seconds === 0) return [];
  return withClub({ players: PLAYERS, storedGames }, async (club) => measure(club, await seatPlayers(club)));
}

function steadyPart(seconds: number, storedGames: number): Promise<Figure[]> {
  return part(seconds, storedGames, (club, players) => steadyFigures(club, players, storedGames, seconds));
}

export const run: Benchmark = async () => [
  ...(await steadyPart(SECONDS, STORED_GAMES)),
  ...(await steadyPart(TENFOLD_SECONDS, 10 * STORED_GAMES)),
  ...(await part(STEP_SECONDS, STORED_GAMES, ceilingFigures)),
];
