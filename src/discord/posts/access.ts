import { type Guild, type PermissionResolvable, PermissionsBitField } from 'discord.js';
import { serverWords } from '../../play/player/index.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Words } from '../../words/words.ts';
import { POSTING_PERMISSIONS } from '../connection/client.ts';
import type { Poster } from './poster.ts';

type PermissionName = keyof typeof POSTING_PERMISSIONS;

const PERMISSION_NAMES: Record<PermissionName, Phrase> = {
  'View Channel': phrase('permission.viewChannel'),
  'Send Messages': phrase('permission.sendMessages'),
  'Attach Files': phrase('permission.attachFiles'),
};

// All of this comes from the gateway's cache, so asking costs no request.

/** False where the cache cannot tell: Discord's answer will. In a thread, Send Messages stands for its own kind. */
export function botLacks(guild: Guild, channelId: string, permission: PermissionResolvable): boolean {
  const channel = guild.channels.cache.get(channelId);
  const { me } = guild.members;
  const needed = new PermissionsBitField(permission);
  if (channel?.isThread() && needed.has('SendMessages', false))
    needed.remove('SendMessages').add('SendMessagesInThreads');
  return Boolean(me && channel?.permissionsFor(me)?.has(needed) === false);
}

/** Why nothing can be posted in a channel, and what to do about it. */
export function obstacleToPosting(guild: Guild, channelId: string): Phrase | null {
  if (!guild.channels.cache.has(channelId)) return phrase('posting.channelDeleted');
  const permissions = (Object.keys(POSTING_PERMISSIONS) as PermissionName[])
    .filter((name) => botLacks(guild, channelId, POSTING_PERMISSIONS[name]))
    .map((name) => PERMISSION_NAMES[name]);
  return permissions.length > 0 ? phrase('posting.missingPermissions', { permissions }) : null;
}

export function wordsIn({ client, play }: Poster, guildId: string): Words {
  return serverWords(play, guildId, client.guilds.cache.get(guildId)?.preferredLocale);
}
