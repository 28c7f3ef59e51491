import { RESTJSONErrorCodes as Code, RequestMethod, Routes } from 'discord.js';
import { markDailyPosts, type PostKey, postsWhere } from '../../play/posts/index.ts';
import { isApiError } from '../connection/api-error.ts';
import { accessIn } from './access.ts';
import type { Posting } from './context.ts';
import { edit, noteDeleted } from './edits.ts';
import { SendFailure } from './sender.ts';

/** Finds out whether a day's post has been deleted, which Discord does not tell a bot that reads no messages. */
export async function checkPost(posting: Posting, key: PostKey): Promise<void> {
  const { client, play, outbox } = posting;
  const guild = client.guilds.cache.get(key.guildId);
  const [post] = postsWhere(play.db, 'daily_posts', 'guild_id = @guildId AND day = @day', key);
  if (!post || !guild?.available) return;
  const { channelId, messageId } = post;
  // A forum's post is a channel of its own, which leaves the cache once it is archived.
  if (channelId !== messageId && !guild.channels.cache.has(channelId)) return noteDeleted(posting, post);
  const { missing } = accessIn(guild, { channelId, roleId: null });
  if (missing.includes('View Channel')) return;
  if (missing.includes('Read Message History')) {
    // An edit needs no such permission, and fails in the same way.
    markDailyPosts(play.db, key.guildId, key.day);
    return edit(posting, post);
  }
  try {
    const fullRoute = Routes.channelMessage(channelId, messageId);
    await outbox.send('set-up', (request) => request({ method: RequestMethod.Get, fullRoute }));
  } catch (error) {
    if (!(error instanceof SendFailure)) throw error;
    if (isApiError(error.cause, Code.UnknownMessage, Code.UnknownChannel)) noteDeleted(posting, post);
  }
}
