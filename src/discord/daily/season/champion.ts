import { createHash } from 'node:crypto';
import type { Guild, Role } from 'discord.js';
import { refusal } from '../../../play/core/index.ts';
import {
  type ChampionRole,
  championSpan,
  findChampionRole,
  findMadeRole,
  orderedSpan,
} from '../../../play/daily/index.ts';
import type { Action } from '../../interactions/actions.ts';
import type { Call } from '../../interactions/call.ts';
import { waitBriefly } from '../../posts/poster.ts';
import { madePingRole } from '../ping/role.ts';
import { managerOf, refuseUnlessGrantable } from '../roles/access.ts';
import { championLines, confirmRoleView, makeRoleButton, noRoleView } from './champion-view.ts';
import { obstacleToGiving, reachOf } from './role-access.ts';
import { moveRoleNow } from './roles.ts';

type Span = ChampionRole['span'];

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
  const needsRole = chosen && !guild.roles.cache.has(chosen.roleId) && !orderedSpan(call.play, guild.id);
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
    if (role.id === madePingRole(play, guild)?.id) throw refusal('champion.isPingRole');
    refuseUnlessGrantable(member, role, obstacleToGiving);
    if (role.id === findMadeRole(play, { guildId: guild.id, purpose: 'champion' }))
      return choose(call, guild, { roleId: role.id, span });
    return respond.reply(confirmRoleView(role, span, digestOf(role), words));
  }
  if (given && orderedSpan(play, guild.id)) return makeChampionRole(call, { do: 'makeRole', span });
  const chosen = findChampionRole(play, guild.id);
  if (given && chosen) {
    // One that has been deleted stays chosen, so that the period waits for the next.
    refuseUnlessGrantable(member, guild.roles.cache.get(chosen.roleId), obstacleToGiving);
    return choose(call, guild, { roleId: chosen.roleId, span });
  }
  await call.perform({ do: 'championRole', guildId: guild.id, role: null });
  await waitBriefly(moveRoleNow(call.poster, guild.id));
  return respond.reply(noRoleView(call, guild, span));
}

export async function makeChampionRole(call: Call, { span }: Action<'makeRole'>): Promise<unknown> {
  const member = managerOf(call);
  const { guild } = member;
  const key = { guildId: guild.id, purpose: 'champion' } as const;
  refuseUnlessGrantable(member, guild.roles.cache.get(findMadeRole(call.play, key) ?? ''), obstacleToGiving);
  await call.perform({ do: 'orderRole', ...key, name: call.publicWords.say('champion.roleName'), span });
  return showMoved(call, guild);
}

export async function useAsChampionRole(call: Call, { role: roleId, span, seen }: Action<'useRole'>): Promise<unknown> {
  const member = managerOf(call);
  const role = member.guild.roles.cache.get(roleId);
  if (!role) throw refusal('champion.roleDeleted');
  refuseUnlessGrantable(member, role, obstacleToGiving);
  if (digestOf(role) !== seen) throw refusal('champion.roleChanged');
  return choose(call, member.guild, { roleId, span });
}
