export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export type Stars = 1 | 2 | 3;

/** The most moves that still earn three stars, and two. */
export function starLimits(par: number): { three: number; two: number } {
  return { three: Math.ceil(1.5 * par), two: 2 * par };
}

export function starsFor(moves: number, par: number): Stars {
  const { three, two } = starLimits(par);
  if (moves <= three) return 3;
  return moves <= two ? 2 : 1;
}

/** To the nearest whole number, but 100 only if every game was won and 0 only if none was. Null with no games. */
export function winPercent(wins: number, games: number): number | null {
  if (games === 0) return null;
  if (wins === 0) return 0;
  return wins === games ? 100 : Math.min(99, Math.max(1, Math.round((100 * wins) / games)));
}
