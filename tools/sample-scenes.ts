import { boardScene, lineScenes } from '../src/render/board-scene.ts';
import type { BoardScene, StatsScene, WinScene } from '../src/render/scene.ts';
import { numberedDeal } from '../src/rules/deal.ts';
import { playLine } from '../src/rules/line.ts';
import { movesFrom } from '../src/rules/move.ts';
import { unwrap } from '../src/rules/result.ts';
import type { Step } from '../src/rules/step.ts';
import { analyse } from '../src/solver/analyse.ts';
import type { Effort } from '../src/solver/verdict.ts';

// What the pictures in the docs and the rendering benchmark show.

const DAY_MS = 86_400_000;

/** The solver's win of a numbered deal. */
export function solvedGame(deal: number, effort: Effort): { steps: Step[]; scenes: BoardScene[] } {
  const start = numberedDeal(deal);
  const analysis = analyse(start, effort);
  if (analysis.verdict !== 'solved') throw new Error(`Deal ${deal} was not solved`);
  const steps = unwrap(playLine(start, analysis.moves));
  return { steps, scenes: lineScenes(start, steps) };
}

export function hintScene({ before, move }: Step): BoardScene {
  return { ...boardScene(before), hint: move };
}

export function pickScene({ before, move: { from, count } }: Step): BoardScene {
  const destinations = [...new Set(movesFrom(before, from).map(({ to }) => to))];
  return { ...boardScene(before), picked: { from, count, destinations } };
}

export const SAMPLE_WIN: WinScene = {
  title: 'Daily · 25 Dec 2026',
  subtitle: 'Hard',
  moves: 39,
  par: 41,
  stars: 3,
  time: '6:42',
  assisted: false,
  streak: 12,
};

const MISSED_DAYS = [13, 14, 22, 29, 30, 31, 51, 61, 62, 69];

export function calendarFrom(monday: string): StatsScene['calendar'] {
  return Array.from({ length: 82 }, (_, index) => ({
    day: new Date(Date.parse(monday) + index * DAY_MS).toISOString().slice(0, 10),
    mark: index < 9 ? 'none' : MISSED_DAYS.includes(index) ? 'missed' : 'crown',
  }));
}

const OVER_PAR = Array.from({ length: 60 }, (_, win) => Math.round(24 - win / 3 + 7 * Math.sin(win * 2.4)));

export const SAMPLE_STATS: StatsScene = {
  run: { wins: 6, best: 14 },
  times: { bestMs: 148_000, averageMs: 391_000 },
  trend: { overPar: OVER_PAR, averages: OVER_PAR.map((_, win) => 25 - win / 3), from: '2026-10-05', to: '2026-12-25' },
  games: 148,
  wins: 131,
  winRate: 89,
  crowns: 63,
  streak: 12,
  bestStreak: 19,
  stars: { easy: [1, 8, 42], medium: [6, 19, 27], hard: [9, 12, 7] },
  calendar: calendarFrom('2026-10-05'),
};
