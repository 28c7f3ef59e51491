import type { Db } from '../../db/database.ts';
import { query, scalar } from '../../db/query.ts';
import type { Strength } from './puzzles.ts';

export type TryResult = 'solved' | 'missed' | 'helped';

/** A player's first try at a puzzle. */
export interface Try {
  readonly isRated: boolean;
  /** Null while it lasts. */
  readonly outcome: TryResult | null;
  /** Both null until a rated try has ended. */
  readonly before: number | null;
  readonly after: number | null;
  /** That of the game when the try ended. */
  readonly revision: number | null;
}

export interface Puzzler extends Strength {
  readonly tried: number;
  readonly solved: number;
}

export function insertTry(db: Db, gameId: number, playerId: string, puzzleId: number, isRated: boolean): void {
  const sql = 'INSERT INTO puzzle_tries (game_id, player_id, deal_id, is_rated) VALUES (?, ?, ?, ?)';
  query(db, sql).run(gameId, playerId, puzzleId, Number(isRated));
}

export function loadTry(db: Db, gameId: number): Try {
  const row = query<Omit<Try, 'isRated'> & { isRated: number }>(
    db,
    `SELECT is_rated AS isRated, outcome, rating_before AS before, rating_after AS after, revision
     FROM puzzle_tries WHERE game_id = ?`,
  ).get(gameId);
  if (!row) throw new Error(`Game ${gameId} is not a puzzle`);
  return { ...row, isRated: Boolean(row.isRated) };
}

export function settleTry(db: Db, gameId: number, result: Omit<Try, 'isRated'>, at: number): void {
  query(
    db,
    `UPDATE puzzle_tries SET outcome = @outcome, rating_before = @before, rating_after = @after, settled_at = @at,
       revision = @revision
     WHERE game_id = @gameId`,
  ).run({ ...result, gameId, at });
}

export function puzzleGameId(db: Db, playerId: string, puzzleId: number): number | null {
  return scalar(db, 'SELECT game_id FROM puzzle_tries WHERE deal_id = ? AND player_id = ?', puzzleId, playerId);
}

export function latestPuzzleGameId(db: Db, playerId: string): number | null {
  return scalar(db, 'SELECT max(game_id) FROM puzzle_tries WHERE player_id = ?', playerId);
}

export function openRatedGameId(db: Db, playerId: string): number | null {
  return scalar(db, 'SELECT game_id FROM puzzle_tries WHERE player_id = ? AND is_rated AND outcome IS NULL', playerId);
}

/** The rating before and after each of the latest rated tries, oldest first. */
export function ratingChanges(db: Db, playerId: string, most: number): { before: number; after: number; at: number }[] {
  const sql = `SELECT rating_before AS before, rating_after AS after, settled_at AS at FROM puzzle_tries
               WHERE player_id = ? AND rating_after IS NOT NULL ORDER BY game_id DESC LIMIT ?`;
  return query<{ before: number; after: number; at: number }>(db, sql).all(playerId, most).reverse();
}

export function bestRating(db: Db, playerId: string): number | null {
  return scalar(db, 'SELECT max(rating_after) FROM puzzle_tries WHERE player_id = ?', playerId);
}

export function findPuzzler(db: Db, playerId: string): Puzzler | null {
  const sql = 'SELECT rating, deviation, volatility, tried, solved FROM puzzle_ratings WHERE player_id = ?';
  return query<Puzzler>(db, sql).get(playerId) ?? null;
}

export function savePuzzler(db: Db, playerId: string, puzzler: Puzzler): void {
  const sql =
    'INSERT OR REPLACE INTO puzzle_ratings VALUES (@playerId, @rating, @deviation, @volatility, @tried, @solved)';
  query(db, sql).run({ ...puzzler, playerId });
}

export function addPuzzlerTo(db: Db, guildId: string, playerId: string): void {
  query(db, 'INSERT OR IGNORE INTO puzzlers VALUES (?, ?)').run(guildId, playerId);
}

export interface RankedPuzzler extends Omit<Puzzler, 'volatility'> {
  readonly playerId: string;
  readonly rank: number;
  /** Counted from 0, and never shared. */
  readonly place: number;
  readonly players: number;
}

/** The places from `from` up to `to`, and the player's own. Those with a deviation above `settled` come last. */
export function rankedPuzzlers(
  db: Db,
  wish: { guildId: string; playerId: string | null; from: number; to: number; settled: number },
): RankedPuzzler[] {
  return query<RankedPuzzler>(
    db,
    `SELECT * FROM (
       SELECT player_id AS playerId, rating, deviation, tried, solved, count(*) OVER () AS players,
              rank() OVER (ORDER BY deviation > @settled, round(rating) DESC) AS rank,
              row_number() OVER (ORDER BY deviation > @settled, round(rating) DESC, player_id) - 1 AS place
       FROM puzzlers JOIN puzzle_ratings USING (player_id)
       WHERE guild_id = @guildId AND player_id NOT IN (SELECT player_id FROM exclusions WHERE guild_id = @guildId)
     ) WHERE (place >= @from AND place < @to) OR playerId = @playerId ORDER BY place`,
  ).all(wish);
}
