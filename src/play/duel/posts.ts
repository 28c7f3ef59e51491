// A duel's two messages, and the ledger by which the second is never sent twice.

import { HOUR_MS } from '../../dates/day.ts';
import { query, scalars, withoutSync } from '../../db/query.ts';
import type { Play } from '../core/index.ts';
import { markPostsAbout, type Post, type Subject } from '../posts/index.ts';

/** The invitation, which goes on to say how the duel stands. The key of both kinds is the duel. */
export const DUEL_POST = 'duel';
export const DUEL_RESULT_POST = 'duel result';

/** After this a result is no news, and would ping for nothing. */
const OWED_MS = 24 * HOUR_MS;

export function duelSubject(id: number, kind = DUEL_POST): Subject {
  return { kind, key: String(id) };
}

export function markPostsOf(play: Play, ids: readonly number[]): Post[] {
  return markPostsAbout(play, [DUEL_POST, DUEL_RESULT_POST], ids);
}

export interface OwedResult {
  /** Set from just before the post is asked for, until it is known not to have gone out. */
  readonly intendedAt: number | null;
}

export function oweResult({ db, now }: Play, id: number): void {
  query(db, 'UPDATE duels SET owed_until = ? WHERE id = ?').run(now() + OWED_MS, id);
}

export function owedResult({ db, now }: Play, id: number): OwedResult | null {
  const sql = 'SELECT intended_at AS intendedAt FROM duels WHERE id = ? AND owed_until > ?';
  return query<OwedResult>(db, sql).get(id, now()) ?? null;
}

/** With no channel named, those in the channels that the bot is in. */
export function duelsOwingResults({ db, now }: Play, channelId?: string): number[] {
  const where = channelId === undefined ? 'in_channel' : 'channel_id = @channelId';
  return scalars(db, `SELECT id FROM duels WHERE ${where} AND owed_until > @now`, { channelId, now: now() });
}

export function setIntent({ db }: Play, id: number, at: number | null): void {
  query(db, 'UPDATE duels SET intended_at = ? WHERE id = ?').run(at, id);
}

/** It has gone out, or may have, or Discord will not take it. */
export function settleResult({ db }: Pick<Play, 'db'>, id: number): void {
  query(db, 'UPDATE duels SET owed_until = NULL, intended_at = NULL WHERE id = ?').run(id);
}

export function unsettledResults({ db }: Pick<Play, 'db'>, owedBy = Number.MAX_SAFE_INTEGER): number[] {
  return scalars(db, 'SELECT id FROM duels WHERE owed_until <= ?', owedBy);
}

export function dropOldResults(play: Play): void {
  const ids = unsettledResults(play, play.now());
  if (ids.length === 0) return;
  withoutSync(play.db, () => {
    for (const id of ids) settleResult(play, id);
  });
}
