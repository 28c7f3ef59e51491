import type { Db } from '../../db/database.ts';
import { query, scalar } from '../../db/query.ts';
import type { Goal } from '../../solver/puzzle/puzzle.ts';
import type { Play } from '../core/index.ts';
import { findGame, type Game } from '../game/index.ts';
import { NEW_PLAYER, SETTLED_DEVIATION, type Strength } from './puzzles.ts';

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
  /** This try or a later one has solved it without help. */
  readonly isSolved: boolean;
}

type Flag = 'isRated' | 'isSolved';

interface Puzzler extends Strength {
  readonly tried: number;
  readonly solved: number;
}

export function loadTry(db: Db, gameId: number): Try {
  const row = query<Omit<Try, Flag> & Record<Flag, number>>(
    db,
    `SELECT is_rated AS isRated, outcome, rating_before AS before, rating_after AS after, revision,
       is_solved AS isSolved
     FROM puzzle_tries WHERE game_id = ?`,
  ).get(gameId);
  if (!row) throw new Error(`Game ${gameId} is not a puzzle`);
  return { ...row, isRated: Boolean(row.isRated), isSolved: Boolean(row.isSolved) };
}

export function settleTry(db: Db, gameId: number, result: Omit<Try, Flag>, at: number): void {
  query(
    db,
    `UPDATE puzzle_tries SET outcome = @outcome, rating_before = @before, rating_after = @after, settled_at = @at,
       revision = @revision
     WHERE game_id = @gameId`,
  ).run({ ...result, gameId, at });
}

export function markSolved(db: Db, gameId: number): void {
  query(db, 'UPDATE puzzle_tries SET is_solved = 1 WHERE game_id = ? AND NOT is_solved').run(gameId);
}

/** Whether the rating hangs on what the player does next. */
export function isRatingAtStake({ isRated, outcome }: Try): boolean {
  return isRated && outcome === null;
}

/** A player has at most one rated puzzle whose first try has not ended. */
export function waitingPuzzle(db: Db, playerId: string): Game | null {
  const sql = 'SELECT game_id FROM puzzle_tries WHERE player_id = ? AND is_rated AND outcome IS NULL';
  return findGame(db, scalar(db, sql, playerId));
}

export function puzzlerOf({ db }: Play, playerId: string): Puzzler {
  const sql = 'SELECT rating, deviation, volatility, tried, solved FROM puzzle_ratings WHERE player_id = ?';
  return query<Puzzler>(db, sql).get(playerId) ?? { ...NEW_PLAYER, tried: 0, solved: 0 };
}

/** Provisional ratings rank last, so that one lucky answer does not top the table. */
const SCORE = `(SELECT round(rating) + iif(deviation > ${SETTLED_DEVIATION}, 0, 100000)
  FROM puzzle_ratings WHERE player_id = @playerId)`;

export function savePuzzler(db: Db, playerId: string, puzzler: Puzzler): void {
  const sql =
    'INSERT OR REPLACE INTO puzzle_ratings VALUES (@playerId, @rating, @deviation, @volatility, @tried, @solved)';
  query(db, sql).run({ ...puzzler, playerId });
  query(db, `UPDATE puzzlers SET score = ${SCORE} WHERE player_id = @playerId`).run({ playerId });
}

export function addPuzzlerTo(db: Db, guildId: string, playerId: string): void {
  query(db, `INSERT OR IGNORE INTO puzzlers VALUES (@guildId, @playerId, ${SCORE})`).run({ guildId, playerId });
}

/** Whether the player had a puzzle of this kind before this game. */
export function hasMet(db: Db, { id, playerId }: Game, kind: Goal['kind']): boolean {
  const sql = `SELECT 1 FROM puzzle_tries CROSS JOIN puzzles USING (deal_id)
    WHERE player_id = ? AND game_id < ? AND kind = ? AND outcome IS NOT NULL LIMIT 1`;
  return scalar(db, sql, playerId, id, kind) !== null;
}

/** Whether at least half of their first tries have failed, rated or not. */
export function missesOften(db: Db, playerId: string): boolean {
  const sql = "SELECT avg(outcome != 'solved') >= 0.5 FROM puzzle_tries WHERE player_id = ?";
  return scalar(db, sql, playerId) === 1;
}
