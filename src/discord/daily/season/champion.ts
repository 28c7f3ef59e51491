import { createHash } from 'node:crypto';
import type { Guild, GuildMember, Role } from 'discord.js';
import { Refusal, refusal } from '../../../play/core/index.ts';
import {
  type ChampionRole,
  championSpan,
  findChampionRole,
  findMadeRole,
  findRoleOrder,
} from '../../../play/daily/index.ts';
import type { Action } from '../../interactions/actions.ts';
import type { Call } from '../../interactions/call.ts';
import { waitBriefly } from '../../posts/poster.ts';
import { championLines, confirmRoleView, makeRoleButton, noRoleView } from './champion-view.ts';
import { obstacleToGiving, obstacleToMaking, reachOf } from './role-access.ts';
import { moveRoleNow } from './roles.ts';

type Span = ChampionRole['span'];

/** Asked at every press too, as a message can outlast its reader's powers. */
function managerOf({ member, permissions }: Call): GuildMember {
  if (!permissions?.has('ManageGuild')) throw refusal('refusal.needsManageServer');
  if (!member?.guild.available) throw refusal('refusal.serverUnavailable');
  return member;
}

/** Otherwise a manager could win, through the bot, a role that they may not grant. With no role, it is about a new one. */
function refuseUnlessGrantable(member: GuildMember, role?: Role): void {
  const obstacle = role ? obstacleToGiving(role) : obstacleToMaking(member.guild);
  if (obstacle) throw new Refusal(obstacle);
  if (member.id === member.guild.ownerId) return;
  if (!member.permissions.has('ManageRoles')) throw refusal('refusal.adminCannotManageRoles');
  if (role && member.roles.highest.comparePositionTo(role) <= 0)
    throw refusal('refusal.adminRoleTooLow', { role: `<@&${role.id}>` });
}

/** Stands, in a button, for all that the admin was told of a role. */
function digestOf(role: Role): string {
  return createHash('sha256')
    .update(JSON.stringify(reachOf(role)))
    .digest('base64url')
    .slice(0, 6);
}

async function showMoved(call: Call, guild: Guild): Promise<unknown> {
  await waitBriefly(moveRoleNow(call.poster, guild.id));
  const chosen = findChampionRole(call.play, guild.id);
  const needsRole = chosen && !guild.roles.cache.has(chosen.roleId) && !findRoleOrder(call.play, guild.id)?.span;
  return call.respond.show({
    content: championLines(call, guild) || call.words.say('champion.off'),
    rows: needsRole ? [[makeRoleButton(chosen.span, call.words)]] : [],
  });
}

async function choose(call: Call, guild: Guild, role: ChampionRole): Promise<unknown> {
  await call.perform({ do: 'championRole', guildId: guild.id, role });
  return showMoved(call, guild);
}

/** Of the roles that an admin names, only the one that the bot made is taken without a question. */
export async function setUpChampion(call: Call, role: Role | null, given: Span | null): Promise<unknown> {
  const { play, respond, words } = call;
  const member = managerOf(call);
  const { guild } = member;
  const span = championSpan(play, guild.id, given);
  if (role) {
    refuseUnlessGrantable(member, role);
    if (role.id === findMadeRole(play, guild.id)) return choose(call, guild, { roleId: role.id, span });
    return respond.reply(confirmRoleView(role, span, digestOf(role), words));
  }
  if (given && findRoleOrder(play, guild.id)?.span) return makeChampionRole(call, { do: 'makeRole', span });
  const chosen = findChampionRole(play, guild.id);
  if (given && chosen) {
    // One that has been deleted stays chosen, so that the period waits for the next.
    refuseUnlessGrantable(member, guild.roles.cache.get(chosen.roleId));
    return choose(call, guild, { roleId: chosen.roleId, span });
  }
  await call.perform({ do: 'championRole', guildId: guild.id, role: null });
  await waitBriefly(moveRoleNow(call.poster, guild.id));
  return respond.reply(noRoleView(call, guild, span));
}

export async function makeChampionRole(call: Call, { span }: Action<'makeRole'>): Promise<unknown> {
  const member = managerOf(call);
  const { guild } = member;
  refuseUnlessGrantable(member, guild.roles.cache.get(findMadeRole(call.play, guild.id) ?? ''));
  await call.perform({ do: 'orderRole', guildId: guild.id, name: call.publicWords.say('champion.roleName'), span });
  return showMoved(call, guild);
}

export async function useAsChampionRole(call: Call, { role: roleId, span, seen }: Action<'useRole'>): Promise<unknown> {
  const member = managerOf(call);
  const role = member.guild.roles.cache.get(roleId);
  if (!role) throw refusal('champion.roleDeleted');
  refuseUnlessGrantable(member, role);
  if (digestOf(role) !== seen) throw refusal('champion.roleChanged');
  return choose(call, member.guild, { roleId, span });
}
