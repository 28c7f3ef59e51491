import { atomically, query, scalars } from '../../../db/query.ts';
import { inMemory, type Play } from '../../core/index.ts';
import { isPlayer, oweWipe, wipeFromDisk } from '../../player/index.ts';
import { findResult } from '../results.ts';
import { topRanks } from '../scores.ts';
import { awardBonuses } from './bonus.ts';
import { type ChampionSpan, findChampionRole, saveChampionRole } from './champion-role.ts';
import { lastClosed, storedName } from './periods.ts';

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
const unwritten = inMemory(() => new Set<KeptHolder>());

function holdersWhere(play: Play, condition: string, value: string): KeptHolder[] {
  const sql = `SELECT guild_id AS guildId, role_id AS roleId, user_id AS userId, is_gift AS isGift, is_settled AS isSettled
               FROM role_holders WHERE ${condition}`;
  return query<KeptHolder>(play.db, sql)
    .all(value)
    .map((row) => ({ ...row, isGift: Boolean(row.isGift), isSettled: Boolean(row.isSettled) }));
}

export function holdersIn(play: Play, guildId: string): KeptHolder[] {
  const others = [...unwritten(play)].filter((holder) => holder.guildId === guildId);
  return [...holdersWhere(play, 'guild_id = ?', guildId), ...others];
}

export function rolesHeldBy(play: Play, userId: string): Holder[] {
  return holdersWhere(play, 'user_id = ?', userId);
}

/** The servers in which a champion's role is still to be taken back from someone who has been forgotten. */
export function serversOwedARole(play: Play, playerId: string): string[] {
  return rolesHeldBy(play, playerId).map(({ guildId }) => guildId);
}

function dropFromMemory(play: Play, { roleId, userId }: Holder): void {
  for (const holder of unwritten(play))
    if (holder.roleId === roleId && holder.userId === userId) unwritten(play).delete(holder);
}

export function saveHolder(play: Play, holder: Holder, isSettled: boolean): void {
  const sql = 'INSERT OR REPLACE INTO role_holders VALUES (@guildId, @roleId, @userId, @isSettled, @isGift)';
  query(play.db, sql).run({ ...holder, isSettled: Number(isSettled), isGift: Number(holder.isGift) });
  dropFromMemory(play, holder);
}

export function unsettleHolder(play: Play, holder: Holder): void {
  query(play.db, `UPDATE role_holders SET is_settled = 0 WHERE ${ONE_HOLDER}`).run(holder);
}

export function dropHolder(play: Play, holder: Holder): void {
  query(play.db, `DELETE FROM role_holders WHERE ${ONE_HOLDER}`).run(holder);
  dropFromMemory(play, holder);
}

/** The record may have been the last trace of a forgotten player. */
export async function releaseHolder(play: Play, holder: Holder): Promise<void> {
  const owed = atomically(play.db, () => {
    dropHolder(play, holder);
    return isPlayer(play.db, holder.userId) ? null : oweWipe(play.db);
  });
  if (owed !== null) await wipeFromDisk(play, holder.userId, owed);
}

/** A forgotten champion's id stays on disk for one try at taking the role back. Later tries last until a restart. */
export async function takeForgottenOffDisk(play: Play, guildId: string): Promise<void> {
  for (const holder of holdersWhere(play, 'guild_id = ? AND user_id NOT IN (SELECT id FROM players)', guildId)) {
    await releaseHolder(play, holder);
    if (holder.isGift) unwritten(play).add({ ...holder, isSettled: false });
  }
}

/** All who share the first rank of the last closed period. A helped win does not earn the day's. */
export function championsOf(play: Play, guildId: string, span: ChampionSpan): string[] {
  const period = lastClosed(play, span);
  if (!period) return [];
  if (span !== 'day') awardBonuses(play, guildId);
  return [...topRanks(play.db, { guildId, period: storedName(period) }, 1)]
    .map(({ playerId }) => playerId)
    .filter((playerId) => span !== 'day' || !findResult(play.db, playerId, period.day)?.assisted);
}

export interface RoleChange extends Holder {
  /** A `release` ends the reign of a champion whose role did not come from the bot, and leaves it to them. */
  readonly change: 'take' | 'release' | 'give';
}

/** What is left to do for a server's champions to hold its role, and for no one else to hold it from the bot. */
export function roleChanges(play: Play, guildId: string): RoleChange[] {
  const role = findChampionRole(play, guildId);
  const owed = new Set(role ? championsOf(play, guildId, role.span) : []);
  const changes: RoleChange[] = [];
  for (const { isSettled, ...holder } of holdersIn(play, guildId)) {
    const isOwed = holder.roleId === role?.roleId && owed.delete(holder.userId);
    if (!isOwed) changes.unshift({ ...holder, change: holder.isGift ? 'take' : 'release' });
    else if (!isSettled) changes.push({ ...holder, change: 'give' });
  }
  if (role)
    for (const userId of owed) changes.push({ guildId, roleId: role.roleId, userId, isGift: false, change: 'give' });
  return changes;
}

/** Those who are still to be given the role, or to lose it. Someone who has been forgotten is not named. */
export function awaitingRoleChange(play: Play, guildId: string): string[] {
  const waiting = roleChanges(play, guildId).flatMap(({ change, userId }) => (change === 'release' ? [] : userId));
  return [...new Set(waiting)].filter((userId) => isPlayer(play.db, userId));
}

export function guildsWithChampions(play: Play): string[] {
  const sql = `SELECT guild_id FROM champion_roles UNION SELECT guild_id FROM role_holders
               UNION SELECT guild_id FROM role_orders WHERE purpose = 'champion'`;
  return [...new Set([...scalars<string>(play.db, sql), ...[...unwritten(play)].map(({ guildId }) => guildId)])];
}

export function forgetChampions(play: Play, guildId: string): void {
  for (const holder of holdersIn(play, guildId)) dropHolder(play, holder);
  saveChampionRole(play, guildId, null);
}
