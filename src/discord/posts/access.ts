import { type Guild, PermissionFlagsBits } from 'discord.js';
import type { ChannelSettings } from '../../play/daily/index.ts';
import { serverWords } from '../../play/player/index.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Words } from '../../words/words.ts';
import { POSTING_PERMISSIONS } from '../connection/client.ts';
import type { Poster } from './poster.ts';

const WANTED = { ...POSTING_PERMISSIONS, 'Read Message History': PermissionFlagsBits.ReadMessageHistory };

type PermissionName = keyof typeof WANTED;

const PERMISSION_NAMES: Record<PermissionName, Phrase> = {
  'View Channel': phrase('permission.viewChannel'),
  'Send Messages': phrase('permission.sendMessages'),
  'Attach Files': phrase('permission.attachFiles'),
  'Read Message History': phrase('permission.readMessageHistory'),
};

/** What the bot may do in a channel. It comes from the gateway's cache, so asking costs no request. */
export interface Access {
  /** Why nothing can be posted, and what to do about it. */
  readonly obstacle: Phrase | null;
  readonly missing: readonly PermissionName[];
  readonly role: 'none' | 'pinged' | 'silent' | 'deleted';
}

export function accessIn(guild: Guild, { channelId, roleId }: Pick<ChannelSettings, 'channelId' | 'roleId'>): Access {
  const channel = guild.channels.cache.get(channelId);
  const { me } = guild.members;
  // Where the cache cannot tell, Discord's answer will.
  const lacks = (permission: bigint) => Boolean(channel && me && !channel.permissionsFor(me).has(permission));
  const missing = (Object.keys(WANTED) as PermissionName[]).filter((name) => lacks(WANTED[name]));
  const needed = missing.filter((name) => name in POSTING_PERMISSIONS);

  function obstacle(): Phrase | null {
    if (!channel) return phrase('posting.channelDeleted');
    if (needed.length === 0) return null;
    return phrase('posting.missingPermissions', { permissions: needed.map((name) => PERMISSION_NAMES[name]) });
  }

  function role(): Access['role'] {
    if (roleId === null) return 'none';
    const chosen = guild.roles.cache.get(roleId);
    if (!chosen) return 'deleted';
    return !chosen.mentionable && lacks(PermissionFlagsBits.MentionEveryone) ? 'silent' : 'pinged';
  }

  return { obstacle: obstacle(), missing, role: role() };
}

export function wordsIn({ client, play }: Poster, guildId: string): Words {
  return serverWords(play, guildId, client.guilds.cache.get(guildId)?.preferredLocale);
}
