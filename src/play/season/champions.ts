import { type ChampionRole, findChampionRole, type Holder, holdersIn } from '../../store/champions.ts';
import { findResult } from '../../store/results.ts';
import { topRanks } from '../../store/standings.ts';
import type { Play } from '../context.ts';
import { awardBonuses } from './bonus.ts';
import { lastClosed, storedName } from './periods.ts';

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
  readonly change: 'take' | 'give';
}

/** What is left to do for the right members, and no others, to hold a server's role. Taking comes first. */
export function roleChanges(play: Play, guildId: string): RoleChange[] {
  const role = findChampionRole(play.db, guildId);
  const owed = new Set(role ? championsOf(play, guildId, role.span) : []);
  const changes: RoleChange[] = [];
  for (const { roleId, userId, isSettled } of holdersIn(play.db, guildId)) {
    if (roleId !== role?.roleId || !owed.has(userId)) changes.push({ guildId, roleId, userId, change: 'take' });
    else if (isSettled) owed.delete(userId);
  }
  if (role) for (const userId of owed) changes.push({ guildId, roleId: role.roleId, userId, change: 'give' });
  return changes;
}
