import { atomically } from '../../../db/query.ts';
import type { Play } from '../../core/context.ts';
import { wipeFromDisk } from '../../player/forget.ts';
import { isPlayer } from '../../player/players.ts';
import { findResult } from '../results.ts';
import { topRanks } from '../score-rows.ts';
import { awardBonuses } from './bonus.ts';
import {
  type ChampionRole,
  dropHolder,
  findChampionRole,
  forgottenHoldersOnDisk,
  type Holder,
  holdersIn,
  keepInMemory,
  saveChampionRole,
} from './champion-rows.ts';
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
