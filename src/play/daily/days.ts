import type { DayWindow } from '../../dates/day.ts';
import type { Db } from '../../db/database.ts';
import { atomically, query, scalar, scalars } from '../../db/query.ts';
import type { Play } from '../core/index.ts';
import { type Deal, loadDeal } from '../game/index.ts';
import { extendUptime } from './outages.ts';

/** A day that the running bot has opened. */
export interface Daily extends DayWindow {
  readonly deal: Deal;
}

const OPENED = `SELECT day, deal_id AS dealId, opens_at AS opensAt, closes_at AS closesAt
                FROM dailies WHERE opens_at IS NOT NULL`;

function opened(db: Db, condition: string, ...parameters: unknown[]): Daily | null {
  const row = query<DayWindow & { dealId: number }>(db, `${OPENED} ${condition}`).get(...parameters);
  if (!row) return null;
  const { dealId, ...window } = row;
  return { ...window, deal: loadDeal(db, dealId) };
}

export function findDaily(db: Db, day: string): Daily | null {
  return opened(db, 'AND day = ?', day);
}

/** The day that was opened last, which may have closed since. One that a clock opened ahead of time does not count. */
export function latestDaily({ db, now }: Pick<Play, 'db' | 'now'>): Daily | null {
  return opened(db, 'AND opens_at <= ? ORDER BY day DESC LIMIT 1', now());
}

/** A day that the bot never opened counts as closed long ago. */
export function closeOf({ db }: Play, day: string): number {
  return scalar(db, 'SELECT closes_at FROM dailies WHERE day = ?', day) ?? 0;
}

/** Missing a day ends a streak only if the bot was connected for at least half of it. */
export const DAY_COUNTS = '(opens_at IS NOT NULL AND coalesce(2 * connected_ms >= closes_at - opens_at, TRUE))';

/** The days that count against whoever has missed them, oldest first. */
export function countedDays(db: Db, now: number): string[] {
  return scalars(db, `SELECT day FROM dailies WHERE opens_at <= ? AND ${DAY_COUNTS} ORDER BY day`, now);
}

/** Whether a day will count if the bot stays connected until its close. */
export function willCount(db: Db, day: string, now: number): boolean {
  const sql = `SELECT 1 FROM dailies
               WHERE day = ? AND coalesce(2 * (connected_ms + closes_at - ?) >= closes_at - opens_at, TRUE)`;
  return scalar(db, sql, day, now) !== null;
}

/** The one writer of what streaks and the list of outages go by. */
export function addConnectedTime(db: Db, from: number, to: number): void {
  atomically(db, () => {
    extendUptime(db, from, to);
    query(
      db,
      `UPDATE dailies SET connected_ms = coalesce(connected_ms, 0) + min(closes_at, @to) - max(opens_at, @from)
       WHERE opens_at < @to AND closes_at > @from AND @to > @from`,
    ).run({ from, to });
  });
}

export function firstOpenedDay(db: Db): string | null {
  return scalar(db, 'SELECT day FROM dailies WHERE opens_at IS NOT NULL ORDER BY day LIMIT 1');
}

/** The deal stored for a day, opened or not, and a fingerprint of the seed that it came from. */
export function preparedDeal(db: Db, day: string): { deal: Deal; seedTag: string } | null {
  const row = query<{ dealId: number; seedTag: string }>(
    db,
    'SELECT deal_id AS dealId, seed_tag AS seedTag FROM dailies WHERE day = ?',
  ).get(day);
  return row ? { deal: loadDeal(db, row.dealId), seedTag: row.seedTag } : null;
}

/** Never replaces the deal of a day that has opened. */
export function savePreparedDeal(db: Db, day: string, deal: Deal, seedTag: string): void {
  query(
    db,
    `INSERT INTO dailies (day, deal_id, seed_tag) VALUES (?, ?, ?)
     ON CONFLICT DO UPDATE SET deal_id = excluded.deal_id, seed_tag = excluded.seed_tag WHERE opens_at IS NULL`,
  ).run(day, deal.id, seedTag);
}

export function markOpened(db: Db, window: DayWindow): void {
  query(
    db,
    `UPDATE dailies SET opens_at = @opensAt, closes_at = @closesAt, connected_ms = 0
     WHERE day = @day AND (opens_at IS NULL OR opens_at > @opensAt)`,
  ).run(window);
}

export function dailyGameId(db: Db, playerId: string, day: string): number | null {
  return scalar(db, "SELECT id FROM games WHERE player_id = ? AND day = ? AND kind = 'daily'", playerId, day);
}

/** The last day before this one on which the bot ran. */
export function openedDayBefore(db: Db, day: string): string | null {
  return scalar(db, 'SELECT day FROM dailies WHERE opens_at IS NOT NULL AND day < ? ORDER BY day DESC LIMIT 1', day);
}
