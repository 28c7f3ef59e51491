import type { EventEmitter } from 'node:events';
import { ChannelType, GatewayDispatchEvents as Event, Locale } from 'discord-api-types/v10';
import type { Attachment, Message } from './message.ts';
import {
  channelPayload,
  gatewayChannelPayload,
  guildCreatePayload,
  guildPayload,
  memberPayload,
  rolePayload,
} from './payloads.ts';
import { bitsOf, EVERYONE_PERMISSIONS, may, type Permission, sees } from './permissions.ts';
import type { AutoMod, ChannelState, Role, User, WorldState } from './state.ts';

export interface WorldEvents {
  /** For the bot, on the shard that holds the server. */
  dispatch: [event: Event, data: object, server: Server | undefined];
  /** A thread, or a forum's post, has been opened. */
  thread: [thread: Channel];
  /** What someone sees in this channel has changed. */
  change: [channel: Channel];
}

/** The world, as the places in it use it. */
export interface Registry extends WorldState, EventEmitter<WorldEvents> {
  readonly channels: Map<string, Channel>;
  readonly files: Map<string, Attachment>;
  readonly lean: boolean;
  stableId(): string;
}

export interface ServerOptions {
  readonly id?: string;
  /** False makes a server where only people who installed the app for themselves can use it. */
  readonly withBot?: boolean;
  /** With `withBot: false`: the app was added to the server without the `bot` scope, so only its commands are there. */
  readonly commandsOnly?: boolean;
  readonly locale?: string;
}

export class Server {
  readonly id: string;
  readonly name: string;
  readonly everyone: Role;
  readonly roles: Role[];
  readonly members = new Map<User, readonly Role[]>();
  readonly channels = new Set<Channel>();
  /** The text channel that every server starts with. */
  readonly general: Channel;
  /** Names of commands that the server has opened to all, whatever their default permissions. */
  readonly openCommands = new Set<string>();
  readonly nicks = new Map<User, string>();
  readonly autoMod: AutoMod = { words: [] };
  readonly commandsOnly: boolean;
  available = true;
  #locale: string;
  readonly #world: Registry;

  constructor(
    world: Registry,
    name: string,
    { id = world.stableId(), locale = Locale.EnglishUS, commandsOnly = false }: ServerOptions,
  ) {
    this.commandsOnly = commandsOnly;
    this.#locale = locale;
    this.#world = world;
    this.id = id;
    this.name = name;
    this.everyone = {
      id,
      name: '@everyone',
      mentionable: false,
      permissions: bitsOf(EVERYONE_PERMISSIONS),
      position: 0,
    };
    this.roles = [this.everyone];
    this.general = this.addChannel('general');
  }

  get hasBot(): boolean {
    return this.members.has(this.#world.bot);
  }

  get locale(): string {
    return this.#locale;
  }

  set locale(locale: string) {
    this.#locale = locale;
    this.announce(Event.GuildUpdate, guildPayload(this));
  }

  addChannel(name: string, options: Omit<ChannelOptions, 'server' | 'recipients'> = {}): Channel {
    const channel = new Channel(this.#world, name, { kind: 'text', ...options, server: this });
    this.channels.add(channel);
    if (channel.parent) channel.announceThread(Event.ThreadCreate);
    else this.announce(Event.ChannelCreate, gatewayChannelPayload(channel, this.#world.bot));
    if (channel.parent) this.#world.emit('thread', channel);
    return channel;
  }

  /** As in Discord, a new role is the lowest. */
  addRole(
    name: string,
    options: { mentionable?: boolean; managed?: boolean; permissions?: readonly Permission[] } = {},
  ): Role {
    const { mentionable = true, managed, permissions = [] } = options;
    const role = {
      id: this.#world.stableId(),
      name,
      mentionable,
      managed,
      permissions: bitsOf(permissions),
      position: 1,
    };
    this.roles.push(role);
    this.announce(Event.GuildRoleCreate, { guild_id: this.id, role: rolePayload(role) });
    return role;
  }

  setPermissions(role: Role, permissions: readonly Permission[]): void {
    this.#changeAccess(() => {
      role.permissions = bitsOf(permissions);
    });
    this.announce(Event.GuildRoleUpdate, { guild_id: this.id, role: rolePayload(role) });
  }

  moveToTop(role: Role): void {
    role.position = 1 + Math.max(...this.roles.map(({ position }) => position));
    this.announce(Event.GuildRoleUpdate, { guild_id: this.id, role: rolePayload(role) });
  }

  /** Of two roles at one position, the older is the higher. */
  outranks(user: User, role: Role): boolean {
    const isAbove = ({ id, position }: Role) => (position - role.position || Number(BigInt(role.id) - BigInt(id))) > 0;
    return (this.members.get(user) ?? []).some(isAbove);
  }

  holdersOf(role: Role): User[] {
    return [...this.members].flatMap(([user, roles]) => (roles.includes(role) ? user : []));
  }

  deleteRole(role: Role): void {
    this.roles.splice(this.roles.indexOf(role), 1);
    this.#changeAccess(() => {
      for (const [user, roles] of this.members) {
        this.members.set(
          user,
          roles.filter((held) => held !== role),
        );
      }
    });
    this.announce(Event.GuildRoleDelete, { guild_id: this.id, role_id: role.id });
  }

