import { type APIRole, type Guild, RequestMethod, type Role, Routes } from 'discord.js';
import { fillRoleOrder } from '../../../play/daily/season/champions.ts';
import {
  dropRoleOrder,
  findMadeRole,
  findRoleOrder,
  markRoleAsked,
  type RoleOrder,
} from '../../../play/daily/season/made-roles.ts';
import type { Posting } from '../../posts/context.ts';
import { failureOf, type SendFailure } from '../../posts/failure.ts';
import type { Lane } from '../../posts/outbox.ts';
import { ROLE_REASON } from './role-access.ts';

/** By then, a request that got no answer has made its role or never will. */
const IN_DOUBT_MS = 30_000;

/** It fills the cache too, which the gateway may do only later. */
function fetchRoles({ outbox }: Posting, lane: Lane, guild: Guild) {
  return outbox.send(lane, () => guild.roles.fetch().catch((error) => Promise.reject(failureOf(error))));
}

function cameOf({ name, newestRoleId }: RoleOrder, role: Role): boolean {
  const isNewer = newestRoleId !== null && BigInt(role.id) > BigInt(newestRoleId);
  return isNewer && role.name === name && role.permissions.bitfield === 0n;
}

/** Discord has no nonce for a role, so each try looks for the last one's role first, and the outbox may not repeat it. */
export async function makeOrderedRole(posting: Posting, lane: Lane, guild: Guild): Promise<void> {
  const { play, outbox } = posting;
  const { db, now } = play;
  if (!findRoleOrder(db, guild.id)) return;
  const roles = await fetchRoles(posting, lane, guild);
  const order = findRoleOrder(db, guild.id);
  if (!order) return;
  const madeBefore = findMadeRole(db, guild.id, 'champion');
  const found = roles.find((role) => role.id === madeBefore || cameOf(order, role));
  if (found) return fillRoleOrder(play, guild.id, found.id);
  if (order.askedAt !== null && Math.abs(now() - order.askedAt) < IN_DOUBT_MS) return;
  if (order.span === null) return dropRoleOrder(db, guild.id);

  const newest = roles.reduce((id, role) => (BigInt(role.id) > BigInt(id) ? role.id : id), guild.id);
  // Left out, its permissions would be a copy of everyone's, which would outlast a change to those.
  const body = { name: order.name, permissions: '0' };
  const made = await outbox.send(lane, (request) => {
    markRoleAsked(db, guild.id, now(), newest);
    return request({
      method: RequestMethod.Post,
      fullRoute: Routes.guildRoles(guild.id),
      body,
      reason: ROLE_REASON,
    }).then(
      (role) => role as APIRole,
      (failure: SendFailure) => {
        if (failure.kind !== 'refused') return null;
        dropRoleOrder(db, guild.id);
        throw failure;
      },
    );
  });
  if (!made) return;
  fillRoleOrder(play, guild.id, made.id);
  if (!guild.roles.cache.has(made.id)) await fetchRoles(posting, lane, guild);
}
