import { ChannelFlags, ChannelType, MessageType, OverwriteType, PermissionFlagsBits } from 'discord-api-types/v10';
import { referencedFiles } from '../limits/message.ts';
import type { Attachment, Message } from './message.ts';
import { may, sees } from './permissions.ts';
import { type ChannelState, type Role, type ServerState, timeOf, type User, type WorldState } from './state.ts';

const iso = (time: number) => new Date(time).toISOString();

export function userPayload({ id, name, bot, username, globalName = name }: User) {
  return {
    id,
    username: username ?? (bot ? name : name.toLowerCase()),
    global_name: bot ? null : globalName,
    discriminator: '0',
    avatar: null,
    bot,
  };
}

export function memberPayload(server: ServerState, user: User) {
  const roles = (server.members.get(user) ?? []).map(({ id }) => id);
  const joined_at = iso(timeOf(server.id));
  const nick = server.nicks.get(user) ?? null;
  return { user: userPayload(user), roles, joined_at, nick, deaf: false, mute: false, flags: 0 };
}

export function rolePayload({ id, name, mentionable, permissions, position, managed = false }: Role) {
  return {
    id,
    name,
    mentionable,
    permissions: String(permissions),
    color: 0,
    colors: { primary_color: 0, secondary_color: null, tertiary_color: null },
    hoist: false,
    managed,
    position,
    flags: 0,
  };
}

export function channelPayload(channel: ChannelState) {
  const { id, type, name, server, parent, threadState } = channel;
  if (!server) {
    const recipients = channel.recipients.filter(({ bot }) => !bot).map(userPayload);
    return { id, type, name: type === ChannelType.DM ? undefined : name, recipients, last_message_id: null, flags: 0 };
  }
  const shared = { id, type, name, guild_id: server.id, parent_id: parent?.id ?? null, flags: 0 };
  if (parent) {
    const thread_metadata = {
      archived: threadState !== 'open',
      locked: threadState === 'locked',
      auto_archive_duration: 1440,
      archive_timestamp: iso(timeOf(id)),
    };
    return { ...shared, thread_metadata, owner_id: channel.owner?.id };
  }
  const permission_overwrites = [...channel.overwrites].map(([target, { allow, deny }]) => ({
    id: target.id,
    type: 'permissions' in target ? OverwriteType.Role : OverwriteType.Member,
    allow: String(allow),
    deny: String(deny),
  }));
  const tagging = channel.tags.length > 0 && {
    flags: ChannelFlags.RequireTag,
    available_tags: channel.tags.map((tag) => ({ ...tag, moderated: false, emoji_id: null, emoji_name: null })),
  };
  return { ...shared, position: 0, nsfw: false, permission_overwrites, ...tagging };
}

/** Over the gateway, a channel that the bot may not view comes without its name and its real overwrites. */
export function gatewayChannelPayload(channel: ChannelState, bot: User) {
  const { server, parent } = channel;
  if (!server || parent || may(bot, channel, 'ViewChannel')) return channelPayload(channel);
  const closed = { id: server.id, type: OverwriteType.Role, allow: '0', deny: String(PermissionFlagsBits.ViewChannel) };
  const flags = ChannelFlags.ChannelObfuscated;
  return { ...channelPayload(channel), name: '___hidden___', flags, permission_overwrites: [closed] };
}

export function guildPayload({ id, name, roles, locale }: ServerState) {
  return {
    id,
    name,
    icon: null,
    // Nobody whom a test can play, so that no one escapes the permission checks.
    owner_id: '1',
    preferred_locale: locale,
    roles: roles.map(rolePayload),
    features: [],
    emojis: [],
    stickers: [],
  };
}

/** Without a privileged intent, the only member that comes with a server is the bot. */
export function guildCreatePayload(server: ServerState, bot: User) {
  const channels = [...server.channels];
  const member = memberPayload(server, bot);
  return {
    ...guildPayload(server),
    unavailable: false,
    large: false,
    joined_at: member.joined_at,
    member_count: server.members.size,
    members: [member],
    channels: channels.filter(({ parent }) => !parent).map((channel) => gatewayChannelPayload(channel, bot)),
    threads: channels.filter((one) => one.parent && one.threadState === 'open' && sees(bot, one)).map(channelPayload),
  };
}

export function attachmentPayload({ id, name, description, contentType, size, url }: Attachment) {
  return { id, filename: name, description, content_type: contentType, size, url, proxy_url: url };
}

export function messagePayload(world: WorldState, message: Message) {
  const { id, content, embeds, components, flags, origin, pinged, editedAt } = message;
  const embedded = referencedFiles(message);
  const mentioned = pinged.flatMap((id) => world.users.get(id) ?? []);
  const commandType = origin?.target ? MessageType.ContextMenuCommand : MessageType.ChatInputCommand;
  return {
    id,
    channel_id: message.channelId,
    type: origin?.command ? commandType : MessageType.Default,
    author: userPayload(world.bot),
    content,
    embeds,
    components,
    attachments: message.attachments.filter(({ name }) => !embedded.includes(name)).map(attachmentPayload),
    flags,
    timestamp: iso(timeOf(id)),
    edited_timestamp: editedAt === undefined ? null : iso(editedAt),
    mentions: mentioned.map(userPayload),
    mention_roles: pinged.filter((id) => id !== 'everyone' && !world.users.has(id)),
    mention_everyone: pinged.includes('everyone'),
    tts: false,
    pinned: false,
    ...(origin && {
      application_id: world.bot.id,
      webhook_id: world.bot.id,
      interaction_metadata: {
        id: origin.id,
        type: origin.type,
        user: userPayload(origin.user),
        authorizing_integration_owners: origin.owners,
        target_user: origin.target && userPayload(origin.target),
      },
    }),
  };
}
