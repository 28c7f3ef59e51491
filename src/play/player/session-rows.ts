import type { Db } from '../../db/database.ts';
import { query, scalars } from '../../db/query.ts';

export type PassKind = 'link' | 'session';

/** Who may sit at the table, and where in Discord they came from. */
export interface Pass {
  readonly playerId: string;
  readonly guildId: string | null;
  readonly venueId: string;
  readonly serverLocale: string | null;
  readonly locale: string | null;
  /** The game to open; with none, the one last played. */
  readonly slot: string | null;
  /** Null where the player may not post. */
  readonly shareChannelId: string | null;
  /** Set in an Activity. */
  readonly instanceId: string | null;
  readonly expiresAt: number;
}

export function savePass(db: Db, hash: string, kind: PassKind, pass: Pass): void {
  query(
    db,
    `INSERT INTO table_passes (hash, kind, player_id, guild_id, venue_id, server_locale, locale, slot,
                               share_channel_id, instance_id, expires_at)
     VALUES (@hash, @kind, @playerId, @guildId, @venueId, @serverLocale, @locale, @slot,
             @shareChannelId, @instanceId, @expiresAt)`,
  ).run({ ...pass, hash, kind });
}

export function findPass(db: Db, hash: string, kind: PassKind, now: number): Pass | null {
  const pass = query<Pass>(
    db,
    `SELECT player_id AS playerId, guild_id AS guildId, venue_id AS venueId, server_locale AS serverLocale, locale, slot,
            share_channel_id AS shareChannelId, instance_id AS instanceId, expires_at AS expiresAt
     FROM table_passes WHERE hash = ? AND kind = ? AND expires_at > ?`,
  ).get(hash, kind, now);
  return pass ?? null;
}

export function passVenues(db: Db): string[] {
  return scalars(db, 'SELECT DISTINCT venue_id FROM table_passes');
}

export function deletePass(db: Db, hash: string): void {
  query(db, 'DELETE FROM table_passes WHERE hash = ?').run(hash);
}

export function keepNewestPasses(db: Db, playerId: string, kind: PassKind, count: number): void {
  query(
    db,
    `DELETE FROM table_passes WHERE hash IN (
       SELECT hash FROM table_passes WHERE player_id = ? AND kind = ? ORDER BY expires_at DESC LIMIT -1 OFFSET ?)`,
  ).run(playerId, kind, count);
}

export function deleteExpiredPasses(db: Db, now: number): void {
  query(db, 'DELETE FROM table_passes WHERE expires_at <= ?').run(now);
}
