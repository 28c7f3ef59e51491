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

/** The period of a champion's role that is still being made, and is still wanted. */
export function orderedSpan({ db }: Play, guildId: string): ChampionSpan | null {
  return scalar(db, "SELECT span FROM role_orders WHERE guild_id = ? AND purpose = 'champion'", guildId);
}

/** A period that the admin leaves out stays as it is. */
export function championSpan(play: Play, guildId: string, given: ChampionSpan | null): ChampionSpan {
  return given ?? orderedSpan(play, guildId) ?? findChampionRole(play, guildId)?.span ?? 'week';
}

/** With null there is none. Either way, a role that is still being made is no longer wanted. */
export function chooseChampionRole(play: Play, guildId: string, role: ChampionRole | null): void {
  atomically(play.db, () => {
    saveChampionRole(play, guildId, role);
    // Its row stays, as the role may exist already.
    query(play.db, 'UPDATE role_orders SET span = NULL WHERE guild_id = ?').run(guildId);
  });
}
