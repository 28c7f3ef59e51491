import type { AllowedMentions } from '../limits/message.ts';
import type { Channel } from './channel.ts';
import { may } from './permissions.ts';
import type { World } from './world.ts';

/** The ids of the users and roles that this text pings, and `everyone`. */
export function resolveMentions(
  world: World,
  channel: Channel,
  text: string,
  allowedMentions: AllowedMentions | null | undefined,
  isReply: boolean,
): string[] {
  if (!text.includes('@')) return [];
  const allowed: AllowedMentions = allowedMentions ?? { parse: isReply ? ['users'] : ['users', 'roles', 'everyone'] };
  const mayPingAll = may(world.bot, channel, 'MentionEveryone');
  const written = (kind: 'users' | 'roles', pattern: RegExp) =>
    [...text.matchAll(pattern)]
      .map(([, id]) => id)
      .filter((id) => allowed.parse?.includes(kind) || allowed[kind]?.includes(id));

  const users = written('users', /<@!?(\d+)>/g).filter((id) => world.users.has(id));
  const roles = written('roles', /<@&(\d+)>/g).filter((id) =>
    channel.server?.roles.some((role) => role.id === id && (role.mentionable || mayPingAll)),
  );
  const everyone = mayPingAll && allowed.parse?.includes('everyone') && /@(everyone|here)/.test(text);
  return [...users, ...roles, ...(everyone ? ['everyone'] : [])];
}
