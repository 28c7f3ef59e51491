import type { Db } from '../../../db/database.ts';
import { atomically, query, scalars } from '../../../db/query.ts';
import type { Play } from '../../core/index.ts';
import { isPlayer, wipeFromDisk } from '../../player/index.ts';
import { findResult } from '../results.ts';
import { topRanks } from '../score-rows.ts';
import { awardBonuses } from './bonus.ts';
import { callOffRoleOrder, dropRoleOrder, findRoleOrder, saveMadeRole } from './made-roles.ts';
import { lastClosed, storedName } from './periods.ts';

/** A period that the admin leaves out stays as it is. */
export function championSpan({ db }: Play, guildId: string, given: ChampionRole['span'] | null): ChampionRole['span'] {
  return given ?? findChampionRole(db, guildId)?.span ?? 'week';
}

/** With null there is none. Either way, a role that is still being made is no longer wanted. */
export function chooseChampionRole({ db }: Play, guildId: string, role: ChampionRole | null): void {
  atomically(db, () => {
    saveChampionRole(db, guildId, role);
    callOffRoleOrder(db, guildId);
  });
}

export function fillRoleOrder({ db }: Play, guildId: string, roleId: string): void {
  atomically(db, () => {
    const span = findRoleOrder(db, guildId)?.span;
    saveMadeRole(db, guildId, 'champion', roleId);
    if (span) saveChampionRole(db, guildId, { roleId, span });
    dropRoleOrder(db, guildId);
  });
}

/** All who share the first rank of the last closed period. A helped win does not earn the day's. */
export function championsOf(play: Play, guildId: string, span: ChampionRole['span']): string[] {
  const period = lastClosed(play, span);
  if (!period) return [];
  awardBonuses(play, guildId);
  return topRanks(play.db, { guildId, period: storedName(period) }, 1)
    .map(({ playerId }) => playerId)
    .filter((playerId) => span !== 'day' || !findResult(play.db, playerId, period.day)?.assisted);
}

export interface RoleChange extends Holder {
  /** A `release` ends the reign of a champion whose role did not come from the bot, and leaves it to them. */
  readonly change: 'take' | 'release' | 'give';
}

/** What is left to do for a server's champions to hold its role, and for no one else to hold it from the bot. */
export function roleChanges(play: Play, guildId: string): RoleChange[] {
  const role = findChampionRole(play.db, guildId);
  const owed = new Set(role ? championsOf(play, guildId, role.span) : []);
  const changes: RoleChange[] = [];
  for (const { isSettled, ...holder } of holdersIn(play.db, guildId)) {
    const isOwed = holder.roleId === role?.roleId && owed.delete(holder.userId);
    if (!isOwed) changes.unshift({ ...holder, change: holder.isGift ? 'take' : 'release' });
    else if (!isSettled) changes.push({ ...holder, change: 'give' });
  }
  if (role)
    for (const userId of owed) changes.push({ guildId, roleId: role.roleId, userId, isGift: false, change: 'give' });
  return changes;
}

/** The record may have been the last trace of a forgotten player. */
export function releaseHolder(play: Play, holder: Holder): void {
  dropHolder(play.db, holder);
  if (!isPlayer(play.db, holder.userId)) wipeFromDisk(play, holder.userId);
}

/** A forgotten champion's id stays on disk for one try at taking the role back. Later tries last until a restart. */
export function takeForgottenOffDisk(play: Play, guildId: string): void {
  for (const holder of forgottenHoldersOnDisk(play.db, guildId)) {
    releaseHolder(play, holder);
    if (holder.isGift) keepInMemory(play.db, holder);
  }
}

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

/** The servers in which a champion's role is still to be taken back from someone who has been forgotten. */
export function serversOwedARole({ db }: Play, playerId: string): string[] {
  return rolesHeldBy(db, playerId).map(({ guildId }) => guildId);
}
