import glicko2 from 'glicko2-lite';
import type { Db } from '../../db/database.ts';
import { query, scalar, scalars } from '../../db/query.ts';
import type { Goal } from '../../solver/puzzle/puzzle.ts';
import type { Play } from '../core/index.ts';
import { isShown } from '../player/index.ts';

/** Glicko-2's three numbers. */
export interface Strength {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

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

/** The most that a player's first miss takes. The second may take twice that, and so on. */
const FIRST_MISS_COSTS = 40;

/** A miss that would take more counts only in part, and leaves the rating in as much more doubt. */
export function afterMiss(own: Strength, puzzle: Strength, earlierMisses: number): Strength {
  const full = afterMeeting(own, puzzle, false);
  const share = Math.min(1, (FIRST_MISS_COSTS * (earlierMisses + 1)) / (own.rating - full.rating));
  const partly = (key: keyof Strength) => own[key] + share * (full[key] - own[key]);
  return { rating: partly('rating'), deviation: partly('deviation'), volatility: partly('volatility') };
}

export interface StoredPuzzle extends Strength {
  /** That of its deal. */
  readonly id: number;
  readonly goal: Goal;
  readonly day: string | null;
  /** It is a position from one player's game. */
  readonly isOwn: boolean;
  readonly isWarmUp: boolean;
}

/** Puzzles of one kind, whose estimate is above `above` and at most `upTo`. */
export interface Band {
  readonly kind: Goal['kind'];
  readonly above: number;
  readonly upTo: number;
}

export function findPuzzle(db: Db, id: number): StoredPuzzle | null {
  const row = query<
    Omit<StoredPuzzle, 'goal' | 'isOwn' | 'isWarmUp'> & { goal: string; isOwn: number; isWarmUp: number }
  >(
    db,
    `SELECT id, goal, day, imported_by IS NOT NULL AS isOwn, is_warm_up AS isWarmUp, rating, deviation, volatility
     FROM puzzles JOIN deals ON id = deal_id WHERE deal_id = ?`,
  ).get(id);
  return row
    ? { ...row, goal: JSON.parse(row.goal), isOwn: Boolean(row.isOwn), isWarmUp: Boolean(row.isWarmUp) }
    : null;
}

export function insertPuzzle(db: Db, puzzle: Omit<StoredPuzzle, 'day' | 'isWarmUp'>, origin: string): void {
  const { goal, isOwn } = puzzle;
  query(
    db,
    `INSERT INTO puzzles (deal_id, kind, goal, estimate, rating, deviation, volatility, in_pool, origin)
     VALUES (@id, @kind, @goal, @rating, @rating, @deviation, @volatility, NOT @isOwn, @origin)`,
  ).run({ ...puzzle, kind: goal.kind, goal: JSON.stringify(goal), isOwn: Number(isOwn), origin });
}

/** For a puzzle that people can see without playing it. Nobody is given it as a rated one from now on. */
export function takeOutOfPool(db: Db, id: number): void {
  query(db, 'UPDATE puzzles SET in_pool = 0 WHERE deal_id = ? AND in_pool').run(id);
}

export function puzzleIdFrom(db: Db, origin: string): number | null {
  return scalar(db, 'SELECT deal_id FROM puzzles WHERE origin = ?', origin);
}

/** The newest puzzle that an upgrade has left with no move known to be right. */
export function unprovedPuzzleId(db: Db): number | null {
  return scalar(db, "SELECT deal_id FROM puzzles WHERE goal -> '$.right' = '[]' ORDER BY deal_id DESC");
}

/** Win in N puzzles that an earlier release stored without their winning lines. */
export function puzzlesWithoutLines(db: Db): { id: number; moves: number }[] {
  const sql = "SELECT deal_id AS id, goal ->> '$.moves' AS moves FROM puzzles WHERE goal -> '$.through' = '[]'";
  return query<{ id: number; moves: number }>(db, sql).all();
}

export function saveGoal(db: Db, id: number, goal: Goal): void {
  query(db, 'UPDATE puzzles SET goal = ? WHERE deal_id = ?').run(JSON.stringify(goal), id);
}

export function ratePuzzle(db: Db, id: number, strength: Strength): void {
  const sql =
    'UPDATE puzzles SET rating = @rating, deviation = @deviation, volatility = @volatility WHERE deal_id = @id';
  query(db, sql).run({ ...strength, id });
}

const FRESH = 'FROM puzzles WHERE in_pool AND is_fresh AND kind = @kind AND estimate > @above AND estimate <= @upTo';

/** How many nobody has had. */
export function countFresh(db: Db, band: Band): number {
  return scalar(db, `SELECT count(*) ${FRESH}`, band) ?? 0;
}

export function freshPuzzleId(db: Db, band: Band, near: number): number | null {
  return scalar(db, `SELECT deal_id ${FRESH} ORDER BY abs(estimate - @near) LIMIT 1`, { ...band, near });
}

const UNMET = `SELECT deal_id AS id, rating FROM puzzles WHERE in_pool AND kind = @kind AND estimate > @above
  AND NOT EXISTS (SELECT 1 FROM puzzle_tries WHERE deal_id = puzzles.deal_id AND player_id = @playerId)`;

/** Of the puzzles that are new to the player, the one rated nearest to `near`. */
export function nearestPuzzle(
  db: Db,
  wish: Omit<Band, 'upTo'> & { playerId: string; near: number },
): { id: number; distance: number } | null {
  const sql = `SELECT id, abs(rating - @near) AS distance FROM (
      SELECT * FROM (${UNMET} AND rating >= @near ORDER BY rating LIMIT 1)
      UNION ALL SELECT * FROM (${UNMET} AND rating < @near ORDER BY rating DESC LIMIT 1)
    ) ORDER BY distance LIMIT 1`;
  return query<{ id: number; distance: number }>(db, sql).get(wish) ?? null;
}

/** False if they were counted already. */
export function addDaySolver(db: Db, guildId: string, day: string, playerId: string): boolean {
  return query(db, 'INSERT OR IGNORE INTO day_puzzle_solvers VALUES (?, ?, ?)').run(guildId, day, playerId).changes > 0;
}

export function countDaySolvers({ db }: Play, guildId: string, day: string): number {
  const sql = `SELECT count(*) FROM day_puzzle_solvers
               WHERE guild_id = @guildId AND day = @day AND ${isShown('day_puzzle_solvers.player_id')}`;
  return scalar(db, sql, { guildId, day }) ?? 0;
}

/** A puzzle that has been shared since the backup, or was a day's, has been seen. */
export function carrySeenPuzzles(db: Db, live: Db): void {
  for (const origin of scalars<string>(live, 'SELECT origin FROM puzzles WHERE NOT in_pool'))
    query(db, 'UPDATE puzzles SET in_pool = 0 WHERE origin = ?').run(origin);
}
