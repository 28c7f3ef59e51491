import { EventEmitter } from 'node:events';
import { ApplicationCommandType, EntryPointCommandHandlerType } from 'discord-api-types/v10';
import type { CommandDefinition } from '../limits/commands.ts';
import { Grants, Instances } from './activity.ts';
import type { Attachment } from './message.ts';
import { Channel, Server, type ServerOptions, type WorldEvents } from './places.ts';
import { stableIds, timedIds, type User } from './state.ts';

export type Command = CommandDefinition & { readonly id: string };

const DEFAULT_ENTRY_POINT: CommandDefinition = {
  type: ApplicationCommandType.PrimaryEntryPoint,
  name: 'launch',
  description: 'Launch an activity',
  handler: EntryPointCommandHandlerType.DiscordLaunchActivity,
  contexts: [0, 1, 2],
};

export interface WorldOptions {
  /** Drives snowflakes, the nonce window and the life of tokens. The 3 s deadline and rate limits use real time. */
  readonly now?: () => number;
  /** For long loads: keeps no request log, no uploaded bytes, and only recent replies and interactions. */
  readonly lean?: boolean;
  /** Whether User Install is switched on in the developer portal. It is by default. */
  readonly userInstall?: boolean;
  readonly botName?: string;
  /** Limits edits of messages over an hour old, with this status. Discord has been seen to answer 429. */
  readonly oldEditStatus?: 400 | 429;
  /** Whether Activities are switched on in the portal, which gives the app an Entry Point command. */
  readonly activities?: boolean;
  /** Opens the Activity only for testers, in servers of under 25 members. By default it opens for all. */
  readonly unverified?: boolean;
  /** Who answers the Entry Point command. Discord does by default. */
  readonly entryPointHandler?: EntryPointCommandHandlerType;
  /** The scopes of the portal's default settings for Guild Install. There are no such settings unless it is given. */
  readonly installScopes?: readonly string[];
}

/** Everything that the stand-in knows. The API and the driver both work on it. */
export class World extends EventEmitter<WorldEvents> {
  /** Changes if the bot uses up its logins. */
  token = 'stand-in.bot.token';
  readonly clientSecret = 'stand-in-client-secret';
  readonly instances: Instances = new Instances(this);
  readonly grants = new Grants(() => this.now());
  readonly users = new Map<string, User>();
  readonly servers = new Map<string, Server>();
  readonly channels = new Map<string, Channel>();
  readonly files = new Map<string, Attachment>();
  readonly violations: string[] = [];
  readonly stableId = stableIds();
  readonly timedId: () => string;
  readonly now: () => number;
  readonly lean: boolean;
  readonly userInstall: boolean;
  readonly activities: boolean;
  readonly oldEditStatus: WorldOptions['oldEditStatus'];
  readonly unverified: boolean;
  readonly installScopes: readonly string[] | undefined;
  /** Its id is the application's too. */
  readonly bot: User;
  commands: readonly Command[] = [];
  /** `127.0.0.1:PORT`, known once the server listens. */
  host = '';
  readonly #dms = new Map<User, Channel>();

  constructor(options: WorldOptions) {
    super();
    const { now = Date.now, lean = false, userInstall = true, botName = 'Bot', activities = false } = options;
    this.activities = activities;
    this.unverified = options.unverified ?? false;
    this.installScopes = options.installScopes;
    this.oldEditStatus = options.oldEditStatus;
    this.now = now;
    this.lean = lean;
    this.userInstall = userInstall;
    this.timedId = timedIds(now);
    this.bot = this.addUser(botName, { bot: true });
    const { entryPointHandler: handler = DEFAULT_ENTRY_POINT.handler } = options;
    if (activities) this.commands = [{ ...DEFAULT_ENTRY_POINT, handler, id: this.timedId() }];
  }

  addUser(name: string, options: Partial<Omit<User, 'name'>> = {}): User {
    const user = { ...options, id: options.id ?? this.stableId(), name };
    this.users.set(user.id, user);
    return user;
  }

  deleteUser(user: User): void {
    for (const server of this.servers.values()) server.leave(user);
    this.users.delete(user.id);
  }

  addServer(name = `Server ${this.servers.size + 1}`, options: ServerOptions = {}): Server {
    const server = new Server(this, name, options);
    this.servers.set(server.id, server);
    if (options.withBot ?? true) server.addBot();
    return server;
  }

  /** The user's direct messages with the bot. */
  dm(user: User): Channel {
    const channel = this.#dms.get(user) ?? new Channel(this, this.bot.name, { recipients: [user, this.bot] });
    this.#dms.set(user, channel);
    return channel;
  }

  /** Direct messages between two people, without the bot. */
  addDm(one: User, other: User): Channel {
    return new Channel(this, `${one.name}, ${other.name}`, { recipients: [one, other] });
  }

  addGroupDm(users: readonly User[]): Channel {
    return new Channel(this, users.map(({ name }) => name).join(', '), { kind: 'group', recipients: users });
  }
}
