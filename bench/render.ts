import { setTimeout } from 'node:timers/promises';
import { drawBoard, warmUp } from '../src/render/board.ts';
import { boardScene, lineScenes } from '../src/render/board-scene.ts';
import { drawHelp } from '../src/render/help.ts';
import { drawReplay } from '../src/render/replay.ts';
import { drawReview } from '../src/render/review.ts';
import { type BoardScene, DEFAULT_LOOK, type Look } from '../src/render/scene.ts';
import { drawStats } from '../src/render/stats.ts';
import { drawWin } from '../src/render/win.ts';
import { numberedDeal } from '../src/rules/deal.ts';
import { legalMoves } from '../src/rules/move.ts';
import { STANDARD } from '../src/rules/ruleset.ts';
import { applyMove, type Step } from '../src/rules/step.ts';
import { ENGLISH } from '../src/words/languages.ts';
import { hintScene, pickScene, SAMPLE_STATS, SAMPLE_WIN, solvedGame } from '../tools/sample-scenes.ts';
import { plainFrame } from './plain-frame.ts';
import { type Benchmark, type Figure, mean, percentile } from './report.ts';

const GAMES_A_ROUND = 4;
const ROUNDS = 5;
const LOOKS: readonly Look[] = [false, true].flatMap((fourColour) =>
  [false, true].map((highContrast) => ({ fourColour, highContrast })),
);

type Games = ReturnType<typeof solvedGame>[];

function gamesOf(batch: number): Games {
  return Array.from({ length: GAMES_A_ROUND }, (_, index) => solvedGame(1 + batch * GAMES_A_ROUND + index, 'quick'));
}

function boardsOf(games: Games): BoardScene[] {
  return games.flatMap(({ scenes, steps }) =>
    scenes
      .map((scene, moves) => ({ ...scene, status: { moves, par: steps.length } }))
      .slice(0, -1)
      .filter((_, index) => index % 3 === 0),
  );
}

function markedOf(games: Games): BoardScene[] {
  const steps = games.flatMap((game) => game.steps.filter((_, index) => index % 8 === 0));
  return steps.flatMap((step) => [hintScene(step), pickScene(step)]);
}

