import type { Guild, GuildMember, Role } from 'discord.js';
import { Refusal, refusal } from '../../../play/core/index.ts';
import { phrase } from '../../../rules/phrase.ts';
import type { Phrase } from '../../../rules/result.ts';
import type { Call } from '../../interactions/call.ts';

/** For the server's audit log. */
export const ROLE_REASONS = { champion: 'FreeCell champion', ping: 'FreeCell Ping me' };

function obstacleToMaking({ members: { me } }: Guild): Phrase | null {
  return me && !me.permissions.has('ManageRoles') ? phrase('champion.needsManageRoles') : null;
}

/** Why the bot could not change who holds a role. It comes from the gateway's cache, so asking costs no request. */
export function obstacleToTaking(role: Role): Phrase | null {
  const { me } = role.guild.members;
  const isTooLow = me && me.roles.highest.comparePositionTo(role) <= 0;
  return obstacleToMaking(role.guild) ?? (isTooLow ? phrase('champion.botTooLow', { role: `<@&${role.id}>` }) : null);
}

/** Asked at every press too, as a message can outlast its reader's powers. */
export function managerOf({ member, permissions }: Call): GuildMember {
  if (!permissions?.has('ManageGuild')) throw refusal('refusal.needsManageServer');
  if (!member?.guild.available) throw refusal('refusal.serverUnavailable');
  return member;
}

/** Otherwise a manager could get, through the bot, a role that they may not grant. With no role, it is about a new one. */
export function refuseUnlessGrantable(
  member: GuildMember,
  role: Role | undefined,
  obstacleTo: (role: Role) => Phrase | null,
): void {
  const obstacle = role ? obstacleTo(role) : obstacleToMaking(member.guild);
  if (obstacle) throw new Refusal(obstacle);
  if (member.id === member.guild.ownerId) return;
  if (!member.permissions.has('ManageRoles')) throw refusal('refusal.adminCannotManageRoles');
  if (role && member.roles.highest.comparePositionTo(role) <= 0)
    throw refusal('refusal.adminRoleTooLow', { role: `<@&${role.id}>` });
}