  /** Makes the user a member if they are not one, and adds the roles. */
  join(user: User, ...roles: Role[]): void {
    this.#changeAccess(() => this.members.set(user, [...(this.members.get(user) ?? []), ...roles]));
    if (user.bot) this.announce(Event.GuildMemberUpdate, { guild_id: this.id, ...memberPayload(this, user) });
  }

  /** They lose their roles and nickname. A bot without the privileged intent is told nothing. */
  leave(user: User): void {
    this.members.delete(user);
    this.nicks.delete(user);
  }

  /** Gives the user a role of their own with these permissions. */
  grant(user: User, ...permissions: Permission[]): Role {
    const role = this.addRole(`${user.name}'s role`, { mentionable: false, permissions });
    this.join(user, role);
    return role;
  }

  addBot(): void {
    this.members.set(this.#world.bot, []);
    this.announce(Event.GuildCreate, guildCreatePayload(this, this.#world.bot));
  }

  removeBot(): void {
    this.announce(Event.GuildDelete, { id: this.id });
    this.members.delete(this.#world.bot);
  }

  /** Starts an outage, or ends it. */
  setAvailable(available: boolean): void {
    this.available = available;
    if (available) this.announce(Event.GuildCreate, guildCreatePayload(this, this.#world.bot));
    else this.announce(Event.GuildDelete, { id: this.id, unavailable: true });
  }

  /** A channel is sent again when it comes into the bot's sight, or goes out of it. */
  #changeAccess(change: () => void): void {
    const { bot } = this.#world;
    const channels = [...this.channels].filter(({ parent }) => !parent);
    const wasSeen = channels.map((channel) => may(bot, channel, 'ViewChannel'));
    change();
    for (const [index, channel] of channels.entries()) {
      if (may(bot, channel, 'ViewChannel') !== wasSeen[index])
        this.announce(Event.ChannelUpdate, gatewayChannelPayload(channel, bot));
    }
  }

  announce(event: Event, data: object): void {
    if (this.hasBot) this.#world.emit('dispatch', event, data, this);
  }
}

const CHANNEL_TYPES = {
  text: ChannelType.GuildText,
  announcement: ChannelType.GuildAnnouncement,
  voice: ChannelType.GuildVoice,
  category: ChannelType.GuildCategory,
  forum: ChannelType.GuildForum,
  thread: ChannelType.PublicThread,
  privateThread: ChannelType.PrivateThread,
  dm: ChannelType.DM,
  group: ChannelType.GroupDM,
};

/** How many replies to one user a lean stand-in keeps in a channel. */
const LEAN_REPLIES = 10;

interface ChannelOptions {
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
  readonly tags: ChannelState['tags'];
  readonly overwrites = new Map<Role | User, { allow: bigint; deny: bigint }>();
  /** The members of a private thread. */
  readonly invited = new Set<User>();
  /** Leaves `recipients` out of interactions, as Discord does not promise them. */
  hidesRecipients = false;
  threadState: ChannelState['threadState'] = 'open';
  readonly #world: Registry;
  readonly #messages = new Map<string, Message>();
  readonly #repliesTo = new Map<User, string[]>();

  constructor(world: Registry, name: string, options: ChannelOptions) {
    const { id = world.stableId(), kind = 'dm', server, recipients = [] } = options;
    this.#world = world;
    this.id = id;
    this.name = name;
    this.type = CHANNEL_TYPES[kind];
    this.server = server;
    this.parent = kind === 'thread' || kind === 'privateThread' ? (options.parent ?? server?.general) : undefined;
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
    this.announceThread(Event.ThreadUpdate);
  }

  invite(user: User): void {
    this.invited.add(user);
    if (user === this.#world.bot) this.announceThread(Event.ThreadCreate);
  }

  /** The bot hears nothing of a thread that it cannot see. */
  announceThread(event: Event): void {
    if (sees(this.#world.bot, this)) this.server?.announce(event, channelPayload(this));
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
