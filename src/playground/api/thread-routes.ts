import { ChannelType, RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import { z } from 'zod';
import { mishap, mistake } from '../errors.ts';
import { parse, snowflake, text } from '../limits/check.ts';
import { POST_FLAGS, parseMessage } from '../limits/message.ts';
import { checkTitle } from '../model/auto-mod.ts';
import { blankMessage, revise, type Uploads } from '../model/message.ts';
import { channelPayload, messagePayload } from '../model/payloads.ts';
import { may, sees } from '../model/permissions.ts';
import type { Channel } from '../model/places.ts';
import { timeOf } from '../model/state.ts';
import type { World } from '../model/world.ts';
import { channelAccess, missingAccess, missingPermissions, serverOf } from './access.ts';
import { type ApiRequest, type Route, route } from './route.ts';

const newThread = z.strictObject({
  name: text(1, 100),
  auto_archive_duration: z.literal([60, 1440, 4320, 10_080]).optional(),
});
/** A forum post's message takes no nonce. */
const forumPost = newThread.extend({
  applied_tags: z.array(snowflake).max(5).optional(),
  message: z.looseObject({ nonce: z.never().optional(), enforce_nonce: z.never().optional() }),
});
const threadChange = z.strictObject({ archived: z.boolean() });

const wrongChannel = () =>
  mistake(400, Code.CannotExecuteActionOnThisChannelType, 'Cannot execute action on this channel type');

/** Threads, and the posts of forums. Either has the id of its first message. */
export function threadRoutes(world: World): Route[] {
  const { bot } = world;
  const { channelOf, messageIn, checkMayInclude } = channelAccess(world);

  function addThread(parent: Channel, id: string, name: string): Channel {
    if (!parent.server) throw wrongChannel();
    checkTitle(parent, name);
    return parent.server.addChannel(name, { kind: 'thread', id, parent, owner: bot });
  }

  function startOnMessage(request: ApiRequest) {
    const channel = channelOf(request);
    if (channel.type !== ChannelType.GuildText && channel.type !== ChannelType.GuildAnnouncement) throw wrongChannel();
    if (!may(bot, channel, 'CreatePublicThreads')) throw missingPermissions();
    const { name } = parse(newThread, request.body);
    const { id } = messageIn(channel, request);
    if (world.channels.has(id))
      throw mishap(400, Code.ThreadAlreadyCreatedForMessage, 'A thread has already been created for this message');
    return channelPayload(addThread(channel, id, name));
  }

  function postInForum(request: ApiRequest, uploads: Uploads) {
    const forum = channelOf(request);
    if (forum.type !== ChannelType.GuildForum) throw wrongChannel();
    if (!may(bot, forum, 'SendMessages')) throw missingPermissions();
    const { name, applied_tags = [], message } = parse(forumPost, request.body);
    if (forum.tags.length > 0 && !forum.tags.some(({ id }) => applied_tags.includes(id)))
      throw mishap(400, Code.TagRequiredToCreateAForumPostInThisChannel, 'A tag is required to create a forum post');
    const body = parseMessage(message, POST_FLAGS);
    checkMayInclude(forum, body, uploads);
    const first = revise(world, forum, blankMessage(world, forum, 0), body, uploads);
    const thread = addThread(forum, first.id, name);
    return {
      ...channelPayload(thread),
      message: messagePayload(world, thread.save({ ...first, channelId: thread.id })),
    };
  }

  function change(request: ApiRequest) {
    const thread = channelOf(request);
    if (!thread.parent) throw wrongChannel();
    const { archived } = parse(threadChange, request.body);
    if (thread.threadState === 'locked') throw mishap(403, Code.ThreadLocked, 'Thread is locked');
    if (!may(bot, thread, 'SendMessagesInThreads')) throw missingPermissions();
    thread.setThreadState(archived ? 'archived' : 'open');
    return channelPayload(thread);
  }

  function member(request: ApiRequest) {
    const thread = channelOf(request);
    if (!thread.parent) throw wrongChannel();
    const user = world.users.get(request.params.user);
    if (!user || !thread.invited.has(user) || !thread.server?.members.has(user))
      throw mishap(404, Code.UnknownMember, 'Unknown Member');
    return { id: thread.id, user_id: user.id, join_timestamp: new Date(timeOf(thread.id)).toISOString(), flags: 0 };
  }

  const list = (threads: Channel[]) => ({ threads: threads.map(channelPayload), members: [], has_more: false });

  return [
    route('start-thread', 'POST /channels/:channel/messages/:message/threads', startOnMessage),
    route('forum-post', 'POST /channels/:channel/threads', postInForum),
    route('edit-channel', 'PATCH /channels/:channel', change),
    route('thread-member', 'GET /channels/:channel/thread-members/:user', member),
    route('active-threads', 'GET /guilds/:guild/threads/active', ({ params }) => {
      const server = serverOf(world, params.guild);
      const isActive = (thread: Channel) => thread.parent && thread.threadState === 'open';
      return list([...server.channels].filter((channel) => isActive(channel) && sees(bot, channel)));
    }),
    route('archived-threads', 'GET /channels/:channel/threads/archived/public', (request) => {
      const channel = channelOf(request);
      if (!may(bot, channel, 'ReadMessageHistory')) throw missingAccess();
      return list(channel.threads.filter(({ threadState }) => threadState !== 'open').reverse());
    }),
  ];
}
