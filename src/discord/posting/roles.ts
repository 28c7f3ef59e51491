import { RESTJSONErrorCodes as Code, RequestMethod, Routes } from 'discord.js';
import { type RoleChange, roleChanges } from '../../play/season/champions.ts';
import { dropHolder, saveHolder } from '../../store/champions.ts';
import { isApiError } from '../api-error.ts';
import type { Posting } from './context.ts';
import type { Lane } from './outbox.ts';
import { noteFailure, refusalOf } from './refusals.ts';
import { obstacleToGiving, obstacleToTaking } from './role-access.ts';

/** Either request can be repeated, so after a crash it is enough to know whom it was about. */
async function changeRole({ play: { db }, outbox }: Posting, lane: Lane, holder: RoleChange): Promise<void> {
  const isGift = holder.change === 'give';
  const fullRoute = Routes.guildMemberRole(holder.guildId, holder.userId, holder.roleId);
  saveHolder(db, holder, false);
  await outbox
    .send(lane, (request) =>
      request({ method: isGift ? RequestMethod.Put : RequestMethod.Delete, fullRoute, reason: 'FreeCell champion' }),
    )
    .catch((error) => {
      if (!isApiError(error.cause, Code.UnknownMember, Code.UnknownUser, Code.UnknownRole)) throw error;
    });
  if (isGift) saveHolder(db, holder, true);
  else dropHolder(db, holder);
}

/** Moves a server's champion role to those who have earned it. Rejects only for a fault of our own. */
export async function passRole(posting: Posting, lane: Lane, guildId: string): Promise<void> {
  const { client, play } = posting;
  const guild = client.guilds.cache.get(guildId);
  if (!guild?.available || refusalOf(posting, 'role', guildId)) return;
  try {
    for (const change of roleChanges(play, guildId)) {
      const role = guild.roles.cache.get(change.roleId);
      const obstacleTo = change.change === 'give' ? obstacleToGiving : obstacleToTaking;
      if (!role) dropHolder(play.db, change);
      else if (!obstacleTo(role)) await changeRole(posting, lane, change);
    }
  } catch (error) {
    noteFailure(posting, 'role', guildId, error);
  }
}
