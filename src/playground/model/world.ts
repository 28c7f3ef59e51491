import { EventEmitter } from 'node:events';
import {
  ApplicationCommandType,
  EntryPointCommandHandlerType,
  type GatewayDispatchEvents,
} from 'discord-api-types/v10';
import type { CommandDefinition } from '../limits/commands.ts';
import { Grants, Instances } from './activity.ts';
import type { Attachment } from './message.ts';
import { Channel, Server, type ServerOptions } from './places.ts';
import { stableIds, timedIds } from './state.ts';

export interface User {
  readonly id: string;
  readonly name: string;
  readonly bot?: boolean;
  /** Has added the app to their own account, so its commands follow them to places without the bot. */
  readonly installedApp?: boolean;
  /** The language of their client, `en-US` unless set. */
  locale?: string;
  /** `name` in lower case unless set. */
  username?: string;
  /** `name` unless set. `null` is a user who has chosen none. */
  globalName?: string | null;
  /** Their privacy settings keep the bot from writing to them unasked. */
  refusesDms?: boolean;
}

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
  /** Whether Activities are switched on in the portal, which gives the app an Entry Point command. */
  readonly activities?: boolean;
  /** Who answers that command. Discord does by default. */
  readonly entryPointHandler?: EntryPointCommandHandlerType;
  /** The scopes of the portal's default settings for Guild Install. There are no such settings unless it is given. */
  readonly installScopes?: readonly string[];
}

interface WorldEvents {
  /** For the bot, on the shard that holds the server. */
  /** A thread, or a forum's post, has been opened. */
  thread: [thread: Channel];
  dispatch: [event: GatewayDispatchEvents, data: object, server: Server | undefined];
  /** What someone sees in this channel has changed. */
  change: [channel: Channel];
}

/** Everything that the stand-in knows. The API and the driver both work on it. */
export class World extends EventEmitter<WorldEvents> {
  readonly token = 'stand-in.bot.token';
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
    this.installScopes = options.installScopes;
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

  addGroupDm(users: readonly User[]): Channel {
    return new Channel(this, users.map(({ name }) => name).join(', '), { kind: 'group', recipients: users });
  }
}
