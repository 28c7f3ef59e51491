import { setTimeout as sleep } from 'node:timers/promises';
import type { Actor } from '../src/playground/stand-in.ts';
import { boardScene } from '../src/render/board-scene.ts';
import type { BoardScene } from '../src/render/scene.ts';
import { isWon } from '../src/rules/position.ts';
import { type Club, withClub } from './live/club.ts';
import { Player } from './live/player.ts';
import { plainFrame } from './plain-frame.ts';
import { type Benchmark, mean, percentile } from './report.ts';

// A press is timed from outside the bot's process: from before the stand-in builds the event until it has read and
// checked the upload. That counts the stand-in's own work too, so it is an upper bound on the bot's time.

const WARM_UP_GAMES = 6;
const TIMED_GAMES = 12;
/** Plain frames are slow, so only a sample of the boards get one. */
const PLAIN_FRAME_EVERY = 4;

interface Round {
  readonly pressMs: number[];
  readonly plainMs: number[];
  readonly botCpuMs: number;
}

/** One whole game, a press at a time, and then plain frames of its boards. A busy moment on the machine slows both. */
async function playRound(club: Club, actor: Actor, deal: number): Promise<Round> {
  const player = await Player.seat(actor, club, `/freecell new deal:${deal}`, 0);
  const pressMs: number[] = [];
  const scenes: BoardScene[] = [];
  const before = await club.bot.read();
  while (!isWon(player.position)) {
    const start = performance.now();
    await player.play();
    pressMs.push(performance.now() - start);
    if (pressMs.length % PLAIN_FRAME_EVERY === 1) scenes.push(boardScene(player.position, player.lastStep));
  }
  const botCpuMs = 1000 * ((await club.bot.read()).cpu - before.cpu);
  const plainMs = scenes.map((scene) => {
    const start = performance.now();
    plainFrame(scene);
    return performance.now() - start;
  });
  // Canvases are freed only between turns of the event loop.
  await sleep(50);
  return { pressMs, plainMs, botCpuMs };
}

export const run: Benchmark = () =>
  withClub({ players: WARM_UP_GAMES + TIMED_GAMES, storedGames: 10_000 }, async (club) => {
    const rounds: Round[] = [];
    for (const [index, actor] of club.actors.entries()) rounds.push(await playRound(club, actor, index + 1));
    const timed = rounds.slice(WARM_UP_GAMES);
    const presses = timed.flatMap(({ pressMs }) => pressMs);
    const plain = mean(timed.flatMap(({ plainMs }) => plainMs));
    const botCpu = timed.reduce((sum, { botCpuMs }) => sum + botCpuMs, 0) / presses.length;
    const ofPlain = (ms: number) => `${ms.toFixed(1)} ms, ${Math.round((100 * ms) / plain)}% of a plain frame`;
    return [
      {
        name: `Mean of ${presses.length} whole presses (decode, commit with fsync, draw, send, and the stand-in's work)`,
        measured: `${ofPlain(mean(presses))}; p99 ${percentile(presses, 0.99).toFixed(1)} ms`,
        peer: `canvas draw and PNG encode ${plain.toFixed(1)} ms`,
        target: 'under 50%',
        met: mean(presses) < plain / 2,
      },
      { name: "CPU of the bot's process alone for a press, all threads", measured: ofPlain(botCpu) },
      { name: 'One fsync on this disk', measured: `${club.fsyncMs.toFixed(2)} ms` },
    ];
  });
