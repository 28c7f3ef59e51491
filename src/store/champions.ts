import type { Db } from './database.ts';
import { query, scalars } from './query.ts';

export interface ChampionRole {
  readonly roleId: string;
  readonly span: 'day' | 'week' | 'month';
}

/** A member who may have a role from the bot. */
export interface Holder {
  readonly guildId: string;
  readonly roleId: string;
  readonly userId: string;
}

export function findChampionRole(db: Db, guildId: string): ChampionRole | null {
  const sql = 'SELECT role_id AS roleId, span FROM champion_roles WHERE guild_id = ?';
  return query<ChampionRole>(db, sql).get(guildId) ?? null;
}

export function saveChampionRole(db: Db, guildId: string, role: ChampionRole | null): void {
  if (role) query(db, 'INSERT OR REPLACE INTO champion_roles VALUES (?, ?, ?)').run(guildId, role.roleId, role.span);
  else query(db, 'DELETE FROM champion_roles WHERE guild_id = ?').run(guildId);
}

export function guildsWithChampions(db: Db): string[] {
  return scalars(db, 'SELECT guild_id FROM champion_roles UNION SELECT guild_id FROM role_holders');
}

/** A holder is not settled from before a request about their role until its answer. */
export function holdersIn(db: Db, guildId: string): (Holder & { readonly isSettled: number })[] {
  const sql = `SELECT guild_id AS guildId, role_id AS roleId, user_id AS userId, is_settled AS isSettled
               FROM role_holders WHERE guild_id = ?`;
  return query<Holder & { isSettled: number }>(db, sql).all(guildId);
}

export function saveHolder(db: Db, { guildId, roleId, userId }: Holder, isSettled: boolean): void {
  query(db, 'INSERT OR REPLACE INTO role_holders VALUES (?, ?, ?, ?)').run(guildId, roleId, userId, Number(isSettled));
}

export function dropHolder(db: Db, { guildId, roleId, userId }: Holder): void {
  query(db, 'DELETE FROM role_holders WHERE guild_id = ? AND role_id = ? AND user_id = ?').run(guildId, roleId, userId);
}

export function forgetChampions(db: Db, guildId: string): void {
  saveChampionRole(db, guildId, null);
  query(db, 'DELETE FROM role_holders WHERE guild_id = ?').run(guildId);
}
