import { type Guild, PermissionFlagsBits } from 'discord.js';
import type { ChannelSettings } from '../../store/channels.ts';
import { POSTING_PERMISSIONS } from '../invite.ts';
import { listed } from '../views/words.ts';

const WANTED = { ...POSTING_PERMISSIONS, 'Read Message History': PermissionFlagsBits.ReadMessageHistory };

type PermissionName = keyof typeof WANTED;

/** What the bot may do in a channel. It comes from the gateway's cache, so asking costs no request. */
export interface Access {
  /** Why nothing can be posted, and what to do about it. */
  readonly obstacle: string | null;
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

  function obstacle(): string | null {
    if (!channel) return 'The channel has been deleted. Choose another with /freecell-admin daily.';
    if (needed.length === 0) return null;
    return `I am missing ${listed(needed)} in the channel. Allow that, and posting starts again by itself.`;
  }

  function role(): Access['role'] {
    if (roleId === null) return 'none';
    const chosen = guild.roles.cache.get(roleId);
    if (!chosen) return 'deleted';
    return !chosen.mentionable && lacks(PermissionFlagsBits.MentionEveryone) ? 'silent' : 'pinged';
  }

  return { obstacle: obstacle(), missing, role: role() };
}
