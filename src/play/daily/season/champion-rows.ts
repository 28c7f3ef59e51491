import type { Db } from '../../../db/database.ts';
import { query, scalars } from '../../../db/query.ts';

export interface ChampionRole {
  readonly roleId: string;
  readonly span: 'day' | 'week' | 'month';
}

/** A champion, until their reign is over and any gift is taken back. */
export interface Holder {
  readonly guildId: string;
  readonly roleId: string;
  readonly userId: string;
  /** Whether the role came from the bot, or may have in a request that got no answer. */
  readonly isGift: boolean;
}

/** A holder is not settled from before a request about their role until its answer. */
type KeptHolder = Holder & { readonly isSettled: boolean };

const ONE_HOLDER = 'guild_id = @guildId AND role_id = @roleId AND user_id = @userId';

/** Forgotten players whose role could not be taken back at once. Their ids may not wait for that on disk. */
const inMemory = new WeakMap<Db, readonly KeptHolder[]>();

export function findChampionRole(db: Db, guildId: string): ChampionRole | null {
  const sql = 'SELECT role_id AS roleId, span FROM champion_roles WHERE guild_id = ?';
  return query<ChampionRole>(db, sql).get(guildId) ?? null;
}

export function saveChampionRole(db: Db, guildId: string, role: ChampionRole | null): void {
  if (role) query(db, 'INSERT OR REPLACE INTO champion_roles VALUES (?, ?, ?)').run(guildId, role.roleId, role.span);
  else query(db, 'DELETE FROM champion_roles WHERE guild_id = ?').run(guildId);
}

export function guildsWithChampions(db: Db): string[] {
  const sql = `SELECT guild_id FROM champion_roles UNION SELECT guild_id FROM role_holders
               UNION SELECT guild_id FROM role_orders`;
  return [...new Set([...scalars<string>(db, sql), ...(inMemory.get(db) ?? []).map(({ guildId }) => guildId)])];
}

function holdersWhere(db: Db, condition: string, value: string): KeptHolder[] {
  const sql = `SELECT guild_id AS guildId, role_id AS roleId, user_id AS userId, is_gift AS isGift, is_settled AS isSettled
               FROM role_holders WHERE ${condition}`;
  return query<KeptHolder>(db, sql)
    .all(value)
    .map((row) => ({ ...row, isGift: Boolean(row.isGift), isSettled: Boolean(row.isSettled) }));
}

export function holdersIn(db: Db, guildId: string): KeptHolder[] {
  const unwritten = (inMemory.get(db) ?? []).filter((holder) => holder.guildId === guildId);
  return [...holdersWhere(db, 'guild_id = ?', guildId), ...unwritten];
}

export function rolesHeldBy(db: Db, userId: string): Holder[] {
  return holdersWhere(db, 'user_id = ?', userId);
}

export function forgottenHoldersOnDisk(db: Db, guildId: string): Holder[] {
  return holdersWhere(db, 'guild_id = ? AND user_id NOT IN (SELECT id FROM players)', guildId);
}

export function keepInMemory(db: Db, holder: Holder): void {
  inMemory.set(db, [...(inMemory.get(db) ?? []), { ...holder, isSettled: false }]);
}

function dropFromMemory(db: Db, { roleId, userId }: Holder): void {
  const others = (inMemory.get(db) ?? []).filter((other) => other.roleId !== roleId || other.userId !== userId);
  inMemory.set(db, others);
}

export function saveHolder(db: Db, holder: Holder, isSettled: boolean): void {
  const sql = 'INSERT OR REPLACE INTO role_holders VALUES (@guildId, @roleId, @userId, @isSettled, @isGift)';
  query(db, sql).run({ ...holder, isSettled: Number(isSettled), isGift: Number(holder.isGift) });
  dropFromMemory(db, holder);
}

export function unsettleHolder(db: Db, holder: Holder): void {
  query(db, `UPDATE role_holders SET is_settled = 0 WHERE ${ONE_HOLDER}`).run(holder);
}

export function dropHolder(db: Db, holder: Holder): void {
  query(db, `DELETE FROM role_holders WHERE ${ONE_HOLDER}`).run(holder);
  dropFromMemory(db, holder);
}

export function forgetChampions(db: Db, guildId: string): void {
  for (const holder of holdersIn(db, guildId)) dropHolder(db, holder);
  for (const table of ['champion_roles', 'made_roles', 'role_orders'])
    query(db, `DELETE FROM ${table} WHERE guild_id = ?`).run(guildId);
}
