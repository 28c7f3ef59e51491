// The roles that the bot makes. Each is ordered first, so that none is made twice.

import { atomically, query, scalar, scalars } from '../../db/query.ts';
import type { Play } from '../core/index.ts';
import { findDailyChannel } from './channels.ts';
import { today } from './deal.ts';
import { markDailyPosts } from './posts.ts';
import { type ChampionSpan, orderedSpan, saveChampionRole } from './season/champion-role.ts';

export interface RoleKey {
  readonly guildId: string;
  readonly purpose: 'champion' | 'ping';
}

const ONE_ROLE = 'guild_id = @guildId AND purpose = @purpose';

/** The one that the bot last made. It may have been deleted since. */
export function findMadeRole({ db }: Play, key: RoleKey): string | null {
  return scalar(db, `SELECT role_id FROM made_roles WHERE ${ONE_ROLE}`, key);
}

interface RoleOrder {
  readonly name: string;
  /** When Discord was last asked to make it, and the server's newest role then. */
  readonly askedAt: number | null;
  readonly newestRoleId: string | null;
}

export function findRoleOrder({ db }: Play, key: RoleKey): RoleOrder | null {
  const sql = `SELECT name, asked_at AS askedAt, newest_role_id AS newestRoleId FROM role_orders WHERE ${ONE_ROLE}`;
  return query<RoleOrder>(db, sql).get(key) ?? null;
}

export function guildsOrdering({ db }: Play, purpose: RoleKey['purpose']): string[] {
  return scalars(db, 'SELECT guild_id FROM role_orders WHERE purpose = ?', purpose);
}

export interface RoleWish extends RoleKey {
  readonly name: string;
  /** For a champion's. */
  readonly span?: ChampionSpan;
}

/** Ordering twice is ordering once. */
export function orderRole({ db }: Play, { guildId, purpose, name, span }: RoleWish): void {
  const sql = `INSERT INTO role_orders (guild_id, purpose, name, span) VALUES (?, ?, ?, ?)
               ON CONFLICT DO UPDATE SET span = excluded.span`;
  query(db, sql).run(guildId, purpose, name, span ?? null);
}

/** `roles` are those that the server has just before Discord is asked. */
export function markRoleAsked({ db, now }: Play, key: RoleKey, roles: readonly { readonly id: string }[]): void {
  const newest = roles.reduce((id, role) => (BigInt(role.id) > BigInt(id) ? role.id : id), key.guildId);
  const sql = `UPDATE role_orders SET asked_at = @now, newest_role_id = @newest WHERE ${ONE_ROLE}`;
  query(db, sql).run({ ...key, now: now(), newest });
}

export function dropRoleOrder({ db }: Play, key: RoleKey): void {
  query(db, `DELETE FROM role_orders WHERE ${ONE_ROLE}`).run(key);
}

export function fillRoleOrder(play: Play, key: RoleKey, roleId: string): void {
  const { guildId, purpose } = key;
  atomically(play.db, () => {
    query(play.db, 'INSERT OR REPLACE INTO made_roles VALUES (?, ?, ?)').run(guildId, purpose, roleId);
    const span = orderedSpan(play, guildId);
    if (purpose === 'ping') markDailyPosts(play, guildId, today(play).day);
    else if (span) saveChampionRole(play, guildId, { roleId, span });
    dropRoleOrder(play, key);
  });
}

function isWanted(play: Play, { guildId, purpose }: RoleKey): boolean {
  return Boolean(purpose === 'ping' ? findDailyChannel(play, guildId)?.pingMe : orderedSpan(play, guildId));
}

interface ServerRole {
  readonly id: string;
  readonly name: string;
  readonly hasPermissions: boolean;
}

function cameOf({ name, newestRoleId }: RoleOrder, role: ServerRole): boolean {
  const isNewer = newestRoleId !== null && BigInt(role.id) > BigInt(newestRoleId);
  return isNewer && role.name === name && !role.hasPermissions;
}

/** By then, a request that got no answer has made its role or never will. */
const IN_DOUBT_MS = 30_000;

/** Fills a server's order from the roles that it has, if an earlier try made one. Else gives the name of one to make now. */
export function roleToMake(play: Play, key: RoleKey, roles: readonly ServerRole[]): string | null {
  const order = findRoleOrder(play, key);
  if (!order) return null;
  const madeBefore = findMadeRole(play, key);
  const found = roles.find((role) => role.id === madeBefore || cameOf(order, role));
  const isInDoubt = order.askedAt !== null && Math.abs(play.now() - order.askedAt) < IN_DOUBT_MS;
  if (found) fillRoleOrder(play, key, found.id);
  else if (!isInDoubt && !isWanted(play, key)) dropRoleOrder(play, key);
  else if (!isInDoubt) return order.name;
  return null;
}

export function forgetMadeRoles({ db }: Play, guildId: string): void {
  for (const table of ['made_roles', 'role_orders', 'pinged'])
    query(db, `DELETE FROM ${table} WHERE guild_id = ?`).run(guildId);
}
