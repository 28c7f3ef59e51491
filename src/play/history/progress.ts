import { windowAt } from '../../dates/day.ts';
import { query } from '../../db/query.ts';
import type { TrendScene } from '../../render/scene.ts';
import type { Play } from '../core/index.ts';

// Both read what has been filed.

const WINS_CHARTED = 100;
/** A single win says little, so the line is the mean of so many. */
const WINS_AVERAGED = 10;

export interface Times {
  readonly bestMs: number;
  readonly averageMs: number;
}

/** Null before the first win. */
export function timesOf({ db }: Play, playerId: string): Times | null {
  const sql = `SELECT min(ms) AS bestMs, round(avg(ms)) AS averageMs FROM history
    WHERE player_id = ? AND ms IS NOT NULL HAVING count(*) > 0`;
  return query<Times>(db, sql).get(playerId) ?? null;
}

/** Of the latest first wins without help. Null until there are two. */
export function trendOf({ db, dailyTimezone }: Play, playerId: string): TrendScene | null {
  const sql = `SELECT over_par AS overPar, at FROM history WHERE player_id = ? AND over_par IS NOT NULL
    ORDER BY at DESC, game_id DESC LIMIT ${WINS_CHARTED}`;
  const wins = query<{ overPar: number; at: number }>(db, sql).all(playerId).reverse();
  if (wins.length < 2) return null;
  const overPar = wins.map((win) => win.overPar);
  const averages = overPar.map((_, index) => {
    const latest = overPar.slice(Math.max(0, index + 1 - WINS_AVERAGED), index + 1);
    return latest.reduce((sum, each) => sum + each) / latest.length;
  });
  const [from, to] = [wins[0], wins[wins.length - 1]].map(({ at }) => windowAt(at, null, dailyTimezone).day);
  return { overPar, averages, from, to };
}
