import { extname } from 'node:path';
import { ComponentType, type InteractionType, MessageFlags } from 'discord-api-types/v10';
import { demand } from '../limits/check.ts';
import { type Button, type Component, flatten, isButton, isSelect, type Select } from '../limits/components.ts';
import { type AllowedMentions, checkContents, type Embed, embedTexts, type MessageBody } from '../limits/message.ts';
import { isBlocked, messageBlocked } from './auto-mod.ts';
import { may, sees } from './permissions.ts';
import type { ChannelState, User, WorldState } from './state.ts';

export interface Attachment {
  readonly id: string;
  readonly name: string;
  /** The alt text. */
  readonly description?: string;
  readonly contentType: string;
  readonly size: number;
  readonly url: string;
  /** Empty for the bot's uploads to a lean stand-in. */
  readonly data: Buffer;
}

export interface Upload {
  readonly name: string;
  readonly size: number;
  readonly data: Buffer;
}

/** Keyed by the `n` of `files[n]`. */
export type Uploads = ReadonlyMap<string, Upload>;

/** The interaction that a message answers. */
export interface Origin {
  readonly id: string;
  readonly type: InteractionType;
  readonly user: User;
  /** Such as `shop order`, where the interaction was a command. */
  readonly command?: string;
  /** Whom a user command was used on. */
  readonly target?: User;
  /** `authorizing_integration_owners`. */
  readonly owners: Readonly<Record<string, string>>;
}

/** One version of a message. An edit makes a new one with the same id. */
export interface Message {
  readonly id: string;
  readonly channelId: string;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Component[];
  readonly attachments: readonly Attachment[];
  readonly flags: number;
  readonly origin?: Origin;
  readonly nonce?: string | number;
  readonly editedAt?: number;
  /** Ids of the users and roles that any version really mentioned, and `everyone`. */
  readonly pinged: readonly string[];
  /** Those of `pinged` who were told: by a public message as it was created, and if a user, one who sees the channel. */
  readonly notified: readonly string[];
  readonly ephemeral: boolean;
  /** A deferred reply that has not been filled in yet. */
  readonly loading: boolean;
  /** All that can be read: the content, embeds and text displays. */
  readonly text: string;
  readonly buttons: readonly Button[];
  readonly selects: readonly Select[];
  /** The labels of each row; a select shows as its placeholder. */
  readonly rows: readonly (readonly string[])[];
}

const CONTENT_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.txt': 'text/plain; charset=utf-8',
  '.csv': 'text/csv; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
};

export function toAttachment(world: WorldState, upload: Upload, description?: string): Attachment {
  const id = world.timedId();
  const contentType = CONTENT_TYPES[extname(upload.name).toLowerCase()] ?? 'application/octet-stream';
  const url = `http://${world.host}/attachments/${id}/${encodeURIComponent(upload.name)}`;
  return { ...upload, id, description, contentType, url };
}

/** What a message is before its first body, and what a deferred reply shows. */
export function blankMessage(world: WorldState, channel: ChannelState, flags: number, origin?: Origin): Message {
  return {
    id: world.timedId(),
    channelId: channel.id,
    content: '',
    embeds: [],
    components: [],
    attachments: [],
    flags,
    origin,
    pinged: [],
    notified: [],
    ephemeral: (flags & MessageFlags.Ephemeral) !== 0,
    loading: (flags & MessageFlags.Loading) !== 0,
    text: '',
    buttons: [],
    selects: [],
    rows: [],
  };
}

