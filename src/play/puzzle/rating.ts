import glicko2 from 'glicko2-lite';
import type { Strength } from './puzzles.ts';

export const NEW_PLAYER: Strength = { rating: 1500, deviation: 350, volatility: 0.06 };

/** A rating with a larger deviation is provisional. */
export const SETTLED_DEVIATION = 110;

/** An estimate is worth something, so a new puzzle is less in doubt than a new player. */
export function newPuzzleStrength(estimate: number): Strength {
  return { ...NEW_PLAYER, rating: estimate, deviation: 200 };
}

/** Each try is a rating period of its own, so that the rating moves at once. */
export function afterMeeting(own: Strength, other: Strength, won: boolean): Strength {
  const result = glicko2(own.rating, own.deviation, own.volatility, [[other.rating, other.deviation, Number(won)]]);
  return { rating: result.rating, deviation: result.rd, volatility: result.vol };
}
