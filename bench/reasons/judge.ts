import { review } from '../../src/solver/review.ts';
import type { Mistake } from '../../src/solver/verdict.ts';
import { falseClaims } from './check.ts';
import type { Game } from './games.ts';

export interface Judged extends Mistake {
  /** The claims of its reason that do not hold. */
  readonly faults: readonly string[];
}

/** Reviews each game, and puts every mistake through the separate check. */
export function judgeReasons(games: readonly Game[]): Judged[] {
  return games.flatMap((game) =>
    review(game.start, game.moves, []).mistakes.map((mistake) => ({ ...mistake, faults: falseClaims(game, mistake) })),
  );
}

export function shareWithReason(mistakes: readonly Mistake[]): number {
  return mistakes.filter(({ reason }) => reason).length / mistakes.length;
}
