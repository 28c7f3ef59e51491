import {
  type APIThreadChannel,
  ChannelFlags,
  ChannelType,
  type ForumChannel,
  type InternalRequest,
  type RESTPostAPIChannelMessageJSONBody,
  RequestMethod,
  Routes,
} from 'discord.js';
import { addDays, HOUR_MS } from '../../../dates/day.ts';
import { type DailyPost, findDailyPost } from '../../../play/daily/index.ts';
import { type Upload, withFiles } from '../../connection/rest.ts';
import { botLacks } from '../../posts/access.ts';
import { idAt, MARGIN_MS } from '../../posts/history.ts';
import type { Poster } from '../../posts/poster.ts';
import type { Queue } from '../../posts/sender.ts';
import { threadSettings } from './threads.ts';

const ARCHIVED_AFTER_MS = 24 * HOUR_MS;

export function forumAt({ client }: Poster, guildId: string, channelId: string): ForumChannel | null {
  const channel = client.guilds.cache.get(guildId)?.channels.cache.get(channelId);
  return channel?.type === ChannelType.GuildForum ? channel : null;
}

/** Where every post needs a tag: one that is named for the game, or else the first that anyone may use. */
function requiredTags({ flags, availableTags }: ForumChannel): string[] | undefined {
  if (!flags.has(ChannelFlags.RequireTag)) return undefined;
  const usable = availableTags.filter(({ moderated }) => !moderated);
  const tag = usable.find(({ name }) => /free ?cell|daily/i.test(name)) ?? usable[0];
  return tag && [tag.id];
}

/** It takes no nonce, so it must never be sent again without a look at the forum. */
export async function forumPost(
  poster: Poster,
  forum: ForumChannel,
  day: string,
  { body: message, files }: { body: RESTPostAPIChannelMessageJSONBody; files: Upload[] },
): Promise<InternalRequest> {
  const thread = { ...threadSettings(poster, forum.guild, day), applied_tags: requiredTags(forum), message };
  return { method: RequestMethod.Post, fullRoute: Routes.threads(forum.id), ...(await withFiles(thread, files)) };
}

/** The id of the post that was intended. The bot starts nothing in a forum but the dailies. */
export async function findInForum(
  poster: Poster,
  queue: Queue,
  forum: ForumChannel,
  { guildId, day, intendedAt }: DailyPost,
): Promise<{ id: string } | 'absent' | 'unknown'> {
  const { client, sender, play } = poster;
  if (botLacks(forum.guild, forum.id, 'ViewChannel')) return 'unknown';
  const seesArchive = !botLacks(forum.guild, forum.id, 'ReadMessageHistory');
  const lists = [
    Routes.guildActiveThreads(forum.guildId),
    ...(seesArchive ? [Routes.channelThreads(forum.id, 'public')] : []),
  ];
  const yesterdays = findDailyPost(play, { guildId, day: addDays(day, -1) })?.messageId;
  for (const fullRoute of lists) {
    const { threads } = await sender.get<{ threads: APIThreadChannel[] }>(queue, fullRoute);
    const found = threads.find(
      ({ id, parent_id, owner_id }) =>
        parent_id === forum.id &&
        owner_id === client.user?.id &&
        id !== yesterdays &&
        BigInt(id) >= idAt(intendedAt - MARGIN_MS),
    );
    if (found) return found;
  }
  return seesArchive || play.now() - intendedAt < ARCHIVED_AFTER_MS ? 'absent' : 'unknown';
}
