import { findGame } from '../src/play/game/game.ts';
import { loadPlayer } from '../src/play/player/players.ts';
import { findPuzzle } from '../src/play/puzzle/puzzles.ts';
import type { Actor } from '../src/playground/stand-in.ts';
import { LAST_DEAL } from '../src/rules/deal.ts';
import { startWorkers } from '../src/workers/pool.ts';
import { simulate, wrongMove } from '../tools/puzzles/simulate.ts';
import { carelessPositions, seeded } from './careless.ts';
import { type Club, withClub } from './live/club.ts';
import { type Benchmark, type Figure, mean, percentile } from './report.ts';

const PLAYERS = 10;
const PUZZLES_EACH = 30;
const NEXT_WITHIN_MS = 100;
const HINTS = 600;
const HINTS_A_TURN = 50;
const HINT_DELAY_MS = 2;
const STRENGTHS = Array.from({ length: 25 }, (_, step) => 1000 + 50 * step);
const TRIES = [1, 10, 30, 100, 200];

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Solves half of them, so that the rating wanders. */
function endPuzzle({ db, random }: Club, actor: Actor) {
  const game = findGame(db, loadPlayer(db, actor.user.id).currentGame);
  const puzzle = game && findPuzzle(db, game.deal.id);
  if (!game?.deal.solution || !puzzle) throw new Error('The player is not on a puzzle');
  const moves = random() < 0.5 ? game.deal.solution : wrongMove(game.deal.start, puzzle.goal);
  return actor.run('/freecell move', { moves }).final();
}

/** Timed from outside the bot's process, as a press is, while it makes puzzles to replace those taken. */
function nextPuzzles(): Promise<Figure[]> {
  return withClub({ players: PLAYERS, storedGames: 10_000, settings: { PLAYER_RATE_LIMIT: '0' } }, async (club) => {
    // A process's first board is slow whatever it shows.
    await club.actors[0].run('/freecell new').final();
    const opened: number[] = [];
    for (const actor of club.actors) opened.push(await timed(() => actor.run('/freecell puzzle').final()));
    const next: number[] = [];
    const judged: number[] = [];
    for (let round = 0; round < PUZZLES_EACH; round++) {
      for (const actor of club.actors) {
        const start = performance.now();
        const over = await endPuzzle(club, actor);
        judged.push(performance.now() - start);
        next.push(await timed(() => actor.press(over, 'Next puzzle').final()));
      }
    }
    const spread = (times: number[]) =>
      `p50 ${percentile(times, 0.5).toFixed(1)} ms, p99 ${percentile(times, 0.99).toFixed(1)} ms`;
    const target = `≤ ${NEXT_WITHIN_MS} ms`;
    return [
      {
        name: "An installation's very first puzzle",
        measured: `${opened[0].toFixed(0)} ms`,
        target,
        met: opened[0] <= NEXT_WITHIN_MS,
      },
      {
        name: `${next.length} presses of Next puzzle`,
        measured: spread(next),
        target: `p99 ${target}`,
        met: percentile(next, 0.99) <= NEXT_WITHIN_MS,
      },
      { name: 'A typed answer or miss, judged and rated', measured: spread(judged) },
    ];
  });
}

/** The same hints with and without puzzles being made, in short turns, so that a busy moment slows both. */
async function hintsBesideMaking(): Promise<Figure[]> {
  const workers = startWorkers();
  const times = { alone: [] as number[], beside: [] as number[] };
  const positions = carelessPositions(HINTS);
  let deal = LAST_DEAL;
  try {
    for (const position of positions) await workers.hint(position);
    for (let from = 0; from < HINTS; from += HINTS_A_TURN) {
      const turn = positions.slice(from, from + HINTS_A_TURN);
      for (const position of turn) times.alone.push(await timed(() => workers.hint(position)));
      const make = async () => {
        while (times.beside.length < times.alone.length)
          await workers.puzzles(++deal, deal % 2 ? 'win' : 'only', 'background');
      };
      const making = make();
      for (const position of turn) times.beside.push(await timed(() => workers.hint(position)));
      await making;
    }
  } finally {
    await workers.close();
  }
  const spread = (of: number[]) =>
    `p50 ${percentile(of, 0.5).toFixed(1)} ms, p99 ${percentile(of, 0.99).toFixed(1)} ms`;
  const delay = percentile(times.beside, 0.5) - percentile(times.alone, 0.5);
  return [
    {
      name: `${HINTS} hints while puzzles are made without a pause`,
      measured: spread(times.beside),
      peer: `the same hints alone ${spread(times.alone)}`,
      target: `p50 within ${HINT_DELAY_MS} ms of that`,
      met: delay <= HINT_DELAY_MS,
    },
  ];
}

async function settling(): Promise<Figure[]> {
  const { ratings, puzzleErrors } = await simulate({
    strengths: STRENGTHS,
    tries: Math.max(...TRIES),
    puzzles: 600,
    random: seeded(1),
  });
  const errorAfter = (tries: number) => mean(ratings.map((own, at) => Math.abs(own[tries - 1] - STRENGTHS[at])));
  const [first, last] = (['first', 'last'] as const).map((when) =>
    mean(puzzleErrors.map((each) => Math.abs(each[when]))),
  );
  return [
    {
      name: `Mean error in the ratings of ${STRENGTHS.length} simulated players, by puzzles tried`,
      measured: TRIES.map((tries) => `${tries}: ${errorAfter(tries).toFixed(0)}`).join(', '),
    },
    {
      name: `Mean error in the ratings of the ${puzzleErrors.length} puzzles that they met`,
      measured: `${first.toFixed(0)} as estimated, ${last.toFixed(0)} at the end`,
    },
  ];
}

export const run: Benchmark = async () => [
  ...(await nextPuzzles()),
  ...(await hintsBesideMaking()),
  ...(await settling()),
];
