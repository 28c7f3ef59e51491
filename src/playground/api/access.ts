import { RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import { mishap, mistake, unknownMessage } from '../errors.ts';
import { demand } from '../limits/check.ts';
import type { MessageBody } from '../limits/message.ts';
import type { Message, Uploads } from '../model/message.ts';
import { may, sees } from '../model/permissions.ts';
import type { Channel, Server } from '../model/places.ts';
import type { User } from '../model/state.ts';
import type { World } from '../model/world.ts';
import type { ApiRequest } from './route.ts';

export const missingAccess = () => mishap(403, Code.MissingAccess, 'Missing Access');
export const threadArchived = () => mishap(400, Code.InvalidActionOnArchivedThread, 'Thread is archived');
export const missingPermissions = () => mishap(403, Code.MissingPermissions, 'Missing Permissions');

export function serverOf(world: World, id: string): Server {
  const server = world.servers.get(id);
  if (!server?.hasBot) throw mishap(404, Code.UnknownGuild, 'Unknown Guild');
  return server;
}

export function userOf(world: World, id: string): User {
  const user = world.users.get(id);
  if (!user) throw mishap(404, Code.UnknownUser, 'Unknown User');
  return user;
}

/** What every route checks of the channel and the message that it names. */
export function channelAccess(world: World) {
  const { bot } = world;

  function channelOf({ params }: ApiRequest): Channel {
    const channel = world.channels.get(params.channel);
    if (!channel) throw mishap(404, Code.UnknownChannel, 'Unknown Channel');
    if (channel.server?.available === false) throw mishap(503, 0, 'Service Unavailable');
    if (!sees(bot, channel)) throw missingAccess();
    return channel;
  }

  function messageIn(channel: Channel, { params }: ApiRequest): Message {
    const message = channel.message(params.message);
    if (message?.ephemeral) throw mistake(404, Code.UnknownMessage, 'Unknown Message: it is ephemeral');
    if (!message) throw unknownMessage();
    return message;
  }

  function checkMayInclude(channel: Channel, body: MessageBody, uploads: Uploads): void {
    if (uploads.size > 0 && !may(bot, channel, 'AttachFiles')) throw missingPermissions();
    if (body.embeds?.length && !may(bot, channel, 'EmbedLinks')) throw missingPermissions();
    const reference = body.message_reference;
    if (!reference) return;
    if (!may(bot, channel, 'ReadMessageHistory')) {
      throw mishap(403, Code.CannotReplyWithoutPermissionToReadMessageHistory, 'Cannot reply without history');
    }
    demand(
      reference.fail_if_not_exists === false || channel.message(reference.message_id),
      'Unknown message_reference',
    );
  }

  return { channelOf, messageIn, checkMayInclude };
}
