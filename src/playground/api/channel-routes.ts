import { ChannelType, RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import { z } from 'zod';
import { mishap, mistake } from '../errors.ts';
import { demand, parse, snowflake } from '../limits/check.ts';
import { EDIT_FLAGS, POST_FLAGS, parseMessage } from '../limits/message.ts';
import { blankMessage, type Message, revise, type Uploads } from '../model/message.ts';
import { channelPayload, messagePayload } from '../model/payloads.ts';
import { may, maySend } from '../model/permissions.ts';
import { timeOf } from '../model/state.ts';
import type { World } from '../model/world.ts';
import { channelAccess, missingAccess, missingPermissions, threadArchived } from './access.ts';
import { type ApiRequest, type Route, route } from './route.ts';

/** Discord says only "a few minutes". */
const NONCE_WINDOW_MS = 3 * 60_000;

const historyQuery = z.strictObject({
  limit: z.coerce.number().int().min(1).max(100).default(50),
  before: snowflake.transform(BigInt).optional(),
  after: snowflake.transform(BigInt).optional(),
});

export function channelRoutes(world: World): Route[] {
  const { bot } = world;
  const { channelOf, messageIn, checkMayInclude } = channelAccess(world);
  /** Nonces belong to the author, not the channel. Oldest first. */
  const byNonce = new Map<string, Message>();

  function sentWith(nonce: string): Message | undefined {
    for (const [key, message] of byNonce) {
      if (world.now() - timeOf(message.id) <= NONCE_WINDOW_MS) break;
      byNonce.delete(key);
    }
    return byNonce.get(nonce);
  }

  function post(request: ApiRequest, uploads: Uploads) {
    const channel = channelOf(request);
    if (channel.type === ChannelType.GuildCategory || channel.type === ChannelType.GuildForum) {
      throw mistake(400, Code.CannotSendMessagesInNonTextChannel, 'Cannot send messages in a non-text channel');
    }
    if (!maySend(bot, channel)) throw missingPermissions();
    if (channel.recipients.some(({ refusesDms }) => refusesDms))
      throw mishap(403, Code.CannotSendMessagesToThisUser, 'Cannot send messages to this user');
    if (channel.threadState === 'locked') throw mishap(403, Code.ThreadLocked, 'Thread is locked');
    const body = parseMessage(request.body, POST_FLAGS);
    checkMayInclude(channel, body, uploads);

    const nonce = body.nonce ?? undefined;
    const first = nonce === undefined ? undefined : sentWith(String(nonce));
    if (first && body.enforce_nonce) return { ...messagePayload(world, first), nonce };
    const message = channel.save(revise(world, channel, { ...blankMessage(world, channel, 0), nonce }, body, uploads));
    if (nonce !== undefined && !first) byNonce.set(String(nonce), message);
    if (channel.threadState === 'archived') channel.setThreadState('open');
    return { ...messagePayload(world, message), nonce };
  }

  function edit(request: ApiRequest, uploads: Uploads) {
    const channel = channelOf(request);
    const old = messageIn(channel, request);
    if (channel.threadState !== 'open') throw threadArchived();
    const body = parseMessage(request.body, EDIT_FLAGS | old.flags);
    checkMayInclude(channel, body, uploads);
    return messagePayload(world, channel.save(revise(world, channel, old, body, uploads)));
  }

  function history(request: ApiRequest) {
    const channel = channelOf(request);
    const { limit, before, after } = parse(historyQuery, Object.fromEntries(request.query));
    demand(before === undefined || after === undefined, 'before and after exclude each other');
    if (!may(bot, channel, 'ReadMessageHistory')) return [];
    const all = channel.messages();
    const page =
      after === undefined
        ? all.filter(({ id }) => before === undefined || BigInt(id) < before).slice(-limit)
        : all.filter(({ id }) => BigInt(id) > after).slice(0, limit);
    return page.reverse().map((message) => messagePayload(world, message));
  }

  return [
    route('channel', 'GET /channels/:channel', (request) => channelPayload(channelOf(request))),
    route('history', 'GET /channels/:channel/messages', history),
    route('post', 'POST /channels/:channel/messages', post),
    route('edit-message', 'PATCH /channels/:channel/messages/:message', edit),
    route('get-message', 'GET /channels/:channel/messages/:message', (request) => {
      const channel = channelOf(request);
      if (!may(bot, channel, 'ReadMessageHistory')) throw missingAccess();
      return messagePayload(world, messageIn(channel, request));
    }),
    route('delete-message', 'DELETE /channels/:channel/messages/:message', (request) => {
      const channel = channelOf(request);
      channel.deleteMessage(messageIn(channel, request).id);
    }),
  ];
}
