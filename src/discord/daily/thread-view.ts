import { ChannelType, type Guild } from 'discord.js';
import type { ChannelSettings } from '../../play/daily/index.ts';
import type { Call } from '../interactions/call.ts';
import { lines, plain } from '../interactions/words.ts';
import { refusalIn } from '../posts/poster.ts';
import { threadAccess } from './posting/threads.ts';

/** Where a server's shares go, and what keeps them from it. Empty for one that has no threads. */
export function threadLines({ poster, words }: Call, guild: Guild, { channelId, thread }: ChannelSettings): string {
  const channel = guild.channels.cache.get(channelId);
  const isForum = channel?.type === ChannelType.GuildForum;
  if (!channel || !(isForum || thread)) return '';
  const { mayOpen, mayWrite } = threadAccess(guild, channelId);
  const refused = refusalIn(poster, 'thread', guild.id);
  const warnings = [
    !isForum && !mayOpen && words.say('admin.cannotOpenThread'),
    !mayWrite && words.say('admin.cannotWriteInThread'),
    refused && words.say('admin.threadFailed', { reason: plain(words.tell(refused)) }),
  ];
  return lines(
    words.say(isForum ? 'admin.forumOn' : 'admin.threadOn'),
    ...warnings.map((warning) => warning && `⚠️ ${warning}`),
  );
}
