import { type GuildMember, type InternalRequest, RequestMethod, type Role, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { inMemory, type Play, refusal } from '../../../play/core/index.ts';
import { findDailyChannel, pingsToEnd } from '../../../play/daily/index.ts';
import type { Member } from '../../../play/player/index.ts';
import type { Call } from '../../interactions/call.ts';
import { plain } from '../../interactions/words.ts';
import { forgetRefusal, forServers, noteFailure, type Poster, runOnce } from '../../posts/poster.ts';
import { type Queue, SendFailure } from '../../posts/sender.ts';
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

function roleRequest({ id, guild }: Role, userId: string, isHeld: boolean): InternalRequest {
  return {
    method: isHeld ? RequestMethod.Put : RequestMethod.Delete,
    fullRoute: Routes.guildMemberRole(guild.id, userId, id),
    reason: ROLE_REASONS.ping,
  };
}

async function setRole({ actor, perform, poster }: Call, role: Role, isHeld: boolean): Promise<boolean> {
  const guildId = role.guild.id;
  if (isHeld) await perform({ do: 'pinged', guildId, on: true });
  await poster.sender.request('urgent', roleRequest(role, actor.playerId, isHeld));
  if (!isHeld) await perform({ do: 'pinged', guildId, on: false });
  forgetRefusal(poster, PING_ROLE, guildId);
  return isHeld;
}

function switchRole(call: Call, member: GuildMember, role: Role): Promise<boolean> {
  const { play } = call;
  const changes = recentChanges(play);
  const key = `${role.id} ${member.id}`;
  const last = changes.get(key);
  if (last && play.now() < last.standsUntil) return last.isHeld;
  const isHeld = setRole(call, role, !member.roles.cache.has(role.id));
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

export async function pingMe(call: Call): Promise<unknown> {
  const { play, poster, member, respond, words } = call;
  respond.expectNewMessage();
  if (!member?.guild.available) throw refusal('refusal.serverUnavailable');
  const role = roleOnOffer(play, member);
  const isHeld = await switchRole(call, member, role).catch((error) => {
    if (!(error instanceof SendFailure)) throw error;
    noteFailure(poster, PING_ROLE, member.guild.id, error);
    const reason = plain(words.tell(error.reason));
    throw refusal(error.kind === 'refused' ? 'ping.tellAnAdmin' : 'ping.tryAgain', { reason });
  });
  return respond.reply({ content: words.say(isHeld ? 'ping.given' : 'ping.taken', { role: `<@&${role.id}>` }) });
}

/** After a passing failure or an obstacle it stays owed, for the next minute. */
async function endPing(poster: Poster, queue: Queue, member: Member): Promise<void> {
  const { client, play, sender } = poster;
  const guild = client.guilds.cache.get(member.guildId);
  const role = guild && madePingRole(play, guild);
  if (guild?.available === false || (role && obstacleToPingRole(role))) return;
  if (role) {
    recentChanges(play).delete(`${role.id} ${member.playerId}`);
    try {
      await sender.request(queue, roleRequest(role, member.playerId, false));
    } catch (error) {
      if (!(error instanceof SendFailure)) throw error;
      if (error.kind !== 'refused') return;
    }
  }
  pingsToEnd(play).delete(member);
}

/** Takes the role from those who have been forgotten, or `only` from one of them. Rejects only for a fault of our own. */
export function endPings(poster: Poster, queue: Queue, only?: string): Promise<void> {
  const owed = [...pingsToEnd(poster.play)].filter(({ playerId }) => !only || playerId === only);
  return forServers(poster, owed, (member) =>
    runOnce(poster, `${PING_ROLE} ${member.guildId} ${member.playerId}`, () => endPing(poster, queue, member)),
  );
}
