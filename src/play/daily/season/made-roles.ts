import type { Db } from '../../../db/database.ts';
import { query, scalar } from '../../../db/query.ts';
import type { ChampionRole } from './champions.ts';

type Purpose = 'champion';

/** The role that the bot last made in a server for that purpose. It may have been deleted since. */
export function findMadeRole(db: Db, guildId: string, purpose: Purpose): string | null {
  return scalar(db, 'SELECT role_id FROM made_roles WHERE guild_id = ? AND purpose = ?', guildId, purpose);
}

export function saveMadeRole(db: Db, guildId: string, purpose: Purpose, roleId: string): void {
  query(db, 'INSERT OR REPLACE INTO made_roles VALUES (?, ?, ?)').run(guildId, purpose, roleId);
}

export interface RoleOrder {
  readonly name: string;
  /** Null once it is called off. */
  readonly span: ChampionRole['span'] | null;
  /** When Discord was last asked to make it, and the server's newest role then. */
  readonly askedAt: number | null;
  readonly newestRoleId: string | null;
}

export function findRoleOrder(db: Db, guildId: string): RoleOrder | null {
  const sql = `SELECT name, span, asked_at AS askedAt, newest_role_id AS newestRoleId
               FROM role_orders WHERE guild_id = ?`;
  return query<RoleOrder>(db, sql).get(guildId) ?? null;
}

/** Ordering twice is ordering once. */
export function orderRole(db: Db, guildId: string, name: string, span: ChampionRole['span']): void {
  const sql = `INSERT INTO role_orders (guild_id, name, span) VALUES (?, ?, ?)
               ON CONFLICT DO UPDATE SET span = excluded.span`;
  query(db, sql).run(guildId, name, span);
}

/** The row stays, as the role may exist already. */
export function callOffRoleOrder(db: Db, guildId: string): void {
  query(db, 'UPDATE role_orders SET span = NULL WHERE guild_id = ?').run(guildId);
}

export function markRoleAsked(db: Db, guildId: string, now: number, newestRoleId: string): void {
  const sql = 'UPDATE role_orders SET asked_at = ?, newest_role_id = ? WHERE guild_id = ?';
  query(db, sql).run(now, newestRoleId, guildId);
}

export function dropRoleOrder(db: Db, guildId: string): void {
  query(db, 'DELETE FROM role_orders WHERE guild_id = ?').run(guildId);
}
