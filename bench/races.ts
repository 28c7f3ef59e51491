import { setTimeout as sleep } from 'node:timers/promises';
import { COUNTDOWN_MS } from '../src/play/race/terms.ts';
import type { Actor, Message } from '../src/playground/stand-in.ts';
import { isWon } from '../src/rules/position.ts';
import { type Club, withClub } from './live/club.ts';
import { Player } from './live/player.ts';
import { sleepUntil } from './live/sleep-until.ts';
import { type Benchmark, percentile } from './report.ts';

// For a short trial, set these in the environment.
const RACES = Number(process.env.RACES ?? 200);
const SECONDS = Number(process.env.RACE_SECONDS ?? 30);

const TARGET_RACES = 200;
const RACERS = 5;
/** A racer presses every five seconds on average, which is a third quicker than the players of `load`. */
const PRESS_EVERY_MS = 5000;
const P99_MS = 250;
const AT_ONCE = 4;
const LAST_EDITS_MS = 30_000;
/** Each racer starts this far along the solver's line, at least, so that cards go home and some finish within the run. */
const HEAD_START = 0.6;

interface Race {
  readonly actors: readonly Actor[];
  readonly post: Message;
}

async function inTurns<Item, Value>(items: readonly Item[], work: (item: Item) => Promise<Value>): Promise<Value[]> {
  const values: Value[] = [];
  const waiting = items.entries();
  const worker = async () => {
    for (const [index, item] of waiting) values[index] = await work(item);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
  return values;
}

/** Each server's ten people make two races in one channel, which share that channel's limit. */
function teamsOf({ actors }: Club): Actor[][] {
  const byChannel = actors.toSorted((one, other) => one.channel.id.localeCompare(other.channel.id));
  return Array.from({ length: RACES }, (_, race) => byChannel.slice(race * RACERS, (race + 1) * RACERS));
}

async function startRace(actors: Actor[]): Promise<Race> {
  const [host, ...others] = actors;
  const post = await host.run('/freecell race').final(60_000);
  for (const other of others) await other.press(other.current(post), 'Join').final();
  await host.press(host.current(post), 'Start').final();
  return { actors, post };
}

/** Presses come at random. A press that is due while the last is unanswered counts its wait too. */
async function race(club: Club, player: Player, endsAt: number, latencies: number[]): Promise<void> {
  const gapMs = () => -PRESS_EVERY_MS * Math.log(club.random());
  for (let dueAt = performance.now() + gapMs(); dueAt < endsAt && !isWon(player.position); dueAt += gapMs()) {
    await sleepUntil(dueAt);
    const ms = await player.play().then(
      () => performance.now() - dueAt,
      () => Number.POSITIVE_INFINITY,
    );
    latencies.push(ms);
    if (ms === Number.POSITIVE_INFINITY) return;
  }
}

const shown = ({ actors: [host], post }: Race) => host.current(post);

/** How long each message went between changes, looked at once a second. */
async function watch(races: readonly Race[], endsAt: number): Promise<number[]> {
  const last = races.map((one) => ({ text: shown(one).text, at: performance.now() }));
  const gaps: number[] = [];
  while (performance.now() < endsAt) {
    await sleep(1000);
    for (const [index, one] of races.entries()) {
      const now = { text: shown(one).text, at: performance.now() };
      if (now.text === last[index].text) continue;
      gaps.push((now.at - last[index].at) / 1000);
      last[index] = now;
    }
  }
  return gaps;
}

/** Those still racing give up, so that every race ends at about once. Gives how many messages then show their podium. */
async function endAll({ ids, db, discord }: Club, races: readonly Race[]): Promise<number> {
  const racingIn = db.prepare<[string], number>('SELECT race_id FROM racers WHERE player_id = ? AND is_racing').pluck();
  await inTurns(races, async ({ actors, post }) => {
    for (const actor of actors) {
      const id = racingIn.get(actor.user.id);
      if (id) await actor.pressId(post, ids.format({ do: 'race', step: 'reallyGiveUp', id }, 0)).final();
    }
  });
  const ended = () => races.filter((one) => shown(one).attachments.length > 0).length;
  await discord.waitFor('every podium', () => ended() === races.length, LAST_EDITS_MS).catch(() => {});
  return ended();
}

export const run: Benchmark = () =>
  withClub({ players: RACES * RACERS, storedGames: 1000, routeLimits: true }, async (club) => {
    const { discord } = club;
    const races = await inTurns(teamsOf(club), startRace);
    await sleep(COUNTDOWN_MS);
    const seats = races.flatMap(({ actors, post }) => actors.map((actor) => ({ actor, post })));
    const players = await inTurns(seats, ({ actor, post }) =>
      Player.seat(actor, club, actor.press(actor.current(post), 'Play'), HEAD_START + (1 - HEAD_START) * club.random()),
    );

    const latencies: number[] = [];
    const endsAt = performance.now() + 1000 * SECONDS;
    const [gaps] = await Promise.all([
      watch(races, endsAt),
      ...players.map((player) => race(club, player, endsAt, latencies)),
    ]);
    const finishers = players.filter(({ position }) => isWon(position)).length;
    const endingAt = performance.now();
    const ended = await endAll(club, races);
    const endingSeconds = (performance.now() - endingAt) / 1000;

    const [p50, p99] = [0.5, 0.99].map((share) => Math.round(percentile(latencies, share)));
    const failed = latencies.filter((ms) => ms === Number.POSITIVE_INFINITY).length;
    const limited = discord.statusCounts[429] ?? 0;
    return [
      {
        name: `${RACES} races of ${RACERS} at once, for ${SECONDS} s`,
        measured: `p50 ${p50} ms, p99 ${p99} ms; ${failed} of ${latencies.length} presses failed; ${finishers} finished`,
        target: `p99 at most ${P99_MS} ms with ${TARGET_RACES} races`,
        met: p99 <= P99_MS && failed === 0 && RACES >= TARGET_RACES,
      },
      {
        name: '  requests refused, under the global and per-route limits',
        measured: `${limited} as too many, ${discord.violations.length} as wrong`,
        target: 'none',
        met: limited + discord.violations.length === 0,
      },
      {
        name: "  changes of a race's message",
        measured: `${gaps.length}, a median of ${percentile(gaps, 0.5)?.toFixed(0)} s apart`,
      },
      {
        name: '  podiums shown when all end together',
        measured: `${ended} of ${RACES}, in ${endingSeconds.toFixed(1)} s`,
        target: 'all',
        met: ended === RACES,
      },
    ];
  });
