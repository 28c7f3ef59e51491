import { RESTJSONErrorCodes as Code, type Guild, RequestMethod, Routes } from 'discord.js';
import {
  guildsWithChampions,
  type Holder,
  releaseHolder,
  roleChanges,
  saveHolder,
  settleBonuses,
  takeForgottenOffDisk,
  unsettleHolder,
} from '../../../play/daily/index.ts';
import { hasLeft, type Member } from '../../../play/player/index.ts';
import { isApiError } from '../../connection/rest.ts';
import { fetchMember, requestAbout } from '../../player/members.ts';
import { forgetRefusal, forServers, noteFailure, type Poster, refusalIn, runOnce } from '../../posts/poster.ts';
import type { Queue, Request, SendFailure } from '../../posts/sender.ts';
import { obstacleToTaking, ROLE_REASONS } from '../roles/access.ts';
import { makeOrderedRole } from '../roles/making.ts';
import { obstacleToGiving } from './role-access.ts';

function unlessRoleIsGone(error: Error): void {
  if (!isApiError(error.cause, Code.UnknownRole)) throw error;
}

const memberOf = ({ guildId, userId }: Holder): Member => ({ guildId, playerId: userId });

/** False if the member has left. */
async function changeRole(poster: Poster, request: Request, method: RequestMethod, holder: Holder): Promise<boolean> {
  const fullRoute = Routes.guildMemberRole(holder.guildId, holder.userId, holder.roleId);
  return (
    (await requestAbout(poster, memberOf(holder), request, { method, fullRoute, reason: ROLE_REASONS.champion })) !==
    null
  );
}

/** Discord answers a gift alike whether or not the member had the role, so the bot looks first. */
async function give(poster: Poster, queue: Queue, holder: Holder): Promise<void> {
  const { play, sender } = poster;
  const member = await fetchMember(poster, queue, memberOf(holder));
  if (!member) return;
  if (member.roles.includes(holder.roleId)) return saveHolder(play, holder, true);
  const gift = { ...holder, isGift: true };
  let mayHaveLanded = false;
  await sender
    .send(queue, async (request) => {
      saveHolder(play, gift, false);
      const isGiven = await changeRole(poster, request, RequestMethod.Put, gift).catch(async (failure: SendFailure) => {
        mayHaveLanded ||= failure.kind === 'unsure';
        if (!mayHaveLanded) await releaseHolder(play, gift);
        throw failure;
      });
      if (isGiven) saveHolder(play, gift, true);
      else await releaseHolder(play, gift);
    })
    .catch(unlessRoleIsGone);
}

async function take(poster: Poster, queue: Queue, holder: Holder): Promise<void> {
  unsettleHolder(poster.play, holder);
  await poster.sender
    .send(queue, (request) => changeRole(poster, request, RequestMethod.Delete, holder))
    .catch(unlessRoleIsGone);
  await releaseHolder(poster.play, holder);
}

/** False if it stopped at a champion who has left, as others may then have earned the role. */
async function makeRoleChanges(poster: Poster, queue: Queue, guild: Guild): Promise<boolean> {
  const { play } = poster;
  await settleBonuses(play, guild.id);
  for (const { change, ...holder } of roleChanges(play, guild.id)) {
    const role = guild.roles.cache.get(holder.roleId);
    if (!role || change === 'release') await releaseHolder(play, holder);
    else if (change === 'take' && !obstacleToTaking(role)) await take(poster, queue, holder);
    else if (change === 'give' && !obstacleToGiving(role)) await give(poster, queue, holder);
    if (change === 'give' && hasLeft(play, memberOf(holder))) return false;
  }
  return true;
}

/** Any more wait for the next minute. */
const MOST_PASSED_OVER = 10;

/** Moves a server's champion role to those who have earned it. Rejects only for a fault of our own. */
async function moveRole(poster: Poster, queue: Queue, guildId: string): Promise<void> {
  const { client, play } = poster;
  const guild = client.guilds.cache.get(guildId);
  try {
    if (!guild?.available || refusalIn(poster, 'role', guildId)) return;
    await makeOrderedRole(poster, queue, guild, 'champion');
    for (let passed = 0; passed < MOST_PASSED_OVER; passed++) if (await makeRoleChanges(poster, queue, guild)) break;
    forgetRefusal(poster, 'role', guildId);
  } catch (error) {
    noteFailure(poster, 'role', guildId, error);
  } finally {
    // A stop is no try, and the next start must still know of them.
    if (poster.sender.isOpen) await takeForgottenOffDisk(play, guildId);
  }
}

function moveRoleOnce(poster: Poster, queue: Queue, guildId: string): Promise<void> {
  return runOnce(poster, `role ${guildId}`, () => moveRole(poster, queue, guildId));
}

export function moveRoles(poster: Poster): Promise<void> {
  return forServers(poster, guildsWithChampions(poster.play), (guildId) => moveRoleOnce(poster, 'extras', guildId));
}

/** For someone who is waiting, so it goes ahead of the rest. It never rejects. */
export async function moveRoleNow(poster: Poster, guildId: string): Promise<void> {
  try {
    // Work that is under way may have read the standings before they changed.
    await poster.running.get(`role ${guildId}`);
    forgetRefusal(poster, 'role', guildId);
    await moveRoleOnce(poster, 'urgent', guildId);
  } catch (error) {
    poster.report(error);
  }
}
