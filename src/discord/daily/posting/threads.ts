import { createHash } from 'node:crypto';
import {
  RESTJSONErrorCodes as Code,
  type Guild,
  type GuildMember,
  messageLink,
  PermissionFlagsBits,
  RequestMethod,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import { findDayThread, markThreadOpened, postsWantingThreads, type ThreadWanted } from '../../../play/daily/index.ts';
import type { GameView } from '../../../play/game/index.ts';
import { isApiError } from '../../connection/rest.ts';
import type { View } from '../../interactions/view.ts';
import { wordsIn } from '../../posts/access.ts';
import { postAsBot } from '../../posts/post-into.ts';
import { forServers, noteFailure, type Poster, refusalIn, rememberSubject, runOnce } from '../../posts/poster.ts';
import { type Queue, SendFailure } from '../../posts/sender.ts';
import type { Sharer, ThreadShare } from '../../share/share.ts';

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

export function threadSettings(poster: Poster, guild: Guild, day: string) {
  return {
    name: wordsIn(poster, guild.id).say('post.threadName', { day: { day } }),
    auto_archive_duration: ThreadAutoArchiveDuration.OneDay,
  };
}

/** A message can have only one thread, so asking again after a crash or a lost answer makes no second. */
async function openThread(poster: Poster, queue: Queue, post: ThreadWanted): Promise<void> {
  const { guildId, day, channelId, messageId } = post;
  const guild = poster.client.guilds.cache.get(guildId);
  if (!guild?.available || !threadAccess(guild, channelId).mayOpen || refusalIn(poster, 'thread', guildId)) return;
  const fullRoute = Routes.threads(channelId, messageId);
  try {
    await poster.sender.request(queue, {
      method: RequestMethod.Post,
      fullRoute,
      body: threadSettings(poster, guild, day),
    });
  } catch (error) {
    if (!isApiError((error as Error).cause, Code.ThreadAlreadyCreatedForMessage))
      return noteFailure(poster, 'thread', guildId, error);
  }
  markThreadOpened(poster.play, messageId);
}

/** For a day's posts in one server or, with none given, in all. */
export function openThreads(poster: Poster, queue: Queue, day: string, guildId: string | null): Promise<void> {
  return forServers(poster, postsWantingThreads(poster.play, day, guildId), (post) =>
    runOnce(poster, `thread ${post.messageId}`, () => openThread(poster, queue, post)),
  );
}

/** The thread for a daily's shares, if the bot may write there. It does not write for a member who may not. */
function threadFor(
  { client, play }: Poster,
  guildId: string,
  game: GameView,
  member?: GuildMember | null,
): string | null {
  const guild = client.guilds.cache.get(guildId);
  const thread = game.daily && findDayThread(play, { guildId, day: game.daily.day });
  if (!guild || !thread || !threadAccess(guild, thread.parentId).mayWrite) return null;
  const needed = [PermissionFlagsBits.ViewChannel, PermissionFlagsBits.SendMessagesInThreads];
  return !member || member.permissionsIn(thread.parentId).has(needed) ? thread.threadId : null;
}

/** The nonce stands for the result, so sharing it again after a lost answer posts no second line. */
export async function shareInThread(poster: Poster, sharer: Sharer, game: GameView, view: View): Promise<ThreadShare> {
  const { guildId } = sharer;
  const channelId = guildId && threadFor(poster, guildId, game, sharer.member);
  if (!channelId || channelId === sharer.channelId) return 'here';
  const nonce = createHash('sha256')
    .update(JSON.stringify([channelId, game.id, game.best]))
    .digest('hex')
    .slice(0, 24);
  try {
    const { id: messageId } = await postAsBot(poster, channelId, nonce, view);
    const place = { venueId: guildId, channelId, messageId, inChannel: true };
    if (view.about) rememberSubject(poster, wordsIn(poster, guildId), place, view.about, view.content);
    return { link: messageLink(channelId, messageId, guildId) };
  } catch (error) {
    if (!(error instanceof SendFailure)) throw error;
    // A thread that refuses it is locked or gone, or AutoMod objects.
    return error.kind === 'refused' ? 'here' : 'unsure';
  }
}
