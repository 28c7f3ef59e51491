import { randomUUID } from 'node:crypto';
import { may } from './permissions.ts';
import type { Channel, Registry } from './places.ts';
import type { User } from './state.ts';

/** One run of the app's Activity. It ends when its last user leaves. */
export interface Instance {
  readonly id: string;
  readonly launchId: string;
  readonly channel: Channel;
  readonly locationId: string;
  readonly users: Set<User>;
}

export const mayUseActivities = (user: User, channel: Channel) =>
  !channel.server || may(user, channel, 'UseEmbeddedActivities');

export const mayOpenUnverified = (user: User, { server }: Channel) =>
  Boolean(user.isTester) && (server?.members.size ?? 0) < 25;

/** A channel has one instance at most, and a user is in one at most. */
export class Instances {
  readonly #byChannel = new Map<Channel, Instance>();
  readonly #world: Registry;

  constructor(world: Registry) {
    this.#world = world;
  }

  in(channel: Channel): Instance | undefined {
    return this.#byChannel.get(channel);
  }

  find(id: string): Instance | undefined {
    return [...this.#byChannel.values()].find((instance) => instance.id === id);
  }

  /** Starts one if none runs there. */
  join(user: User, channel: Channel): Instance {
    const instance = this.in(channel) ?? this.#start(channel);
    if (instance.users.has(user)) return instance;
    this.leave(user);
    instance.users.add(user);
    this.#world.emit('change', channel);
    return instance;
  }

  leave(user: User): void {
    for (const { users, channel } of this.#byChannel.values()) {
      if (!users.delete(user)) continue;
      if (users.size === 0) this.#byChannel.delete(channel);
      this.#world.emit('change', channel);
    }
  }

  #start(channel: Channel): Instance {
    const launchId = this.#world.timedId();
    const locationId = channel.server ? `gc-${channel.server.id}-${channel.id}` : `pc-${channel.id}`;
    const instance = { id: `i-${launchId}-${locationId}`, launchId, channel, locationId, users: new Set<User>() };
    this.#byChannel.set(channel, instance);
    return instance;
  }
}

/** Discord publishes no figure. This is the longest that RFC 6749 recommends. */
const CODE_LIFE_MS = 10 * 60_000;
export const ACCESS_LIFE_SECONDS = 604_800;

export interface Grant {
  readonly user: User;
  readonly scopes: readonly string[];
  readonly expiresAt: number;
}

/** What users have allowed the app through OAuth2: codes, and the access tokens that they were exchanged for. */
export class Grants {
  readonly #byCode = new Map<string, Grant>();
  readonly #byToken = new Map<string, Grant>();
  readonly #now: () => number;

  constructor(now: () => number) {
    this.#now = now;
  }

  issueCode(user: User, scopes: readonly string[]): string {
    const code = randomUUID();
    this.#byCode.set(code, { user, scopes, expiresAt: this.#now() + CODE_LIFE_MS });
    return code;
  }

  /** A code is good once. */
  exchange(code: string): (Grant & { readonly token: string }) | undefined {
    const grant = this.#unexpired(this.#byCode.get(code));
    this.#byCode.delete(code);
    if (!grant) return undefined;
    const access = { ...grant, token: randomUUID(), expiresAt: this.#now() + ACCESS_LIFE_SECONDS * 1000 };
    this.#byToken.set(access.token, access);
    return access;
  }

  find(token: string): Grant | undefined {
    return this.#unexpired(this.#byToken.get(token));
  }

  #unexpired(grant: Grant | undefined): Grant | undefined {
    return grant && grant.expiresAt > this.#now() ? grant : undefined;
  }
}
