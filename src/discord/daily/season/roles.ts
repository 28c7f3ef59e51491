import { type APIGuildMember, RESTJSONErrorCodes as Code, RequestMethod, Routes } from 'discord.js';
import { type Holder, saveHolder, unsettleHolder } from '../../../play/daily/season/champion-rows.ts';
import { releaseHolder, roleChanges, takeForgottenOffDisk } from '../../../play/daily/season/champions.ts';
import { isApiError } from '../../connection/api-error.ts';
import type { Posting } from '../../posts/context.ts';
import type { SendFailure } from '../../posts/failure.ts';
import type { Lane } from '../../posts/outbox.ts';
import { noteFailure, refusalOf } from '../../posts/refusals.ts';
import { makeOrderedRole } from './make-role.ts';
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
