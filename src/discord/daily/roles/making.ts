import { type APIRole, type Guild, RequestMethod, Routes } from 'discord.js';
import {
  dropRoleOrder,
  fillRoleOrder,
  findRoleOrder,
  markRoleAsked,
  type RoleKey,
  roleToMake,
} from '../../../play/daily/index.ts';
import type { Poster } from '../../posts/poster.ts';
import { failureOf, type Queue, type SendFailure } from '../../posts/sender.ts';
import { ROLE_REASONS } from './access.ts';

/** It fills the cache too, which the gateway may do only later. */
function fetchRoles({ sender }: Poster, queue: Queue, guild: Guild) {
  return sender.send(queue, () => guild.roles.fetch().catch((error) => Promise.reject(failureOf(error))));
}

/** Discord has no nonce for a role, so each try looks for the last one's role first, and the sender may not repeat it. */
export async function makeOrderedRole(
  poster: Poster,
  queue: Queue,
  guild: Guild,
  purpose: RoleKey['purpose'],
  mentionable = false,
): Promise<void> {
  const { play, sender } = poster;
  const key = { guildId: guild.id, purpose };
  if (!findRoleOrder(play, key)) return;
  const roles = await fetchRoles(poster, queue, guild);
  const seen = roles.map(({ id, name, permissions }) => ({ id, name, hasPermissions: permissions.bitfield !== 0n }));
  const name = roleToMake(play, key, seen);
  if (name === null) return;

  // Left out, its permissions would be a copy of everyone's, which would outlast a change to those.
  const body = { name, permissions: '0', mentionable };
  const made = await sender.send(queue, (request) => {
    markRoleAsked(play, key, seen);
    return request({
      method: RequestMethod.Post,
      fullRoute: Routes.guildRoles(guild.id),
      body,
      reason: ROLE_REASONS[purpose],
    }).then(
      (role) => role as APIRole,
      (failure: SendFailure) => {
        if (failure.kind !== 'refused') return null;
        dropRoleOrder(play, key);
        throw failure;
      },
    );
  });
  if (!made) return;
  fillRoleOrder(play, key, made.id);
  if (!guild.roles.cache.has(made.id)) await fetchRoles(poster, queue, guild);
}
