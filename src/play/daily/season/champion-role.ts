import { atomically, query, scalar } from '../../../db/query.ts';
import type { Play } from '../../core/index.ts';

export type ChampionSpan = 'day' | 'week' | 'month';

export interface ChampionRole {
  readonly roleId: string;
  readonly span: ChampionSpan;
}

export function findChampionRole(play: Play, guildId: string): ChampionRole | null {
  const sql = 'SELECT role_id AS roleId, span FROM champion_roles WHERE guild_id = ?';
  return query<ChampionRole>(play.db, sql).get(guildId) ?? null;
}

export function saveChampionRole(play: Play, guildId: string, role: ChampionRole | null): void {
  if (role)
    query(play.db, 'INSERT OR REPLACE INTO champion_roles VALUES (?, ?, ?)').run(guildId, role.roleId, role.span);
  else query(play.db, 'DELETE FROM champion_roles WHERE guild_id = ?').run(guildId);
}

/** A period that the admin leaves out stays as it is. */
export function championSpan(play: Play, guildId: string, given: ChampionSpan | null): ChampionSpan {
  return given ?? findRoleOrder(play, guildId)?.span ?? findChampionRole(play, guildId)?.span ?? 'week';
}

/** With null there is none. Either way, a role that is still being made is no longer wanted. */
export function chooseChampionRole(play: Play, guildId: string, role: ChampionRole | null): void {
  atomically(play.db, () => {
    saveChampionRole(play, guildId, role);
    // Its row stays, as the role may exist already.
    query(play.db, 'UPDATE role_orders SET span = NULL WHERE guild_id = ?').run(guildId);
  });
}

/** The champion's role that the bot last made in a server. It may have been deleted since. */
export function findMadeRole({ db }: Play, guildId: string): string | null {
  return scalar(db, "SELECT role_id FROM made_roles WHERE guild_id = ? AND purpose = 'champion'", guildId);
}

interface RoleOrder {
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

/** `roles` are those that the server has just before Discord is asked. */
export function markRoleAsked({ db, now }: Play, guildId: string, roles: readonly { readonly id: string }[]): void {
  const newest = roles.reduce((id, role) => (BigInt(role.id) > BigInt(id) ? role.id : id), guildId);
  query(db, 'UPDATE role_orders SET asked_at = ?, newest_role_id = ? WHERE guild_id = ?').run(now(), newest, guildId);
}

export function dropRoleOrder({ db }: Play, guildId: string): void {
  query(db, 'DELETE FROM role_orders WHERE guild_id = ?').run(guildId);
}

export function fillRoleOrder(play: Play, guildId: string, roleId: string): void {
  atomically(play.db, () => {
    const span = findRoleOrder(play, guildId)?.span;
    query(play.db, "INSERT OR REPLACE INTO made_roles VALUES (?, 'champion', ?)").run(guildId, roleId);
    if (span) saveChampionRole(play, guildId, { roleId, span });
    dropRoleOrder(play, guildId);
  });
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
export function roleToMake(play: Play, guildId: string, roles: readonly ServerRole[]): string | null {
  const order = findRoleOrder(play, guildId);
  if (!order) return null;
  const madeBefore = findMadeRole(play, guildId);
  const found = roles.find((role) => role.id === madeBefore || cameOf(order, role));
  const isInDoubt = order.askedAt !== null && Math.abs(play.now() - order.askedAt) < IN_DOUBT_MS;
  if (found) fillRoleOrder(play, guildId, found.id);
  else if (!isInDoubt && order.span === null) dropRoleOrder(play, guildId);
  else if (!isInDoubt) return order.name;
  return null;
}
