// A message is reached as the bot where that sees its channel, and else by the token of an interaction.

import { createHash } from 'node:crypto';
import {
  type APIThreadChannel,
  RESTJSONErrorCodes as Code,
  GatewayDispatchEvents as Event,
  type GatewayThreadListSyncDispatchData,
  type InternalRequest,
  Routes,
} from 'discord.js';
import { ANSWER_POST, type ChannelPlace, type Post, resumeEdits, setInChannel } from '../../play/posts/index.ts';
import { isApiError } from '../connection/rest.ts';
import { botLacks } from './access.ts';
import { forgetRefusal, type Poster, REFUSAL_REST_MS, refusalIn, type Token } from './poster.ts';
import type { SendFailure } from './sender.ts';

/** Discord gives a token 15 minutes. The last is left for a request to wait its turn. */
const TOKEN_LIFE_MS = 14 * 60_000;

export type Route = Pick<InternalRequest, 'fullRoute' | 'auth'>;

/** `key` is a message's id, or a `playerKey`. */
export function tokenFor({ tokens, play }: Poster, key: string): Token | null {
  const token = tokens.get(key);
  return token && play.now() - token.issuedAt < TOKEN_LIFE_MS ? token : null;
}

/** For a player's last interaction in a channel. It holds no id that forgetting them would have to find. */
export function playerKey(channelId: string, playerId: string): string {
  return createHash('sha256').update(`${channelId}/${playerId}`).digest('base64');
}

/** Outside servers a post is filed under its conversation, and the bot's own DMs are always open to it. */
export function reachesChannel(poster: Poster, { venueId, channelId, inChannel }: ChannelPlace): boolean {
  if (venueId === channelId) return inChannel;
  const guild = poster.client.guilds.cache.get(venueId);
  if (!guild?.available || refusalIn(poster, 'channel', channelId)) return false;
  // The cache lacks an archived thread just as it does a private one.
  return guild.channels.cache.has(channelId) ? !botLacks(guild, channelId, 'ViewChannel') : inChannel;
}

/** The bot can neither post nor edit in a thread that a moderator has locked, unless it manages threads. */
export function isLockedOut({ client }: Poster, { channelId }: ChannelPlace): boolean {
  const channel = client.channels.cache.get(channelId);
  return Boolean(channel?.isThread() && channel.locked && botLacks(channel.guild, channelId, 'ManageThreads'));
}

export function routeTo(poster: Poster, post: Post): Route | null {
  // A lock does not always keep a message from being deleted.
  if (reachesChannel(poster, post) && (post.kind === ANSWER_POST || !isLockedOut(poster, post)))
    return { fullRoute: Routes.channelMessage(post.channelId, post.messageId) };
  const token = tokenFor(poster, post.messageId);
  return token && { fullRoute: token.route, auth: false };
}

export function canEdit(poster: Poster, post: Post): boolean {
  return routeTo(poster, post) !== null;
}

/** Whether a request as the bot has failed in a way that holds for its whole channel, which is then left to tokens. */
export function noteShutOut(poster: Poster, place: ChannelPlace, failure: SendFailure): boolean {
  const { client, play, refusals } = poster;
  const { channelId } = place;
  if (!isApiError(failure.cause, Code.MissingAccess, Code.ThreadLocked) || place.venueId === channelId) return false;
  refusals.set(`channel ${channelId}`, { reason: failure.reason, until: play.now() + REFUSAL_REST_MS });
  if (!client.channels.cache.has(channelId)) setInChannel(play, channelId, false);
  return true;
}

/**
 * Takes up a channel's or thread's edits when it is opened, unlocked or shown to the bot. discord.js has no event for a
 * change to a thread that it did not know. Returns the way to stop.
 */
export function watchChannels(poster: Poster): () => void {
  const { client, play } = poster;
  function listener(data: APIThreadChannel | GatewayThreadListSyncDispatchData): void {
    try {
      for (const { id, thread_metadata: state } of 'threads' in data ? data.threads : [data]) {
        if (state?.archived) continue;
        forgetRefusal(poster, 'channel', id);
        setInChannel(play, id, true);
        resumeEdits(play, { channelId: id });
      }
    } catch (error) {
      poster.report(error);
    }
  }
  const events = [Event.ChannelUpdate, Event.ThreadCreate, Event.ThreadUpdate, Event.ThreadListSync];
  for (const event of events) client.ws.on(event, listener);
  return () => {
    for (const event of events) client.ws.off(event, listener);
  };
}
