import { query, scalar } from '../../db/query.ts';
import { HIGHEST_OBVIOUS } from '../../solver/puzzle/estimate.ts';
import { type Actor, type Play, refusal, searchFor } from '../core/index.ts';
import { ensureStarters, NO_LIMIT, searchADeal } from './pool.ts';
import { type Band, freshPuzzleId, nearestPuzzle, SETTLED_DEVIATION } from './puzzles.ts';
import { puzzlerOf } from './tries.ts';

/** A player's first puzzles are all Win in N, which is the easier to grasp. */
const FIRST_PUZZLES = 6;
/** Only below this rating is a player given puzzles that the obvious taps solve. */
const BEGINNER_RATING = 1150;

const ONLY_MOVE_ONE_IN = 4;
const SPREAD = 75;
/** A provisional rating falls slowly, so puzzles get this much easier for each miss that no success has made up for. */
const EASIER_A_MISS = 200;
/** An Only move that is further than this from the rating sought gives way to a Win in N. */
const NEAR = 200;
const DAY_RATING = 1550;
const NOT_OBVIOUS: Band = { kind: 'win', above: HIGHEST_OBVIOUS, upTo: NO_LIMIT };
/** About two deals in three have such a puzzle. */
const MOST_DEALS = 40;

/** It aims low while a rating is in doubt, so that a newcomer starts with a success. */
export function nextPuzzleId(play: Play, playerId: string): number | null {
  const { rating, deviation, tried, solved } = puzzlerOf(play, playerId);
  const behind = deviation > SETTLED_DEVIATION ? Math.max(0, tried - 2 * solved) : 0;
  const level = rating - EASIER_A_MISS * behind;
  const near = level - deviation / 2 + play.random(2 * SPREAD + 1) - SPREAD;
  const wish = { playerId, near, above: level < BEGINNER_RATING ? 0 : HIGHEST_OBVIOUS };
  const wantsOnlyMove = tried >= FIRST_PUZZLES && play.random(ONLY_MOVE_ONE_IN) === 0;
  const onlyMove = wantsOnlyMove ? nearestPuzzle(play.db, { ...wish, kind: 'only' }) : null;
  const chosen = onlyMove && onlyMove.distance <= NEAR ? onlyMove : nearestPuzzle(play.db, { ...wish, kind: 'win' });
  return chosen?.id ?? null;
}

/** The first to ask fixes it for everyone. Nobody has had it before, and nobody gets it as a rated puzzle after. */
export function puzzleIdOfDay(play: Play, day: string): number | null {
  const fixed = scalar<number>(play.db, 'SELECT deal_id FROM puzzles WHERE day = ?', day);
  if (fixed !== null) return fixed;
  const id = freshPuzzleId(play.db, NOT_OBVIOUS, DAY_RATING);
  if (id !== null) query(play.db, 'UPDATE puzzles SET day = ?, in_pool = 0 WHERE deal_id = ?').run(day, id);
  return id;
}

/** What `take` gives from the pool. Only if that is nothing does the player wait for a puzzle to be made. */
export async function fromPool<Value>(play: Play, actor: Actor, take: () => Value | null): Promise<Value> {
  await ensureStarters(play, actor.playerId);
  for (let deals = 0; deals < MOST_DEALS; deals++) {
    const taken = take();
    if (taken !== null) return taken;
    await searchFor(play, actor, () => searchADeal(play, [NOT_OBVIOUS], actor.playerId));
  }
  throw refusal('refusal.solverBusy');
}
