import { numberedDeal } from '../src/rules/deal.ts';
import { endOf } from '../src/rules/line.ts';
import type { Move } from '../src/rules/move.ts';
import { isWon, type Position } from '../src/rules/position.ts';
import { applyMove, type Step } from '../src/rules/step.ts';
import { startWorkers } from '../src/workers/pool.ts';
import type { Workers } from '../src/workers/workers.ts';
import { carelessLine, seeded } from './careless.ts';
import { carelessGames, type Game } from './reasons/games.ts';
import { type Judged, judgeReasons, shareWithReason } from './reasons/judge.ts';
import { type Benchmark, type Figure, percentile } from './report.ts';

const GAMES = 10;
const MOVES = 100;
const LONGEST_GAME = 2000;
const LIMIT_SECONDS = 5;
const CARELESS_GAMES = 500;
const CARELESS_SEED = 2027;
const LEAST_SHARE = 0.8;

const pick = seeded(1);

/** Wanders without losing, and then wins in about `MOVES`. Every position is far from the end, so this is the slow case. */
async function wonGame(workers: Workers, start: Position): Promise<Game> {
  const steps: Step[] = [];
  let win: readonly Move[] = [];
  for (let tries = 0; steps.length + win.length < MOVES && tries < 10 * MOVES; tries++) {
    const [step] = carelessLine(endOf(start, steps), 1, pick);
    const hint = step && !isWon(step.after) ? await workers.hint(step.after) : null;
    if (hint?.verdict !== 'solved') continue;
    steps.push(step);
    win = hint.moves;
  }
  return { start, moves: [...steps.map(({ move }) => move), ...win] };
}

/** Leaves the won game at some point, and plays on carelessly until stuck. */
function abandoned({ start, moves }: Game): Game {
  const kept = moves.slice(0, pick(MOVES / 2));
  const position = kept.reduce((before, move) => applyMove(before, move).after, start);
  return { start, moves: [...kept, ...carelessLine(position, MOVES - kept.length, pick).map(({ move }) => move)] };
}

/** One card from cell to cell and back, as long as a game may be. */
function longestGame(): Game {
  const shuttle = Array.from({ length: LONGEST_GAME - 1 }, (_, index): Move => {
    return index % 2 === 0 ? { from: 'a', to: 'b', count: 1 } : { from: 'b', to: 'a', count: 1 };
  });
  return { start: numberedDeal(1), moves: [{ from: '1', to: 'a', count: 1 }, ...shuttle] };
}

async function timed(workers: Workers, name: string, games: readonly Game[], hasTarget = true): Promise<Figure> {
  const seconds: number[] = [];
  const findings = new Map<string, number>();
  for (const { start, moves } of games) {
    const started = performance.now();
    const { finding } = await workers.review(start, moves, [], () => {});
    seconds.push((performance.now() - started) / 1000);
    findings.set(finding.kind, (findings.get(finding.kind) ?? 0) + 1);
  }
  const [median, slowest] = [0.5, 1].map((share) => percentile(seconds, share));
  const found = [...findings].map(([kind, count]) => `${count} ${kind}`).join(', ');
  const figure = {
    name: `${name} (${found})`,
    measured: `median ${median.toFixed(2)} s, slowest ${slowest.toFixed(2)} s`,
  };
  return hasTarget ? { ...figure, target: `< ${LIMIT_SECONDS} s`, met: slowest < LIMIT_SECONDS } : figure;
}

function reasonFigures(): Figure[] {
  const all = judgeReasons(carelessGames(CARELESS_GAMES, CARELESS_SEED));
  const share = (name: string, some: readonly Judged[]): Figure => ({
    name: `${name} with a reason`,
    measured: `${(100 * shareWithReason(some)).toFixed(1)}% of ${some.length}`,
    target: `≥ ${100 * LEAST_SHARE}%`,
    met: shareWithReason(some) >= LEAST_SHARE,
  });
  const kinds = new Map<string, number>();
  for (const { reason } of all) if (reason) kinds.set(reason.kind, (kinds.get(reason.kind) ?? 0) + 1);
  const untrue = all.filter(({ faults }) => faults.length > 0).length;
  return [
    share(`mistakes in ${CARELESS_GAMES} careless games`, all),
    share(
      'losing moves',
      all.filter(({ cost }) => cost === null),
    ),
    share(
      'costly moves',
      all.filter(({ cost }) => cost !== null),
    ),
    {
      name: 'reasons by kind',
      measured: [...kinds]
        .sort((a, b) => b[1] - a[1])
        .map(([kind, count]) => `${count} ${kind}`)
        .join(', '),
    },
    { name: 'reasons that the separate check finds false', measured: String(untrue), target: '0', met: untrue === 0 },
  ];
}

export const run: Benchmark = async () => {
  const workers = startWorkers();
  try {
    const won: Game[] = [];
    for (let deal = 1; deal <= GAMES; deal++) won.push(await wonGame(workers, numberedDeal(deal)));
    const shortest = Math.min(...won.map(({ moves }) => moves.length));
    return [
      await timed(workers, `games of ${shortest} moves or more`, won),
      await timed(workers, `careless games of up to ${MOVES} moves`, won.map(abandoned)),
      await timed(workers, `a game of ${LONGEST_GAME} moves`, [longestGame()], false),
      ...reasonFigures(),
    ];
  } finally {
    await workers.close();
  }
};
