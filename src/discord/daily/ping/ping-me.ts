// Discord says with each press whether the member has the role, so nothing about them is stored.

import { type GuildMember, RequestMethod, type Role, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { inMemory, type Play, refusal } from '../../../play/core/index.ts';
import { findDailyChannel } from '../../../play/daily/index.ts';
import type { Call } from '../../interactions/call.ts';
import { plain } from '../../interactions/words.ts';
import { forgetRefusal, noteFailure, type Poster } from '../../posts/poster.ts';
import { SendFailure } from '../../posts/sender.ts';
import { ROLE_REASONS } from '../roles/access.ts';
import { madePingRole, obstacleToPingRole, PING_ROLE, whyNoPingRole } from './role.ts';

/** A press this soon after a change is a second tap, and gets the first one's answer. */
const SECOND_TAP_MS = 3000;

interface Change {
  /** Whether they have the role after it. */
  readonly isHeld: Promise<boolean>;
  standsUntil: number;
}

const recentChanges = inMemory(() => new LRUCache<string, Change>({ max: 1000, ttl: 60_000, ttlAutopurge: true }));

async function setRole(poster: Poster, { id, guild }: GuildMember, role: Role, isHeld: boolean): Promise<boolean> {
  await poster.sender.request('urgent', {
    method: isHeld ? RequestMethod.Put : RequestMethod.Delete,
    fullRoute: Routes.guildMemberRole(guild.id, id, role.id),
    reason: ROLE_REASONS.ping,
  });
  forgetRefusal(poster, PING_ROLE, guild.id);
  return isHeld;
}

function switchRole(poster: Poster, member: GuildMember, role: Role): Promise<boolean> {
  const { play } = poster;
  const changes = recentChanges(play);
  const key = `${role.id} ${member.id}`;
  const last = changes.get(key);
  if (last && play.now() < last.standsUntil) return last.isHeld;
  const isHeld = setRole(poster, member, role, !member.roles.cache.has(role.id));
  const change = { isHeld, standsUntil: Number.POSITIVE_INFINITY };
  changes.set(key, change);
  isHeld.then(
    () => {
      change.standsUntil = play.now() + SECOND_TAP_MS;
    },
    () => changes.delete(key),
  );
  return isHeld;
}

/** An old post's button goes by the settings of now. */
function roleOnOffer(play: Play, { guild }: GuildMember): Role {
  const channel = findDailyChannel(play, guild.id);
  const role = madePingRole(play, guild);
  if (!channel?.pingMe) {
    const own = channel?.roleId;
    throw own && own !== role?.id ? refusal('ping.notMyRole', { role: `<@&${own}>` }) : refusal('ping.turnedOff');
  }
  if (!role) throw refusal('ping.tellAnAdmin', { reason: whyNoPingRole(play, guild) });
  const obstacle = obstacleToPingRole(role);
  if (obstacle) throw refusal('ping.tellAnAdmin', { reason: obstacle });
  return role;
}

export async function pingMe({ play, poster, member, respond, words }: Call): Promise<unknown> {
  respond.expectNewMessage();
  if (!member?.guild.available) throw refusal('refusal.serverUnavailable');
  const role = roleOnOffer(play, member);
  const isHeld = await switchRole(poster, member, role).catch((error) => {
    if (!(error instanceof SendFailure)) throw error;
    noteFailure(poster, PING_ROLE, member.guild.id, error);
    const reason = plain(words.tell(error.reason));
    throw refusal(error.kind === 'refused' ? 'ping.tellAnAdmin' : 'ping.tryAgain', { reason });
  });
  return respond.reply({ content: words.say(isHeld ? 'ping.given' : 'ping.taken', { role: `<@&${role.id}>` }) });
}

/** For someone who has been forgotten. The bot knows their roles only in the server where they asked. */
export async function stopPinging({ play, poster, member }: Call): Promise<void> {
  const role = member && madePingRole(play, member.guild);
  if (!role || !member.roles.cache.has(role.id) || obstacleToPingRole(role)) return;
  recentChanges(play).delete(`${role.id} ${member.id}`);
  await setRole(poster, member, role, false).catch((error) => noteFailure(poster, PING_ROLE, member.guild.id, error));
}
