import {
  type APIGuildMember,
  type APIRole,
  RESTJSONErrorCodes as Code,
  type Guild,
  RequestMethod,
  type Role,
  Routes,
} from 'discord.js';
import {
  dropRoleOrder,
  fillRoleOrder,
  findMadeRole,
  findRoleOrder,
  type Holder,
  markRoleAsked,
  type RoleOrder,
  releaseHolder,
  roleChanges,
  saveHolder,
  takeForgottenOffDisk,
  unsettleHolder,
} from '../../../play/daily/index.ts';
import { isApiError } from '../../connection/api-error.ts';
import type { Posting } from '../../posts/context.ts';
import { noteFailure, refusalOf } from '../../posts/refusals.ts';
import { failureOf, type Lane, type SendFailure } from '../../posts/sender.ts';
import { obstacleToGiving, obstacleToTaking, ROLE_REASON } from './role-access.ts';

function nullIfGone(error: Error): null {
  if (isApiError(error.cause, Code.UnknownMember, Code.UnknownUser, Code.UnknownRole)) return null;
  throw error;
}

function roleRequest(method: RequestMethod, { guildId, userId, roleId }: Holder) {
  return { method, fullRoute: Routes.guildMemberRole(guildId, userId, roleId), reason: ROLE_REASON };
}

/** Discord answers a gift alike whether or not the member had the role, so the bot looks first. */
async function give({ play, outbox }: Posting, lane: Lane, holder: Holder): Promise<void> {
  const look = { method: RequestMethod.Get, fullRoute: Routes.guildMember(holder.guildId, holder.userId) };
  const member = (await outbox.send(lane, (request) => request(look)).catch(nullIfGone)) as APIGuildMember | null;
  if (!member) return saveHolder(play.db, { ...holder, isGift: false }, true);
  if (member.roles.includes(holder.roleId)) return saveHolder(play.db, holder, true);

  const gift = { ...holder, isGift: true };
  let mayHaveLanded = false;
  await outbox
    .send(lane, async (request) => {
      saveHolder(play.db, gift, false);
      await request(roleRequest(RequestMethod.Put, gift)).catch((failure: SendFailure) => {
        mayHaveLanded ||= failure.kind === 'unsure';
        if (!mayHaveLanded) releaseHolder(play, gift);
        throw failure;
      });
      saveHolder(play.db, gift, true);
    })
    .catch(nullIfGone);
}

async function take({ play, outbox }: Posting, lane: Lane, holder: Holder): Promise<void> {
  unsettleHolder(play.db, holder);
  await outbox.send(lane, (request) => request(roleRequest(RequestMethod.Delete, holder))).catch(nullIfGone);
  releaseHolder(play, holder);
}

/** Moves a server's champion role to those who have earned it. Rejects only for a fault of our own. */
export async function passRole(posting: Posting, lane: Lane, guildId: string): Promise<void> {
  const { client, play } = posting;
  const guild = client.guilds.cache.get(guildId);
  try {
    if (!guild?.available || refusalOf(posting, 'role', guildId)) return;
    await makeOrderedRole(posting, lane, guild);
    for (const { change, ...holder } of roleChanges(play, guildId)) {
      const role = guild.roles.cache.get(holder.roleId);
      if (!role || change === 'release') releaseHolder(play, holder);
      else if (change === 'take' && !obstacleToTaking(role)) await take(posting, lane, holder);
      else if (change === 'give' && !obstacleToGiving(role)) await give(posting, lane, holder);
    }
  } catch (error) {
    noteFailure(posting, 'role', guildId, error);
  } finally {
    // A stop is no try, and the next start must still know of them.
    if (posting.outbox.isOpen) takeForgottenOffDisk(play, guildId);
  }
}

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
