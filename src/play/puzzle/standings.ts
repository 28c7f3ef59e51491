import { windowAt } from '../../dates/day.ts';
import { query, scalar, scalars } from '../../db/query.ts';
import type { RatingScene } from '../../render/scene.ts';
import type { Play } from '../core/index.ts';
import { EXCLUDED, nameOf } from '../player/index.ts';
import { markAndListPosts, type Post, type Subject } from '../posts/index.ts';
import { SETTLED_DEVIATION } from './puzzles.ts';
import { puzzlerOf } from './tries.ts';

const PAGE_SIZE = 10;
const TRIES_CHARTED = 300;

export interface PuzzleStanding {
  readonly playerId: string;
  readonly name: string | null;
  readonly rank: number;
  readonly rating: number;
  readonly isProvisional: boolean;
  readonly solved: number;
}

export interface PuzzleStandings {
  readonly rows: readonly PuzzleStanding[];
  /** The row of the player who asks, if it is on another page. */
  readonly own: PuzzleStanding | null;
  readonly page: number;
  readonly pages: number;
  readonly players: number;
}

/** With no thousands separator, and as chess players mark a provisional one. */
export function ratingText({ rating, isProvisional }: Pick<PuzzleStanding, 'rating' | 'isProvisional'>): string {
  return isProvisional ? `${rating}?` : String(rating);
}

/** The places from `@from` up to `@to`, and the player's own. A place counts from 0, and is never shared. */
const RANKED = `SELECT * FROM (
  SELECT player_id AS playerId, rating, deviation, solved, count(*) OVER () AS players,
         rank() OVER (ORDER BY deviation > @settled, round(rating) DESC) AS rank,
         row_number() OVER (ORDER BY deviation > @settled, round(rating) DESC, player_id) - 1 AS place
  FROM puzzlers JOIN puzzle_ratings USING (player_id) WHERE guild_id = @guildId AND player_id NOT IN ${EXCLUDED}
) WHERE (place >= @from AND place < @to) OR playerId = @playerId ORDER BY place`;

type RankedRow = Omit<PuzzleStanding, 'name' | 'isProvisional'> & Record<'deviation' | 'place' | 'players', number>;

/** Provisional ratings come last, so that one lucky answer does not top the table. */
export function puzzleStandings(play: Play, guildId: string, playerId: string | null, page = 0): PuzzleStandings {
  const [from, to] = [page * PAGE_SIZE, (page + 1) * PAGE_SIZE];
  const found = query<RankedRow>(play.db, RANKED).all({ guildId, playerId, from, to, settled: SETTLED_DEVIATION });
  const onPage = found.filter(({ place }) => place >= from && place < to);
  if (onPage.length === 0 && page !== 0) return puzzleStandings(play, guildId, playerId);
  const standing = ({ playerId, rank, rating, deviation, solved }: RankedRow): PuzzleStanding => ({
    ...{ playerId, rank, solved },
    name: nameOf(play, guildId, playerId),
    rating: Math.round(rating),
    isProvisional: deviation > SETTLED_DEVIATION,
  });
  const own = found.find((row) => !onPage.includes(row));
  const players = found.at(0)?.players ?? 0;
  const pages = Math.max(1, Math.ceil(players / PAGE_SIZE));
  return { rows: onPage.map(standing), own: own ? standing(own) : null, page, pages, players };
}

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

/** What a server's table of puzzle ratings is about, when it is shown to a channel. */
export const PUZZLERS_SUBJECT = { kind: 'puzzlers', key: 'puzzles' } as const satisfies Subject;

export function markPuzzlersNaming(play: Play, playerId: string): Post[] {
  const sql = 'SELECT guild_id FROM puzzlers JOIN puzzle_ratings USING (player_id) WHERE player_id = ?';
  const filters = scalars<string>(play.db, sql, playerId).map((venueId) => ({ ...PUZZLERS_SUBJECT, venueId }));
  return markAndListPosts(play, filters);
}
