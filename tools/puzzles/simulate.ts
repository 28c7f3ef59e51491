import { type Db, openDatabase } from '../../src/db/database.ts';
import { formatMove } from '../../src/notation/line.ts';
import { typeMoves } from '../../src/play/game/edit.ts';
import { createPlay } from '../../src/play/index.ts';
import { stateAfter } from '../../src/play/puzzle/judge.ts';
import { nextPuzzle } from '../../src/play/puzzle/open.ts';
import { ensureStarters, readStarters, storePuzzle } from '../../src/play/puzzle/pool.ts';
import { puzzleOf } from '../../src/play/puzzle/progress.ts';
import { puzzlerOf } from '../../src/play/puzzle/tries.ts';
import { storeWarmUps } from '../../src/play/puzzle/warm-ups.ts';
import { realMoves } from '../../src/rules/choices.ts';
import type { Position } from '../../src/rules/position.ts';
import { applyMove } from '../../src/rules/step.ts';
import type { Goal } from '../../src/solver/puzzle/puzzle.ts';
import { startWorkers } from '../../src/workers/pool.ts';

// Players of known strength meet puzzles of known difficulty, through the bot's own choosing, judging and rating.

/** A puzzle's true difficulty is its estimate, give or take as much as this. */
const ESTIMATE_ERROR = 300;
const [EASIEST, HARDEST] = [700, 2500];
const FINE = 1_000_000;

export interface Simulation {
  readonly strengths: readonly number[];
  /** Each player's. They take turns. */
  readonly tries: number;
  readonly puzzles: number;
  readonly random: (below: number) => number;
}

export interface Simulated {
  /** For each player, their rating after each try. */
  readonly ratings: readonly (readonly number[])[];
  /** How far from the truth each puzzle that was tried began, and ended. */
  readonly puzzleErrors: readonly { readonly first: number; readonly last: number }[];
}

export function wrongMove(start: Position, goal: Goal): string {
  const [move] = realMoves(start).filter((each) => stateAfter(goal, [applyMove(start, each)]) === 'missed');
  return formatMove(start, move);
}

/** Every player's first puzzle is then a rated one. */
export function withoutWarmUps(db: Db): void {
  storeWarmUps({ db });
  db.exec('UPDATE puzzles SET is_warm_up = 0 WHERE is_warm_up');
}

export async function simulate({ strengths, tries, puzzles, random }: Simulation): Promise<Simulated> {
  const { db, close } = openDatabase(':memory:');
  const workers = startWorkers();
  const play = createPlay({ db, workers, now: () => 0, random, dailyTimezone: 'UTC', dailySeed: '' });
  // Chance decides each try, so one short position can stand for all the puzzles.
  const [short] = readStarters();
  await ensureStarters(play, 'nobody');
  withoutWarmUps(db);
  for (let index = 0; index < puzzles; index++)
    storePuzzle(play, { ...short, estimate: EASIEST + random(HARDEST - EASIEST) }, `simulated ${index}`);

  const met = new Map<number, { difficulty: number; first: number; last: number }>();
  const ratings = strengths.map((): number[] => []);
  try {
    for (let round = 0; round < tries; round++) {
      for (const [index, strength] of strengths.entries()) {
        const actor = { playerId: String(index), guildId: null, venueId: '' };
        const game = await nextPuzzle(play, actor);
        const { id, goal, rating } = puzzleOf(play, game);
        const error = random(2 * ESTIMATE_ERROR + 1) - ESTIMATE_ERROR;
        const { difficulty, first } = met.get(id) ?? { difficulty: rating - error, first: error };
        const solves = random(FINE) / FINE < 1 / (1 + 10 ** ((difficulty - strength) / 400));
        typeMoves(play, actor, game, solves ? (game.deal.solution ?? '') : wrongMove(game.deal.start, goal));
        met.set(id, { difficulty, first, last: puzzleOf(play, game).rating - difficulty });
        ratings[index].push(puzzlerOf(play, actor.playerId).rating);
      }
    }
  } finally {
    await workers.close();
    close();
  }
  return { ratings, puzzleErrors: [...met.values()] };
}
