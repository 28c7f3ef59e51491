import { windowAt } from '../../dates/day.ts';
import type { Db } from '../../db/database.ts';
import { query, scalar, scalars } from '../../db/query.ts';
import type { RatingScene } from '../../render/scene.ts';
import type { Play } from '../core/index.ts';
import { HIDDEN, nameOf, wantChecked } from '../player/index.ts';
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

// The index is read for hidden players too. Passing over them row by row would take three times as long.
const RANKED = 'FROM puzzlers WHERE guild_id = @guildId AND score IS NOT NULL';
const SCORED = `SELECT player_id AS playerId, score ${RANKED}`;
const HIDDEN_SCORES = `SELECT player_id AS playerId, score FROM ${HIDDEN} CROSS JOIN puzzlers USING (guild_id, player_id)
  WHERE guild_id = @guildId AND +score IS NOT NULL`;

interface Scored {
  readonly playerId: string;
  readonly score: number;
}

function pageOf(db: Db, guildId: string, hidden: readonly Scored[], page: number): Scored[] {
  const sql = `${SCORED} ORDER BY score DESC, player_id LIMIT @most OFFSET @from`;
  const rows = query<Scored>(db, sql).all({ guildId, from: page * PAGE_SIZE, most: PAGE_SIZE + hidden.length });
  if (rows.length === 0) return [];
  const [first] = rows;
  const skipped = hidden.filter(
    ({ score, playerId }) => score > first.score || (score === first.score && playerId < first.playerId),
  ).length;
  const hiddenIds = new Set(hidden.map(({ playerId }) => playerId));
  return rows.filter(({ playerId }) => !hiddenIds.has(playerId)).slice(skipped, skipped + PAGE_SIZE);
}

/** How many have more than each of these scores. It goes from the top down, so that it takes one pass. */
function countAbove(db: Db, guildId: string, scores: readonly number[]): Map<number, number> {
  const counts = new Map<number, number>();
  let [count, upTo] = [0, Infinity];
  for (const above of scores.toSorted((a, b) => b - a)) {
    const sql = `SELECT count(*) ${RANKED} AND score > @above AND score <= @upTo`;
    count += scalar<number>(db, sql, { guildId, above, upTo }) ?? 0;
    counts.set(above, count);
    upTo = above;
  }
  return counts;
}

export function puzzleStandings(play: Play, guildId: string, playerId: string | null, page = 0): PuzzleStandings {
  const { db } = play;
  const hidden = query<Scored>(db, HIDDEN_SCORES).all({ guildId });
  const onPage = pageOf(db, guildId, hidden, page);
  if (onPage.length === 0 && page !== 0) return puzzleStandings(play, guildId, playerId);
  wantChecked(play, guildId, onPage);
  const isElsewhere = ![...onPage, ...hidden].some((row) => row.playerId === playerId);
  const [own] = isElsewhere ? query<Scored>(db, `${SCORED} AND player_id = @playerId`).all({ guildId, playerId }) : [];
  const counts = countAbove(db, guildId, [...onPage.map(({ score }) => score), own?.score ?? Infinity, -Infinity]);
  const shownAbove = (least: number) => (counts.get(least) ?? 0) - hidden.filter(({ score }) => score > least).length;
  const players = shownAbove(-Infinity);
  const standing = ({ playerId, score }: Scored): PuzzleStanding => {
    const { rating, deviation, solved } = puzzlerOf(play, playerId);
    return {
      ...{ playerId, solved },
      rank: shownAbove(score) + 1,
      name: nameOf(play, guildId, playerId),
      rating: Math.round(rating),
      isProvisional: deviation > SETTLED_DEVIATION,
    };
  };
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
