import { type Guild, PermissionsBitField, type Role } from 'discord.js';
import type { Play } from '../../../play/core/index.ts';
import { findChampionRole, roleChanges } from '../../../play/daily/index.ts';
import { phrase } from '../../../rules/phrase.ts';
import type { Phrase } from '../../../rules/result.ts';
import { obstacleToTaking } from '../roles/access.ts';

const MODERATING = new PermissionsBitField([
  'Administrator',
  'BanMembers',
  'DeafenMembers',
  'KickMembers',
  'ManageChannels',
  'ManageEvents',
  'ManageGuild',
  'ManageGuildExpressions',
  'ManageMessages',
  'ManageNicknames',
  'ManageRoles',
  'ManageThreads',
  'ManageWebhooks',
  'MentionEveryone',
  'ModerateMembers',
  'MoveMembers',
  'MuteMembers',
  'PinMessages',
  'ViewAuditLog',
]);

/** Discord starts a new role with what everyone has, and that gives its holder nothing. */
function hasPowers({ id, guild, permissions }: Role): boolean {
  const beyondEveryone = MODERATING.bitfield & ~guild.roles.everyone.permissions.bitfield;
  return (
    permissions.any(beyondEveryone) ||
    guild.channels.cache.some(
      (channel) => !channel.isThread() && channel.permissionOverwrites.cache.get(id)?.allow.any(MODERATING),
    )
  );
}

/** What a role gives beyond what everyone has. Discord tells nothing of the channels that the bot may not view. */
export interface RoleReach {
  readonly permissions: readonly string[];
  /** The ids of the private channels that it lets a member see. */
  readonly opens: readonly string[];
  /** Those of the others in which it allows more. */
  readonly widens: readonly string[];
}

export function reachOf(role: Role): RoleReach {
  const { everyone } = role.guild.roles;
  const opens: string[] = [];
  const widens: string[] = [];
  for (const channel of role.guild.channels.cache.values()) {
    if (channel.isThread()) continue;
    const usual = channel.permissionsFor(everyone);
    if (!usual.has('ViewChannel') && channel.permissionsFor(role).has('ViewChannel')) opens.push(channel.id);
    else if (!usual.has(channel.permissionOverwrites.cache.get(role.id)?.allow ?? 0n)) widens.push(channel.id);
  }
  return { permissions: everyone.permissions.missing(role.permissions), opens: opens.sort(), widens: widens.sort() };
}

/** Asked before each gift too, as a role can gain powers after it was chosen. */
export function obstacleToGiving(role: Role): Phrase | null {
  if (role.managed || role.id === role.guild.id) return phrase('champion.notGivable');
  return hasPowers(role) ? phrase('champion.hasPowers', { role: `<@&${role.id}>` }) : obstacleToTaking(role);
}

/** The first thing that keeps a server's role from being given, or an earlier one from being taken back. */
export function championTrouble(play: Play, guild: Guild): Phrase | null {
  const chosen = findChampionRole(play, guild.id);
  const role = chosen && guild.roles.cache.get(chosen.roleId);
  if (chosen && !role) return phrase('champion.roleDeleted');
  const roleIds = new Set(
    roleChanges(play, guild.id).flatMap(({ change, roleId }) => (change === 'release' ? [] : roleId)),
  );
  const inUse = [...roleIds].flatMap((id) => guild.roles.cache.get(id) ?? []);
  return (role && obstacleToGiving(role)) ?? inUse.map(obstacleToTaking).find(Boolean) ?? null;
}
