import { query, scalar } from '../../../db/query.ts';
import type { Play } from '../../core/index.ts';

type Purpose = 'champion';

export type ChampionSpan = 'day' | 'week' | 'month';

/** The role that the bot last made in a server for that purpose. It may have been deleted since. */
export function findMadeRole({ db }: Play, guildId: string, purpose: Purpose): string | null {
  return scalar(db, 'SELECT role_id FROM made_roles WHERE guild_id = ? AND purpose = ?', guildId, purpose);
}

export function saveMadeRole({ db }: Play, guildId: string, purpose: Purpose, roleId: string): void {
  query(db, 'INSERT OR REPLACE INTO made_roles VALUES (?, ?, ?)').run(guildId, purpose, roleId);
}

export interface RoleOrder {
  readonly name: string;
  /** Null once it is called off. */
  readonly span: ChampionSpan | null;
  /** When Discord was last asked to make it, and the server's newest role then. */
  readonly askedAt: number | null;
  readonly newestRoleId: string | null;
}

export function findRoleOrder({ db }: Play, guildId: string): RoleOrder | null {
  const sql = `SELECT name, span, asked_at AS askedAt, newest_role_id AS newestRoleId
               FROM role_orders WHERE guild_id = ?`;
  return query<RoleOrder>(db, sql).get(guildId) ?? null;
}

/** Ordering twice is ordering once. */
export function orderRole({ db }: Play, guildId: string, name: string, span: ChampionSpan): void {
  const sql = `INSERT INTO role_orders (guild_id, name, span) VALUES (?, ?, ?)
               ON CONFLICT DO UPDATE SET span = excluded.span`;
  query(db, sql).run(guildId, name, span);
}

/** The row stays, as the role may exist already. */
export function callOffRoleOrder({ db }: Play, guildId: string): void {
  query(db, 'UPDATE role_orders SET span = NULL WHERE guild_id = ?').run(guildId);
}

/** `roles` are those that the server has just before Discord is asked. */
export function markRoleAsked({ db, now }: Play, guildId: string, roles: readonly { readonly id: string }[]): void {
  const newest = roles.reduce((id, role) => (BigInt(role.id) > BigInt(id) ? role.id : id), guildId);
  query(db, 'UPDATE role_orders SET asked_at = ?, newest_role_id = ? WHERE guild_id = ?').run(now(), newest, guildId);
}

export function dropRoleOrder({ db }: Play, guildId: string): void {
  query(db, 'DELETE FROM role_orders WHERE guild_id = ?').run(guildId);
}
