import {
  RESTJSONErrorCodes as Code,
  type Guild,
  PermissionFlagsBits,
  RequestMethod,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import { markThreadOpened } from '../../../play/daily/threads.ts';
import { serverWords } from '../../../play/player/language.ts';
import type { PostPlace } from '../../../play/posts/posts.ts';
import { isApiError } from '../../connection/api-error.ts';
import type { Posting } from '../../posts/context.ts';
import type { Lane } from '../../posts/outbox.ts';
import { noteFailure, refusalOf } from '../../posts/refusals.ts';

const { ViewChannel, CreatePublicThreads, SendMessagesInThreads } = PermissionFlagsBits;

/** What the bot may do with the threads of a channel, by the gateway's cache. */
export function threadAccess(guild: Guild, parentId: string): { mayOpen: boolean; mayWrite: boolean } {
  const { me } = guild.members;
  const permissions = me && guild.channels.cache.get(parentId)?.permissionsFor(me);
  return {
    mayOpen: permissions?.has([ViewChannel, CreatePublicThreads]) ?? false,
    mayWrite: permissions?.has([ViewChannel, SendMessagesInThreads]) ?? false,
  };
}

export function threadSettings({ play }: Posting, guild: Guild, day: string) {
  return {
    name: serverWords(play, guild.id, guild.preferredLocale).say('post.threadName', { day: { day } }),
    auto_archive_duration: ThreadAutoArchiveDuration.OneDay,
  };
}

/** A message can have only one thread, so asking again after a crash or a lost answer makes no second. */
export async function openThread(posting: Posting, lane: Lane, day: string, post: PostPlace): Promise<void> {
  const { guildId, channelId, messageId } = post;
  const guild = posting.client.guilds.cache.get(guildId);
  if (!guild?.available || !threadAccess(guild, channelId).mayOpen || refusalOf(posting, 'thread', guildId)) return;
  const fullRoute = Routes.threads(channelId, messageId);
  try {
    await posting.outbox.send(lane, (request) =>
      request({ method: RequestMethod.Post, fullRoute, body: threadSettings(posting, guild, day) }),
    );
  } catch (error) {
    if (!isApiError((error as Error).cause, Code.ThreadAlreadyCreatedForMessage))
      return noteFailure(posting, 'thread', guildId, error);
  }
  markThreadOpened(posting.play.db, messageId);
}

/** An archived thread refuses edits. False if it cannot be opened again, as when a moderator has locked it. */
export function reopenThread({ outbox }: Posting, threadId: string): Promise<boolean> {
  const change = { method: RequestMethod.Patch, fullRoute: Routes.channel(threadId), body: { archived: false } };
  return outbox
    .send('edits', (request) => request(change))
    .then(
      () => true,
      () => false,
    );
}
