import type { Reading } from './bot-process.ts';
import type { Club } from './club.ts';
import { Player } from './player.ts';
import { sleepUntil } from './sleep-until.ts';

const HINT_EVERY = 20;
const DAILY_EVERY = 4;
const SEATED_AT_ONCE = 4;
const READ_EVERY_MS = 1000;

export interface Traffic {
  /** From when each press was due to its final answer. Infinite for one that failed or was never sent. */
  readonly latencies: number[];
  readonly hintLatencies: number[];
  readonly failures: string[];
  /** One a second, from before the first press until after the last answer. */
  readonly readings: Reading[];
  /** Of this process, which is the stand-in and the players. */
  readonly ownCpuSeconds: number;
}

/** Everyone somewhere in the middle of a game, and one in four of them in the daily. */
export async function seatPlayers(club: Club): Promise<Player[]> {
  const players: Player[] = [];
  const waiting = club.actors.entries();
  const usher = async () => {
    for (const [index, actor] of waiting) {
      const deal = 1 + Math.floor(club.random() * club.deals);
      const command = index % DAILY_EVERY === 0 ? '/freecell daily' : `/freecell new deal:${deal}`;
      const player = await Player.seat(actor, club, command, club.random());
      await player.play();
      players.push(player);
    }
  };
  await Promise.all(Array.from({ length: SEATED_AT_ONCE }, usher));
  return players;
}

/** Takes a random player who suits out of `idle`. */
function takeFrom(idle: Player[], random: () => number, suits: (player: Player) => boolean): Player | undefined {
  const first = Math.floor(random() * idle.length);
  for (let step = 0; step < idle.length; step++) {
    const index = (first + step) % idle.length;
    if (suits(idle[index])) return idle.splice(index, 1)[0];
  }
  return undefined;
}

/**
 * Presses arrive at random, `rate` a second, whether or not earlier ones have been answered.
 * A player whose press fails has lost track of the game, and leaves `idle` for good.
 */
export async function sendTraffic(club: Club, idle: Player[], rate: number, seconds: number): Promise<Traffic> {
  const latencies: number[] = [];
  const hintLatencies: number[] = [];
  const failures: string[] = [];

  async function press(dueAt: number, isHint: boolean): Promise<void> {
    let ms = Number.POSITIVE_INFINITY;
    try {
      const player = takeFrom(idle, club.random, (candidate) => !isHint || candidate.needsSearch);
      if (!player) throw new Error('No player was free');
      await (isHint ? player.hint() : player.play());
      ms = performance.now() - dueAt;
      idle.push(player);
    } catch (error) {
      failures.push(String(error));
    }
    latencies.push(ms);
    if (isHint) hintLatencies.push(ms);
  }

  const readings = [club.bot.read()];
  await readings[0];
  const reader = setInterval(() => readings.push(club.bot.read()), READ_EVERY_MS);
  const cpuBefore = process.cpuUsage();
  const presses: Promise<void>[] = [];
  const gapMs = () => (-1000 * Math.log(club.random())) / rate;
  const start = performance.now();
  for (let dueAt = start; dueAt < start + 1000 * seconds; dueAt += gapMs()) {
    await sleepUntil(dueAt);
    presses.push(press(dueAt, presses.length % HINT_EVERY === HINT_EVERY - 1));
  }
  await Promise.all(presses);
  clearInterval(reader);
  const { user, system } = process.cpuUsage(cpuBefore);
  readings.push(club.bot.read());
  return {
    latencies,
    hintLatencies,
    failures,
    readings: await Promise.all(readings),
    ownCpuSeconds: (user + system) / 1e6,
  };
}
