import { GatewayDispatchEvents as Event } from 'discord-api-types/v10';
import { Channel, type ChannelOptions } from './channel.ts';
import { channelPayload, guildCreatePayload, memberPayload, rolePayload } from './payloads.ts';
import { bitsOf, EVERYONE_PERMISSIONS, type Permission } from './permissions.ts';
import type { User, World } from './world.ts';

export interface Role {
  readonly id: string;
  readonly name: string;
  readonly mentionable: boolean;
  permissions: bigint;
}

export interface ServerOptions {
  readonly id?: string;
  /** False makes a server where only people who installed the app for themselves can use it. */
  readonly withBot?: boolean;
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
  available = true;
  readonly #world: World;

  constructor(world: World, name: string, { id = world.stableId() }: ServerOptions) {
    this.#world = world;
    this.id = id;
    this.name = name;
    this.everyone = { id, name: '@everyone', mentionable: false, permissions: bitsOf(EVERYONE_PERMISSIONS) };
    this.roles = [this.everyone];
    this.general = this.addChannel('general');
  }

  get hasBot(): boolean {
    return this.members.has(this.#world.bot);
  }

  addChannel(name: string, options: Omit<ChannelOptions, 'server' | 'recipients'> = {}): Channel {
    const channel = new Channel(this.#world, name, { kind: 'text', ...options, server: this });
    this.channels.add(channel);
    this.announce(channel.parent ? Event.ThreadCreate : Event.ChannelCreate, channelPayload(channel));
    return channel;
  }

  addRole(name: string, options: { mentionable?: boolean; permissions?: readonly Permission[] } = {}): Role {
    const { mentionable = true, permissions = [] } = options;
    const role = { id: this.#world.stableId(), name, mentionable, permissions: bitsOf(permissions) };
    this.roles.push(role);
    this.announce(Event.GuildRoleCreate, { guild_id: this.id, role: rolePayload(role) });
    return role;
  }

  setPermissions(role: Role, permissions: readonly Permission[]): void {
    role.permissions = bitsOf(permissions);
    this.announce(Event.GuildRoleUpdate, { guild_id: this.id, role: rolePayload(role) });
  }

  deleteRole(role: Role): void {
    this.roles.splice(this.roles.indexOf(role), 1);
    for (const [user, roles] of this.members) {
      this.members.set(
        user,
        roles.filter((held) => held !== role),
      );
    }
    this.announce(Event.GuildRoleDelete, { guild_id: this.id, role_id: role.id });
  }

  /** Makes the user a member if they are not one, and adds the roles. */
  join(user: User, ...roles: Role[]): void {
    this.members.set(user, [...(this.members.get(user) ?? []), ...roles]);
    if (user.bot) this.announce(Event.GuildMemberUpdate, { guild_id: this.id, ...memberPayload(this, user) });
  }

  /** Gives the user a role of their own with these permissions. */
  grant(user: User, ...permissions: Permission[]): void {
    this.join(user, this.addRole(`${user.name}'s role`, { mentionable: false, permissions }));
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

  announce(event: Event, data: object): void {
    if (this.hasBot) this.#world.emit('dispatch', event, data, this);
  }
}
