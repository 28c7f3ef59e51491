import type { Guild } from 'discord.js';
import { type ChannelSettings, findRoleOrder } from '../../../play/daily/index.ts';
import type { Call } from '../../interactions/call.ts';
import type { Row } from '../../interactions/view.ts';
import { footnote, lines, plain } from '../../interactions/words.ts';
import { refusalIn } from '../../posts/poster.ts';
import { madePingRole, obstacleToPingRole, PING_ROLE, pingRoleKey, whyNoPingRole } from './role.ts';

/** Whether Ping me is on, and what keeps it from working. */
export function pingLines({ play, poster, words }: Call, guild: Guild, { pingMe, roleId }: ChannelSettings): string {
  if (!pingMe) return footnote(words.say('ping.offer'));
  const role = madePingRole(play, guild);
  const refused = refusalIn(poster, PING_ROLE, guild.id);
  const seen = role ? obstacleToPingRole(role) : !refused && whyNoPingRole(play, guild);
  const reason = seen || (refused && plain(words.tell(refused)));
  const trouble = reason && `⚠️ ${words.say('ping.trouble', { reason })}`;
  if (!role) return lines(trouble);
  return lines(
    `🔔 ${words.say('ping.on', { role: `<@&${role.id}>` })}`,
    trouble,
    roleId !== role.id && guild.roles.cache.has(roleId ?? '') && words.say('ping.inPlaceOf', { role: `<@&${roleId}>` }),
    role.mentionable && footnote(words.say('ping.mentionable')),
  );
}

/** The way to turn it on, or to replace a role that is gone. */
export function allowPingRows({ play, words }: Call, guild: Guild, { pingMe }: ChannelSettings): Row[] {
  if (pingMe && (madePingRole(play, guild) || findRoleOrder(play, pingRoleKey(guild)))) return [];
  return [[{ label: words.say(pingMe ? 'button.makeRole' : 'button.allowPing'), action: { do: 'allowPing' } }]];
}
