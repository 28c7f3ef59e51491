import type { Channel } from './channel.ts';
import { may } from './permissions.ts';
import type { User, World } from './world.ts';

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

/** A channel has one instance at most, and a user is in one at most. */
export class Instances {
  readonly #byChannel = new Map<Channel, Instance>();
  readonly #world: World;

  constructor(world: World) {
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
