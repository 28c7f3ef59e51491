import { isDeadEnd } from '../src/rules/dead-end.ts';
import { verdictsBesidePeer } from './coach-peer.ts';
import { type Club, withClub } from './live/club.ts';
import { CoachedPlayer, type Told } from './live/coached-player.ts';
import { sleepUntil } from './live/sleep-until.ts';
import { seatPlayers, sendTraffic, type Traffic } from './live/traffic.ts';
import { type Benchmark, type Figure, percentile, setting } from './report.ts';

const SECONDS = setting('COACH_SECONDS', 120);
const COACHED = 200;
/** On average, from an answer to the next press. Never under a quarter of it. */
const THINKING_MS = 2000;
const OTHERS = 200;
const OTHERS_RATE = 40;
const WARM_UP_SECONDS = 3;
const STORED_GAMES = 100_000;
const PEER_POSITIONS = 1000;

const VERDICT_P95_MS = 50;
const UNSURE_SHARE = 0.01;
const OTHERS_P99_MS = 100;

interface Coaching {
  /** `ms` is from when the press was due until its verdict was on the board. */
  readonly told: (Told & { readonly ms: number })[];
  readonly failures: string[];
}

/** A player whose press fails has lost track of the game, and stops. */
async function playCoached({ random }: Club, players: readonly CoachedPlayer[]): Promise<Coaching> {
  const { told, failures }: Coaching = { told: [], failures: [] };
  const endsAt = performance.now() + 1000 * SECONDS;
  const nextPress = () => performance.now() + THINKING_MS * (0.25 - 0.75 * Math.log(random()));
  async function keepPlaying(player: CoachedPlayer): Promise<void> {
    for (let dueAt = nextPress(); dueAt < endsAt; dueAt = nextPress()) {
      await sleepUntil(dueAt);
      const heard = await player.play();
      if (heard) told.push({ ...heard, ms: performance.now() - dueAt });
    }
  }
  await Promise.all(players.map((player) => keepPlaying(player).catch((error) => failures.push(String(error)))));
  return { told, failures };
}

function spread(samples: readonly number[]): string {
  return [50, 95, 99].map((place) => `p${place} ${percentile(samples, place / 100)?.toFixed(0)} ms`).join(', ');
}

function failed(failures: readonly string[]): string {
  return `${failures.length} failed${failures[0] ? `, first with ${failures[0]}` : ''}`;
}

function verdictFigures({ told, failures }: Coaching): Figure[] {
  const times = told.map(({ ms }) => ms);
  const losing = told.filter(({ isLosingMove }) => isLosingMove).map(({ ms }) => ms);
  const shareOf = (fits: (each: Told) => boolean) => told.filter(fits).length / told.length;
  const percent = (share: number) => `${(100 * share).toFixed(2)}%`;
  const unsure = shareOf(({ verdict }) => verdict === 'Not sure');
  return [
    {
      name: `${COACHED} coached players for ${SECONDS} s, from the press to the board with its verdict`,
      measured: `${spread(times)}; ${told.length} verdicts, ${failed(failures)}`,
      target: `p95 at most ${VERDICT_P95_MS} ms`,
      met: failures.length === 0 && percentile(times, 0.95) <= VERDICT_P95_MS,
    },
    { name: `  the ${losing.length} moves that lost a game`, measured: spread(losing) },
    { name: '  late, so sent by an edit', measured: percent(shareOf(({ isLate }) => isLate)) },
    {
      name: '  Not sure',
      measured: percent(unsure),
      target: `under ${100 * UNSURE_SHARE}%`,
      met: unsure < UNSURE_SHARE,
    },
  ];
}

function othersFigures({ latencies, hintLatencies, failures, readings }: Traffic): Figure[] {
  const within = (name: string, samples: readonly number[]): Figure => ({
    name: `  ${samples.length} ${name}`,
    measured: `${spread(samples)}; ${failed(failures)}`,
    target: `p99 at most ${OTHERS_P99_MS} ms`,
    met: failures.length === 0 && percentile(samples, 0.99) <= OTHERS_P99_MS,
  });
  const [first, last] = [readings[0], readings[readings.length - 1]];
  const share = (field: 'cpu' | 'mainThreadCpu') =>
    Math.round((100 * (last[field] - first[field])) / (last.at - first.at));
  return [
    within(`presses of ${OTHERS} others meanwhile`, latencies),
    within('of those that are hints with a search', hintLatencies),
    {
      name: '  use',
      measured: `${share('cpu')}% of one core (main thread ${share('mainThreadCpu')}%), at most ${Math.round(last.peakRss / 1e6)} MB`,
    },
  ];
}

export const run: Benchmark = async () => {
  const [coaching, traffic] = await withClub({ players: COACHED + OTHERS, storedGames: STORED_GAMES }, async (club) => {
    const others = await seatPlayers({ ...club, actors: club.actors.slice(COACHED) });
    const coached: CoachedPlayer[] = [];
    for (const [index, actor] of club.actors.slice(0, COACHED).entries())
      coached.push(await CoachedPlayer.seat(actor, club, 1 + index));
    // The first hint starts a thread, with or without a coach.
    await sendTraffic(club, others, OTHERS_RATE, WARM_UP_SECONDS);
    return Promise.all([playCoached(club, coached), sendTraffic(club, others, OTHERS_RATE, SECONDS)]);
  });
  const positions = (told: readonly Told[]) =>
    told
      .map(({ position }) => position)
      .filter((position) => !isDeadEnd(position))
      .slice(-PEER_POSITIONS);
  return [
    ...verdictFigures(coaching),
    ...othersFigures(traffic),
    verdictsBesidePeer('of the positions', positions(coaching.told)),
    verdictsBesidePeer('of those just lost', positions(coaching.told.filter(({ isLosingMove }) => isLosingMove))),
  ];
};
