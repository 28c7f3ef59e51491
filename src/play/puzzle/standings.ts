import { windowAt } from '../../dates/day.ts';
import { query, scalar } from '../../db/query.ts';
import type { RatingScene } from '../../render/scene.ts';
import type { Play } from '../core/index.ts';
import type { Ladder } from '../player/index.ts';
import { SETTLED_DEVIATION } from './puzzles.ts';
import { puzzlerOf } from './tries.ts';

const TRIES_CHARTED = 300;

export interface PuzzleStanding {
  readonly rating: number;
  readonly isProvisional: boolean;
  readonly solved: number;
}

/** With no thousands separator, and as chess players mark a provisional one. */
export function ratingText({ rating, isProvisional }: Pick<PuzzleStanding, 'rating' | 'isProvisional'>): string {
  return isProvisional ? `${rating}?` : String(rating);
}

export const PUZZLE_LADDER: Ladder<PuzzleStanding> = {
  table: 'puzzlers',
  subject: { kind: 'puzzlers', key: 'puzzles' },
  figuresOf(play, playerId) {
    const { rating, deviation, solved } = puzzlerOf(play, playerId);
    return { rating: Math.round(rating), isProvisional: deviation > SETTLED_DEVIATION, solved };
  },
};

export interface PuzzleStats extends RatingScene {
  readonly rating: number;
  readonly isProvisional: boolean;
  readonly best: number;
  readonly tried: number;
  readonly solved: number;
}

const LATEST_CHANGES = `SELECT rating_before AS before, rating_after AS after, settled_at AS at FROM puzzle_tries
  WHERE player_id = ? AND rating_after IS NOT NULL ORDER BY game_id DESC LIMIT ${TRIES_CHARTED}`;

/** Null until a rated puzzle has been tried. */
export function puzzleStats(play: Play, playerId: string): PuzzleStats | null {
  const changes = query<Record<'before' | 'after' | 'at', number>>(play.db, LATEST_CHANGES).all(playerId).reverse();
  if (changes.length === 0) return null;
  const { rating, deviation, tried, solved } = puzzlerOf(play, playerId);
  const best = scalar<number>(play.db, 'SELECT max(rating_after) FROM puzzle_tries WHERE player_id = ?', playerId);
  return {
    ...{ tried, solved },
    rating: Math.round(rating),
    isProvisional: deviation > SETTLED_DEVIATION,
    best: Math.round(best ?? rating),
    ratings: [changes[0].before, ...changes.map(({ after }) => after)].map(Math.round),
    from: windowAt(changes[0].at, null, play.dailyTimezone).day,
    to: windowAt(changes[changes.length - 1].at, null, play.dailyTimezone).day,
  };
}
