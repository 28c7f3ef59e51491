import { createHash } from 'node:crypto';
import {
  type APIMessage,
  RESTJSONErrorCodes as Code,
  type Guild,
  type GuildMember,
  messageLink,
  PermissionFlagsBits,
  RequestMethod,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import { findDayThread, markThreadOpened } from '../../../play/daily/index.ts';
import type { GameView } from '../../../play/game/index.ts';
import { serverWords } from '../../../play/player/index.ts';
import { type PostPlace, savePlayerPost } from '../../../play/posts/index.ts';
import { isApiError } from '../../connection/api-error.ts';
import { messagePayload } from '../../interactions/payload.ts';
import type { View } from '../../interactions/view.ts';
import type { Posting } from '../../posts/context.ts';
import { noteFailure, refusalOf } from '../../posts/refusals.ts';
import { type Lane, SendFailure } from '../../posts/sender.ts';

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

/** Who shares, and from where. The table knows no member. */
export interface Sharer {
  readonly guildId: string | null;
  readonly channelId: string;
  readonly member?: GuildMember | null;
}

/** `here` leaves the share to the channel where it was made, and an `unsure` one may have gone out. */
export type ThreadShare = { readonly link: string } | 'here' | 'unsure';

/** The thread for a daily's shares, if the bot may write there. It does not write for a member who may not. */
function threadFor(
  { client, play }: Posting,
  guildId: string,
  game: GameView,
  member?: GuildMember | null,
): string | null {
  const guild = client.guilds.cache.get(guildId);
  const thread = game.daily && findDayThread(play.db, { guildId, day: game.daily.day });
  if (!guild || !thread || !threadAccess(guild, thread.parentId).mayWrite) return null;
  const needed = [PermissionFlagsBits.ViewChannel, PermissionFlagsBits.SendMessagesInThreads];
  return !member || member.permissionsIn(thread.parentId).has(needed) ? thread.threadId : null;
}

/** The nonce stands for the result, so sharing it again after a lost answer posts no second line. */
export async function shareInThread(
  posting: Posting,
  sharer: Sharer,
  game: GameView,
  view: View,
): Promise<ThreadShare> {
  const { play, outbox, ids } = posting;
  const { guildId } = sharer;
  const channelId = guildId && threadFor(posting, guildId, game, sharer.member);
  if (!channelId || channelId === sharer.channelId) return 'here';
  const nonce = createHash('sha256')
    .update(JSON.stringify([channelId, game.id, game.best]))
    .digest('hex')
    .slice(0, 24);
  const body = { ...messagePayload(ids, view).body, nonce, enforce_nonce: true };
  const post = { method: RequestMethod.Post, fullRoute: Routes.channelMessages(channelId), body };
  try {
    const { id: messageId } = (await outbox.send('set-up', (request) => request(post))) as APIMessage;
    savePlayerPost(play.db, game.playerId, { guildId, channelId, messageId });
    return { link: messageLink(channelId, messageId, guildId) };
  } catch (error) {
    if (!(error instanceof SendFailure)) throw error;
    // A thread that refuses it is locked or gone.
    return error.kind === 'refused' ? 'here' : 'unsure';
  }
}
