import { EventEmitter } from 'node:events';
import type { GatewayDispatchEvents } from 'discord-api-types/v10';
import type { CommandDefinition } from '../limits/commands.ts';
import { Channel } from './channel.ts';
import { stableIds, timedIds } from './ids.ts';
import type { Attachment } from './message.ts';
import { Server, type ServerOptions } from './server.ts';

export interface User {
  readonly id: string;
  readonly name: string;
  readonly bot?: boolean;
  /** Has added the app to their own account, so its commands follow them to places without the bot. */
  readonly installedApp?: boolean;
}

export type Command = CommandDefinition & { readonly id: string };

export interface WorldOptions {
  /** Drives snowflakes, the nonce window and the life of tokens. The 3 s deadline and rate limits use real time. */
  readonly now?: () => number;
  /** For long loads: keeps no request log, no uploaded bytes, and only recent replies and interactions. */
  readonly lean?: boolean;
  /** Whether User Install is switched on in the developer portal. It is by default. */
  readonly userInstall?: boolean;
  readonly botName?: string;
}

interface WorldEvents {
  /** For the bot, on the shard that holds the server. */
  dispatch: [event: GatewayDispatchEvents, data: object, server: Server | undefined];
  /** What someone sees in this channel has changed. */
  change: [channel: Channel];
}

/** Everything that the stand-in knows. The API and the driver both work on it. */
export class World extends EventEmitter<WorldEvents> {
  readonly token = 'stand-in.bot.token';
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
  /** Its id is the application's too. */
  readonly bot: User;
  commands: readonly Command[] = [];
  /** `127.0.0.1:PORT`, known once the server listens. */
  host = '';
  readonly #dms = new Map<User, Channel>();

  constructor({ now = Date.now, lean = false, userInstall = true, botName = 'Bot' }: WorldOptions) {
    super();
    this.now = now;
    this.lean = lean;
    this.userInstall = userInstall;
    this.timedId = timedIds(now);
    this.bot = this.addUser(botName, { bot: true });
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