/** Lays a body over a message: a field left out is kept, and `null` clears it. Refuses a result that breaks a limit. */
export function revise(
  world: WorldState,
  channel: ChannelState,
  old: Message,
  body: MessageBody,
  uploads: Uploads,
): Message {
  const contents = {
    content: body.content === undefined ? old.content : (body.content ?? '').trim(),
    embeds: body.embeds === undefined ? old.embeds : (body.embeds ?? []),
    components: body.components === undefined ? old.components : (body.components ?? []),
    attachments: attachmentsAfter(world, old, body, uploads),
    flags: (old.flags & ~MessageFlags.Loading) | (body.flags ?? 0),
  };
  checkContents(contents);
  const parts = flatten(contents.components);
  const displays = parts.flatMap((part) => (part.type === ComponentType.TextDisplay ? [part.content] : []));
  const mentionable = [contents.content, ...displays].join('\n');
  const pinged = resolveMentions(world, channel, mentionable, body.allowed_mentions, old.origin !== undefined);
  const isEdit = channel.message(old.id) !== undefined;
  const isReached = (id: string) => {
    const user = world.users.get(id);
    return !old.ephemeral && (!user || sees(user, channel));
  };
  return moderated(channel, {
    ...old,
    ...contents,
    editedAt: isEdit && !old.loading ? world.now() : undefined,
    pinged: [...new Set([...old.pinged, ...pinged])],
    notified: isEdit ? old.notified : [...new Set(pinged)].filter(isReached),
    loading: false,
    text: asRead([mentionable, ...contents.embeds.flatMap(embedTexts)].join('\n').trim()),
    buttons: parts.filter(isButton),
    selects: parts.filter(isSelect),
    rows: parts.flatMap((part) => (part.type === ComponentType.ActionRow ? [part.components.map(labelOf)] : [])),
  });
}

/** The message as AutoMod lets it through. It reads all that others can, alt texts too. */
function moderated(channel: ChannelState, message: Message): Message {
  const text = [message.text, ...message.attachments.map(({ description }) => description)].join('\n');
  if (message.ephemeral || !isBlocked(channel, text)) return message;
  const isNewAnswer = message.origin && !channel.message(message.id);
  if (!isNewAnswer || !channel.server?.autoMod.hidesAnswers) throw messageBlocked();
  return { ...message, ephemeral: true, notified: [], flags: message.flags | MessageFlags.Ephemeral };
}

/** Without the invisible mark that keeps a symbol from being drawn as an emoji. */
export function asRead(text: string): string {
  return text.replaceAll('\ufe0e', '');
}

export function labelOf(part: Button | Select): string {
  return asRead((isButton(part) ? (part.label ?? part.emoji?.name) : part.placeholder) ?? '');
}

function attachmentsAfter(
  world: WorldState,
  old: Message,
  { attachments }: MessageBody,
  uploads: Uploads,
): Attachment[] {
  if (attachments === undefined) {
    return [...old.attachments, ...[...uploads.values()].map((upload) => toAttachment(world, upload))];
  }
  return (attachments ?? []).map(({ id, filename, description }) => {
    const upload = uploads.get(id);
    if (upload) return toAttachment(world, { ...upload, name: filename ?? upload.name }, description ?? undefined);
    const kept = old.attachments.find((file) => file.id === id);
    demand(kept, `attachment ${id} is neither uploaded nor on the message`);
    return kept;
  });
}

/** The ids of the users and roles that this text pings, and `everyone`. */
function resolveMentions(
  world: WorldState,
  channel: ChannelState,
  text: string,
  allowedMentions: AllowedMentions | null | undefined,
  isReply: boolean,
): string[] {
  if (!text.includes('@')) return [];
  const allowed: AllowedMentions = allowedMentions ?? { parse: isReply ? ['users'] : ['users', 'roles', 'everyone'] };
  const mayPingAll = may(world.bot, channel, 'MentionEveryone');
  const written = (kind: 'users' | 'roles', pattern: RegExp) =>
    [...text.matchAll(pattern)]
      .map(([, id]) => id)
      .filter((id) => allowed.parse?.includes(kind) || allowed[kind]?.includes(id));

  const users = written('users', /<@!?(\d+)>/g).filter((id) => world.users.has(id));
  const roles = written('roles', /<@&(\d+)>/g).filter((id) =>
    channel.server?.roles.some((role) => role.id === id && (role.mentionable || mayPingAll)),
  );
  const everyone = mayPingAll && allowed.parse?.includes('everyone') && /@(everyone|here)/.test(text);
  return [...users, ...roles, ...(everyone ? ['everyone'] : [])];
}
