import { ChannelType, GatewayDispatchEvents as Event } from 'discord-api-types/v10';
import type { Message } from './message.ts';
import { channelPayload, gatewayChannelPayload } from './payloads.ts';
import { bitsOf, type Permission } from './permissions.ts';
import type { Role, Server } from './server.ts';
import type { User, World } from './world.ts';

const CHANNEL_TYPES = {
  text: ChannelType.GuildText,
  announcement: ChannelType.GuildAnnouncement,
  voice: ChannelType.GuildVoice,
  category: ChannelType.GuildCategory,
  forum: ChannelType.GuildForum,
  thread: ChannelType.PublicThread,
  dm: ChannelType.DM,
  group: ChannelType.GroupDM,
};

/** How many replies to one user a lean stand-in keeps in a channel. */
const LEAN_REPLIES = 10;

export interface ChannelOptions {
  readonly id?: string;
  readonly kind?: keyof typeof CHANNEL_TYPES;
  readonly server?: Server;
  readonly recipients?: readonly User[];
  /** For a thread; the server's first channel by default. */
  readonly parent?: Channel;
  /** Who started a thread. */
  readonly owner?: User;
  /** For a forum in which each post must have one of these tags. */
  readonly requiredTags?: readonly string[];
}

export class Channel {
  readonly id: string;
  readonly name: string;
  readonly type: ChannelType;
  readonly server: Server | undefined;
  readonly parent: Channel | undefined;
  readonly recipients: readonly User[];
  readonly owner: User | undefined;
  readonly tags: readonly { readonly id: string; readonly name: string }[];
  readonly overwrites = new Map<Role | User, { allow: bigint; deny: bigint }>();
  threadState: 'open' | 'archived' | 'locked' = 'open';
  readonly #world: World;
  readonly #messages = new Map<string, Message>();
  readonly #repliesTo = new Map<User, string[]>();

  constructor(world: World, name: string, options: ChannelOptions) {
    const { id = world.stableId(), kind = 'dm', server, recipients = [] } = options;
    this.#world = world;
    this.id = id;
    this.name = name;
    this.type = CHANNEL_TYPES[kind];
    this.server = server;
    this.parent = kind === 'thread' ? (options.parent ?? server?.general) : undefined;
    this.recipients = recipients;
    this.owner = options.owner;
    this.tags = (options.requiredTags ?? []).map((tag) => ({ id: world.stableId(), name: tag }));
    world.channels.set(id, this);
  }

  get hasBot(): boolean {
    return this.server?.hasBot ?? this.recipients.includes(this.#world.bot);
  }

  get threads(): Channel[] {
    return [...(this.server?.channels ?? [])].filter(({ parent }) => parent === this);
  }

  /** Oldest first: the public messages, and those that only `viewer` can see. */
  messages(viewer?: User): Message[] {
    return [...this.#messages.values()].filter((message) => !message.ephemeral || message.origin?.user === viewer);
  }

  /** The message as it is now. */
  message(id: string): Message | undefined {
    return this.#messages.get(id);
  }

  save(message: Message): Message {
    if (this.#world.lean && message.origin && !this.#messages.has(message.id)) {
      const replies = [...(this.#repliesTo.get(message.origin.user) ?? []), message.id];
      this.#repliesTo.set(message.origin.user, replies.slice(-LEAN_REPLIES));
      if (replies.length > LEAN_REPLIES) this.deleteMessage(replies[0]);
    }
    this.#forgetFiles(message.id);
    for (const file of message.attachments) this.#world.files.set(file.id, file);
    this.#messages.set(message.id, message);
    this.#world.emit('change', this);
    return message;
  }

  deleteMessage(id: string): void {
    this.#forgetFiles(id);
    this.#messages.delete(id);
    this.#world.emit('change', this);
  }

  /** Replaces what this channel allows and denies to one role or member. */
  overwrite(target: Role | User, { allow = [], deny = [] }: { allow?: Permission[]; deny?: Permission[] }): void {
    this.overwrites.set(target, { allow: bitsOf(allow), deny: bitsOf(deny) });
    this.server?.announce(Event.ChannelUpdate, gatewayChannelPayload(this, this.#world.bot));
  }

  /** With no arguments, gives the bot its permissions back. */
  denyBot(...deny: Permission[]): void {
    this.overwrite(this.#world.bot, { deny });
  }

  setThreadState(state: Channel['threadState']): void {
    this.threadState = state;
    this.server?.announce(Event.ThreadUpdate, channelPayload(this));
  }

  delete(): void {
    this.#world.channels.delete(this.id);
    this.server?.channels.delete(this);
    this.server?.announce(this.parent ? Event.ThreadDelete : Event.ChannelDelete, channelPayload(this));
  }

  #forgetFiles(messageId: string): void {
    for (const file of this.#messages.get(messageId)?.attachments ?? []) this.#world.files.delete(file.id);
  }
}
