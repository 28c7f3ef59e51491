import { setTimeout as sleep } from 'node:timers/promises';
import { type Club, tableSettings, withClub } from './live/club.ts';
import { type Flooder, seatFlooders, storeFlooders } from './live/flooders.ts';
import { HOGS, seatHogs } from './live/hogs.ts';
import type { Player } from './live/player.ts';
import { seatPlayers, sendTraffic } from './live/traffic.ts';
import { type Benchmark, type Figure, percentile } from './report.ts';

const SECONDS = Number(process.env.STALLS_SECONDS ?? 60);
const BYSTANDERS = 100;
const RATE = 20;
const P99_MS = 100;
/** Players who flood the table, each from all the pages that one may have. */
const FLOODERS = Number(process.env.STALLS_FLOODERS ?? 100);
const DEAL_EVERY_MS = 500;
/** Five a deal, so that there are 10,000 deals for one player to have won. */
const STORED_GAMES = 50_000;

const ms = (samples: readonly number[], share: number) => `${Math.round(percentile(samples, share))} ms`;

/** The bystanders press, and one more asks for deals that nobody has solved yet, numbered from `firstDeal`. */
async function measure(club: Club, players: Player[], firstDeal: number) {
  const deals: number[] = [];
  let isOver = false;
  async function deal(): Promise<void> {
    while (!isOver) {
      const started = performance.now();
      const { text } = await club.actors[BYSTANDERS]
        .run(`/freecell new deal:${firstDeal + deals.length}`)
        .final(60_000);
      if (!text.includes('Moves 0')) throw new Error(`No deal: ${text}`);
      deals.push(performance.now() - started);
      await sleep(DEAL_EVERY_MS);
    }
  }
  const pressing = sendTraffic(club, players, RATE, SECONDS).finally(() => {
    isOver = true;
  });
  const [traffic] = await Promise.all([pressing, deal()]);
  return { ...traffic, deals };
}

async function figures(club: Club, url: string, flooders: readonly Flooder[]): Promise<Figure[]> {
  const players = await seatPlayers({ ...club, actors: club.actors.slice(0, BYSTANDERS) });
  const hogs = await seatHogs(club, club.actors.slice(BYSTANDERS + 1));
  const flood = await seatFlooders(club, url, flooders);
  const quiet = await measure(club, players, 500_000);
  const stop = new AbortController();
  const [busy, waits, flooded] = await Promise.all([
    measure(club, players, 600_000).finally(() => stop.abort()),
    hogs(stop.signal),
    flood(stop.signal),
  ]);
  const peakMb = Math.round(Math.max(...busy.readings.map(({ peakRss }) => peakRss)) / 1e6);
  return [
    {
      name: `A bystander's press, beside ${HOGS.length} players who ask for all that costs most, and ${FLOODERS} who flood the table`,
      measured: `p50 ${ms(busy.latencies, 0.5)}, p99 ${ms(busy.latencies, 0.99)}, ${busy.failures.length} of ${busy.latencies.length} failed`,
      target: `p99 at most ${P99_MS} ms`,
      peer: `${ms(quiet.latencies, 0.99)} without them`,
      met: busy.failures.length === 0 && percentile(busy.latencies, 0.99) <= P99_MS,
    },
    {
      name: "A bystander's new deal",
      measured: `median ${ms(busy.deals, 0.5)}, slowest ${ms(busy.deals, 1)}`,
      target: 'a median within twice the peer',
      peer: `median ${ms(quiet.deals, 0.5)}, slowest ${ms(quiet.deals, 1)} without them`,
      met: percentile(busy.deals, 0.5) <= 2 * percentile(quiet.deals, 0.5),
    },
    ...HOGS.map(({ name }, index) => ({
      name: `  ${name}`,
      measured: `${waits[index].length} answered, in a median of ${ms(waits[index], 0.5)}`,
    })),
    { name: '  batches and lists of the longest games', measured: `${flooded.served} served of ${flooded.sent}` },
    { name: '  peak memory', measured: `${peakMb} MB` },
  ];
}

export const run: Benchmark = async () => {
  const { url, settings } = await tableSettings();
  const flooders: Flooder[] = [];
  const prepare = (path: string) => flooders.push(...storeFlooders(path, FLOODERS));
  const options = { prepare, players: BYSTANDERS + 1 + HOGS.length, storedGames: STORED_GAMES, settings };
  return withClub(options, (club) => figures(club, url, flooders));
};
