import type { Guild, Role } from 'discord.js';
import type { Play } from '../../../play/core/index.ts';
import {
  findDailyChannel,
  findMadeRole,
  findRoleOrder,
  guildsOrdering,
  type RoleKey,
} from '../../../play/daily/index.ts';
import { phrase } from '../../../rules/phrase.ts';
import type { Phrase } from '../../../rules/result.ts';
import { botLacks } from '../../posts/access.ts';
import { forgetRefusal, forServers, noteFailure, type Poster, refusalIn, runOnce } from '../../posts/poster.ts';
import type { Queue } from '../../posts/sender.ts';
import { obstacleToTaking } from '../roles/access.ts';
import { makeOrderedRole } from '../roles/making.ts';

/** The name under which the poster keeps its failures, apart from those of the champion's role. */
export const PING_ROLE = 'ping role';

export const pingRoleKey = ({ id }: Guild): RoleKey => ({ guildId: id, purpose: 'ping' });

/** The role that the bot made for Ping me, whether that is on or not. */
export function madePingRole(play: Play, guild: Guild): Role | undefined {
  return guild.roles.cache.get(findMadeRole(play, pingRoleKey(guild)) ?? '');
}

/** Whom a daily post pings. */
export interface Ping {
  readonly role: Role;
  readonly hasButton: boolean;
}

/** The admin's own role stands in while that of Ping me is missing. */
export function pingOf(play: Play, guild: Guild): Ping | null {
  const channel = findDailyChannel(play, guild.id);
  const made = channel?.pingMe ? madePingRole(play, guild) : undefined;
  const role = made ?? guild.roles.cache.get(channel?.roleId ?? '');
  return role ? { role, hasButton: role === made } : null;
}

/** A denial counts too, as dropping the role would lift it. */
function changesAccess({ id, guild, permissions }: Role): boolean {
  return (
    permissions.bitfield !== 0n ||
    guild.channels.cache.some((channel) => {
      const overwrite = !channel.isThread() && channel.permissionOverwrites.cache.get(id);
      return overwrite && (overwrite.allow.bitfield | overwrite.deny.bitfield) !== 0n;
    })
  );
}

/** Anyone can take this role, so it must stay as the bot made it. */
export function obstacleToPingRole(role: Role): Phrase | null {
  return changesAccess(role) ? phrase('ping.hasPowers', { role: `<@&${role.id}>` }) : obstacleToTaking(role);
}

export function whyNoPingRole(play: Play, guild: Guild): Phrase {
  return phrase(findRoleOrder(play, pingRoleKey(guild)) ? 'ping.making' : 'ping.noRole');
}

/** Rejects only for a fault of our own. */
function makePingRole(poster: Poster, queue: Queue, guildId: string): Promise<void> {
  return runOnce(poster, `${PING_ROLE} ${guildId}`, async () => {
    const guild = poster.client.guilds.cache.get(guildId);
    if (!guild?.available || refusalIn(poster, PING_ROLE, guildId)) return;
    // Any member can ping a mentionable role, so it is one only where the post could not ping it otherwise.
    const mentionable = botLacks(guild, findDailyChannel(poster.play, guildId)?.channelId ?? '', 'MentionEveryone');
    await makeOrderedRole(poster, queue, guild, 'ping', mentionable).catch((error) =>
      noteFailure(poster, PING_ROLE, guildId, error),
    );
  });
}

export function makePingRoles(poster: Poster): Promise<void> {
  return forServers(poster, guildsOrdering(poster.play, 'ping'), (guildId) => makePingRole(poster, 'extras', guildId));
}

/** For an admin who is waiting. It never rejects. */
export function makePingRoleNow(poster: Poster, guildId: string): Promise<void> {
  forgetRefusal(poster, PING_ROLE, guildId);
  return makePingRole(poster, 'urgent', guildId).catch(poster.report);
}
