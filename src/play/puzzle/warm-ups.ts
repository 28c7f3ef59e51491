// Easy puzzles that everyone gets before a first rated one of their kind. They are never in the pool.

import type { Db } from '../../db/database.ts';
import { atomically, query } from '../../db/query.ts';
import type { Goal } from '../../solver/puzzle/puzzle.ts';
import type { Play } from '../core/index.ts';
import { readPuzzles, storePuzzle } from './pool.ts';
import { puzzleIdFrom, type StoredPuzzle } from './puzzles.ts';
import { puzzlerOf } from './tries.ts';

/** `npm run puzzles:warm-ups` writes the file. */
const WARM_UPS_FILE = '#assets/warm-ups.jsonl';
const origin = (index: number) => `warm-up ${index + 1}`;

export const readWarmUps = () => readPuzzles(WARM_UPS_FILE);

export function storeWarmUps(play: Pick<Play, 'db'>): void {
  if (puzzleIdFrom(play.db, origin(0)) !== null) return;
  atomically(play.db, () => {
    for (const [index, puzzle] of readWarmUps().entries()) {
      const id = storePuzzle(play, puzzle, origin(index));
      query(play.db, 'UPDATE puzzles SET is_warm_up = 1, in_pool = 0 WHERE deal_id = ?').run(id);
    }
  });
}

/** In order, and whether the player's first try at each has ended. */
function warmUpsOf(db: Db, playerId: string, kind: Goal['kind']): { id: number; isTried: number }[] {
  const sql = `SELECT puzzles.deal_id AS id, outcome IS NOT NULL AS isTried FROM puzzles
    LEFT JOIN puzzle_tries ON puzzle_tries.deal_id = puzzles.deal_id AND player_id = ?
    WHERE is_warm_up AND kind = ? ORDER BY puzzles.deal_id`;
  return query<{ id: number; isTried: number }>(db, sql).all(playerId, kind);
}

/** One that is due, and that the player has opened. One that a friend has shared holds nobody up. */
export function waitingWarmUp(play: Play, playerId: string): number | null {
  const sql = `SELECT deal_id AS id, kind FROM puzzles CROSS JOIN puzzle_tries USING (deal_id)
    WHERE is_warm_up AND player_id = ? AND outcome IS NULL`;
  const opened = query<{ id: number; kind: Goal['kind'] }>(play.db, sql).all(playerId);
  return opened.find(({ id, kind }) => id === dueWarmUp(play, playerId, kind))?.id ?? null;
}

/** The warm-up that comes before a rated puzzle of this kind, if one is left. Who was rated without any needs none. */
export function dueWarmUp(play: Play, playerId: string, kind: Goal['kind']): number | null {
  const isDue =
    kind === 'win'
      ? puzzlerOf(play, playerId).tried === 0
      : warmUpsOf(play.db, playerId, 'win').every(({ isTried }) => isTried);
  return (isDue && warmUpsOf(play.db, playerId, kind).find(({ isTried }) => !isTried)?.id) || null;
}

/** One of the warm-ups that come before a first rating. `left` counts the others that are still to be tried. */
export interface WarmUpCount {
  readonly number: number;
  readonly count: number;
  readonly left: number;
}

export function warmUpCount(play: Play, playerId: string, puzzle: StoredPuzzle): WarmUpCount | null {
  if (!puzzle.isWarmUp || puzzle.goal.kind !== 'win' || puzzlerOf(play, playerId).tried > 0) return null;
  const all = warmUpsOf(play.db, playerId, 'win');
  const left = all.filter(({ id, isTried }) => id !== puzzle.id && !isTried).length;
  return { number: 1 + all.findIndex(({ id }) => id === puzzle.id), count: all.length, left };
}