function cpuMs(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function cpuMsEach<T>(items: readonly T[], draw: (item: T) => unknown): number {
  return (
    cpuMs(() => {
      for (const item of items) draw(item);
    }) / items.length
  );
}

/** The two ways take turns, so that a busy moment on the machine slows both. Each is judged by its middle round. */
async function frameFigure(name: string, scenesByRound: readonly BoardScene[][]): Promise<Figure> {
  const rounds: { ours: number; plain: number }[] = [];
  for (const scenes of scenesByRound) {
    rounds.push({
      ours: cpuMsEach(scenes, (scene) => drawBoard(scene, DEFAULT_LOOK, ENGLISH)),
      plain: cpuMsEach(scenes, plainFrame),
    });
    // Canvases are freed only between turns of the event loop.
    await setTimeout(50);
  }
  const median = (way: 'ours' | 'plain'): number =>
    percentile(
      rounds.map((round) => round[way]),
      0.5,
    );
  const ratio = median('plain') / median('ours');
  return {
    name: `CPU for ${name}`,
    measured: `${median('ours').toFixed(2)} ms, ${ratio.toFixed(1)} times cheaper`,
    peer: `canvas draw and PNG encode ${median('plain').toFixed(1)} ms`,
    target: '10 times cheaper',
    met: ratio >= 10,
  };
}

function sizeFigure(scenes: readonly BoardScene[]): Figure {
  const sizes = LOOKS.flatMap((look) => scenes.map((scene) => drawBoard(scene, look, ENGLISH).length));
  const largest = Math.max(...sizes);
  return {
    name: `Size of ${sizes.length} boards in every look`,
    measured: `mean ${(mean(sizes) / 1000).toFixed(1)} KB, largest ${(largest / 1000).toFixed(1)} KB`,
    peer: `canvas PNG of the opening ${(plainFrame(scenes[0]).length / 1000).toFixed(1)} KB`,
    target: '50 KB',
    met: largest <= 50_000,
  };
}

function pictureFigure(name: string, draw: (look: Look) => Buffer): Figure {
  const first = cpuMs(() => draw(DEFAULT_LOOK));
  const each = cpuMsEach(Array.from({ length: 50 }, () => LOOKS).flat(), draw);
  return {
    name: `CPU for the ${name} picture`,
    measured: `${each.toFixed(1)} ms (the first ${first.toFixed(0)} ms)`,
  };
}

/** A game that never ends keeps the table full, which is the costly case for an animation. */
function wanderingGame(moves: number): BoardScene[] {
  const start = numberedDeal(1);
  const steps: Step[] = [];
  for (let position = start; steps.length < moves; position = steps[steps.length - 1].after) {
    const options = legalMoves(position)
      .map((move) => applyMove(position, move))
      .filter(({ after }) => legalMoves(after).length > 2);
    steps.push(options[(steps.length * 7919) % options.length]);
  }
  return lineScenes(start, steps);
}

function replayFigure(name: string, scenes: readonly BoardScene[], megabytes: number, seconds?: number): Figure {
  let bytes = 0;
  const cpu = cpuMs(() => {
    bytes = drawReplay(scenes, DEFAULT_LOOK, ENGLISH).length;
  });
  return {
    name: `Replay of ${name}`,
    measured: `${(bytes / 1e6).toFixed(2)} MB in ${(cpu / 1000).toFixed(1)} s of CPU`,
    target: seconds ? `${megabytes} MB, ${seconds} s` : `${megabytes} MB`,
    met: bytes <= megabytes * 1e6 && (!seconds || cpu <= seconds * 1000),
  };
}

export const run: Benchmark = async () => {
  const warming = cpuMs(() => warmUp(DEFAULT_LOOK));
  // This comes first, so that the timed boards find their letters traced and their blends known, as in a bot in use.
  const size = sizeFigure([0, 1, 2, 3, 4].map(gamesOf).flatMap((games) => [...boardsOf(games), ...markedOf(games)]));
  const timed = Array.from({ length: ROUNDS }, (_, round) => gamesOf(100 + round));
  const { steps: reviewed, scenes: won } = solvedGame(1, 'quick');
  const reviewBoard = { ...hintScene(reviewed[0]), mistake: legalMoves(reviewed[0].before).at(-1) };
  const movesNeeded = reviewed.map((_, played) => reviewed.length - played + (played % 7));
  const everyDayWon = SAMPLE_STATS.calendar.map(({ day }) => ({ day, mark: 'crown' as const }));
  const chart = { movesNeeded, marked: [0, 9, 20], shown: 0, lostBy: null };
  return [
    { name: 'CPU to warm up', measured: `${warming.toFixed(0)} ms` },
    await frameFigure('a board', timed.map(boardsOf)),
    await frameFigure('a board with a hint or a pick', timed.map(markedOf)),
    size,
    pictureFigure('win', (look) => drawWin(SAMPLE_WIN, look, ENGLISH)),
    pictureFigure('stats', (look) => drawStats({ ...SAMPLE_STATS, calendar: everyDayWon }, look, ENGLISH)),
    pictureFigure('review', (look) => drawReview(reviewBoard, chart, look, ENGLISH)),
    pictureFigure('help', (look) => drawHelp(look, STANDARD, ENGLISH)),
    replayFigure(`a win in ${reviewed.length} moves`, won, 2),
    replayFigure('100 moves', wanderingGame(100), 2, 1),
    replayFigure('2,000 moves', wanderingGame(2000), 8),
    replayFigure(
      '2,000 unrelated boards',
      Array.from({ length: 2000 }, (_, index) => boardScene(numberedDeal(index + 1))),
      8,
    ),
  ];
};
