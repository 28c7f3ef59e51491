import { ButtonStyle, Locale, ComponentType as Type } from 'discord-api-types/v10';
import type { Actor } from '../driver/actor.ts';
import type { Viewer } from '../driver/entities.ts';
import { defaultsOf, entitiesFor, mostOf, type Picker } from '../driver/form-data.ts';
import type { Modal } from '../driver/outcome.ts';
import { type Component, isSelect, type Select } from '../limits/components.ts';
import { embedTexts, referencedFiles } from '../limits/message.ts';
import { fieldOf, type Input } from '../limits/modal.ts';
import type { Attachment, Message } from '../model/message.ts';
import { may } from '../model/permissions.ts';
import { timeOf, type User } from '../model/state.ts';
import type { Block, Choice, FormView, InputView, MessageView, Screen, SelectView } from '../page/protocol.ts';
import { activityView } from './rpc.ts';

/** For each player, that player in each of their places. */
export type ActorsByPlayer = readonly (readonly Actor[])[];

const MESSAGES_SHOWN = 50;

export function screenOf(actorsByPlayer: ActorsByPlayer, actor: Actor): Screen {
  const { world } = actor;
  const roles = [...world.servers.values()].flatMap((server) => server.roles);
  const places = actorsByPlayer.flat().filter(({ user }) => user === actor.user);
  return {
    botName: world.bot.name,
    players: actorsByPlayer.map(([{ user, channel }]) => ({
      name: user.name,
      manager: may(user, channel, 'ManageGuild'),
    })),
    places: places.map(({ channel }) => ({ name: channel.name, inServer: channel.server !== undefined })),
    locale: actor.user.locale ?? Locale.EnglishUS,
    locales: Object.values(Locale),
    names: Object.fromEntries(
      [...usersMet(actor), ...world.channels.values(), ...roles].map(({ id, name }) => [id, name]),
    ),
    activity: activityView(actor),
    messages: actor
      .messages()
      .slice(-MESSAGES_SHOWN)
      .map((message) => messageView(actor, message)),
  };
}

/** A mention that pings brings its user along. A silent one does not, so the client may have no name for it. */
function usersMet(actor: Actor): User[] {
  const { world, user, channel } = actor;
  const brought = actor
    .messages()
    .flatMap(({ origin, pinged }) => [origin?.user, ...pinged.map((id) => world.users.get(id))]);
  return [user, world.bot, ...channel.recipients, ...brought].filter((met) => met !== undefined);
}

function messageView(viewer: Viewer, message: Message): MessageView {
  const { id, content, origin, ephemeral, loading } = message;
  const roles = viewer.channel.server?.members.get(viewer.user) ?? [];
  const embedded = referencedFiles(message);
  const blocks: Block[] = [
    ...(content ? [textBlock(content)] : []),
    ...message.attachments.filter(({ name }) => !embedded.includes(name)).map(fileBlock),
    ...message.embeds.map((embed): Block => {
      const pictures = [embed.thumbnail, embed.image].flatMap((image) =>
        image ? [mediaBlock(message, image.url)] : [],
      );
      return { kind: 'box', blocks: [...embedTexts(embed).map(textBlock), ...pictures] };
    }),
    ...message.components.map((part) => componentBlock(viewer, message, part)),
  ];
  return {
    id,
    time: timeOf(id),
    edited: message.editedAt !== undefined,
    ephemeral,
    loading,
    mentionsMe: [viewer.user, ...roles, { id: 'everyone' }].some(({ id }) => message.pinged.includes(id)),
    usedBy: origin?.command
      ? { name: origin.user.name, command: origin.target ? origin.command : `/${origin.command}` }
      : undefined,
    blocks,
  };
}

const textBlock = (markdown: string): Block => ({ kind: 'text', markdown });

function fileBlock({ url, name, size, description, contentType }: Attachment): Block {
  const path = new URL(url).pathname;
  if (contentType.startsWith('image/')) return { kind: 'image', url: path, alt: description ?? name };
  return { kind: 'file', url: path, name, size };
}

/** The page loads nothing from elsewhere, so an outside picture shows as its address. */
function mediaBlock({ attachments }: Message, url: string, description?: string | null): Block {
  const file = attachments.find(({ name }) => url === `attachment://${name}`);
  return file ? fileBlock({ ...file, description: description ?? file.description }) : textBlock(url);
}

function componentBlock(viewer: Viewer, message: Message, part: Component): Block {
  const all = (parts: readonly Component[]) => parts.map((child) => componentBlock(viewer, message, child));
  if (isSelect(part)) return selectView(viewer, part);
  switch (part.type) {
    case Type.Button: {
      const { label, url, custom_id: customId, disabled = false } = part;
      const emoji = part.emoji?.id ? `:${part.emoji.name}:` : (part.emoji?.name ?? undefined);
      return { kind: 'button', style: ButtonStyle[part.style].toLowerCase(), label, emoji, customId, url, disabled };
    }
    case Type.ActionRow:
      return { kind: 'row', blocks: all(part.components) };
    case Type.Section:
      return { kind: 'row', blocks: all([...part.components, part.accessory]) };
    case Type.Container:
      return { kind: 'box', blocks: all(part.components) };
    case Type.TextDisplay:
      return textBlock(part.content);
    case Type.Thumbnail:
      return mediaBlock(message, part.media.url, part.description);
    case Type.MediaGallery:
      return { kind: 'row', blocks: part.items.map((item) => mediaBlock(message, item.media.url, item.description)) };
    case Type.File:
      return mediaBlock(message, part.file.url);
    case Type.Separator:
      return { kind: 'rule' };
  }
}

function choicesOf(viewer: Viewer, picker: Picker): Choice[] {
  const defaults = defaultsOf(picker);
  const options =
    'options' in picker
      ? picker.options.map(({ value, label, description }) => ({ value, label, description }))
      : entitiesFor(viewer, picker).map(({ id, name }) => ({ value: id, label: name }));
  return options.map((option) => ({ ...option, selected: defaults.includes(option.value) }));
}

function selectView(viewer: Viewer, select: Select): SelectView {
  const { custom_id: customId, placeholder, disabled = false } = select;
  const choices = choicesOf(viewer, select);
  return { kind: 'select', customId, placeholder, choices, multiple: mostOf(select) > 1, disabled };
}

function inputView(viewer: Viewer, input: Input): InputView {
  switch (input.type) {
    case Type.TextInput: {
      const { value = '', placeholder = '', min_length: minLength = 0, max_length: maxLength = 4000 } = input;
      return { kind: 'input', multiline: input.style === 2, value, placeholder, minLength, maxLength };
    }
    case Type.Checkbox:
      return { kind: 'checkbox', checked: input.default ?? false };
    case Type.FileUpload:
      return { kind: 'upload', multiple: mostOf(input) > 1 };
    case Type.RadioGroup:
    case Type.CheckboxGroup:
      return { kind: 'group', choices: choicesOf(viewer, input), multiple: input.type === Type.CheckboxGroup };
    default:
      return selectView(viewer, input);
  }
}

export function formView(viewer: Viewer, id: string, modal: Modal): FormView {
  const parts = modal.components.map((part) => {
    const field = fieldOf(part);
    if (!field) return 'content' in part ? part.content : '';
    const { label, description, input } = field;
    const required = input.type !== Type.Checkbox && input.required !== false;
    return { customId: input.custom_id, label, description, required, input: inputView(viewer, input) };
  });
  return { id, title: modal.title, parts };
}
