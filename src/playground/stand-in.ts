import { createServer } from 'node:http';
import { Faults } from './api/faults.ts';
import { Gateway, type GatewayOptions } from './api/gateway.ts';
import { Interactions } from './api/interactions.ts';
import { RouteLimits } from './api/rate-limits.ts';
import { RestApi } from './api/rest.ts';
import { Actor } from './driver/actor.ts';
import { listenOnLoopback, stopListening } from './http.ts';
import { isEntryPoint } from './limits/commands.ts';
import type { Channel } from './model/places.ts';
import type { User } from './model/state.ts';
import { World, type WorldOptions } from './model/world.ts';
import { waitFor } from './wait.ts';

export type { ApiRequest } from './api/route.ts';
export type { Actor } from './driver/actor.ts';
export type { Pending } from './driver/outcome.ts';
export { InteractionFailed } from './errors.ts';
export type { Message } from './model/message.ts';
export type { Server } from './model/places.ts';

export interface StandInOptions extends WorldOptions, GatewayOptions {
  readonly port?: number;
  /** Limits each route in each channel, and each interaction's token, as well as the bot's requests in all. */
  readonly routeLimits?: boolean;
}

export type StandIn = Awaited<ReturnType<typeof startStandIn>>;

/** Discord's gateway and REST API on loopback, and the means to play its users. See docs/playground.md. */
export async function startStandIn(options: StandInOptions = {}) {
  const world = new World(options);
  const faults = new Faults();
  const gateway = new Gateway(world, options);
  const interactions = new Interactions(world, gateway, faults);
  const rest = new RestApi(world, gateway, interactions, faults, options.routeLimits ? new RouteLimits() : null);

  // Node's default of 5 s would now and then close a connection just as the bot reuses it.
  const http = createServer({ keepAliveTimeout: 120_000 }, (request, response) => void rest.serve(request, response));
  http.on('upgrade', (request, stream, head) => gateway.upgrade(request, stream, head));
  world.host = await listenOnLoopback(http, options.port ?? 0);

  return {
    apiUrl: `http://${world.host}/api`,
    token: world.token,
    clientSecret: world.clientSecret,
    bot: world.bot,
    world,
    gateway,
    faults,
    /** Each refusal that no correct bot would have earned. */
    violations: world.violations,
    requests: rest.requests,
    statusCounts: rest.statusCounts,

    addUser: world.addUser.bind(world),
    addServer: world.addServer.bind(world),
    addDm: world.addDm.bind(world),
    addGroupDm: world.addGroupDm.bind(world),
    dm: world.dm.bind(world),
    /** The user in that channel, joining its server if need be; by default in their DMs with the bot. */
    as: (user: User, channel: Channel = world.dm(user)) => new Actor(world, interactions, user, channel),

    waitFor,
    /** Resolves once commands are registered and every shard is connected; after a restart or a drop too. */
    async ready(timeoutMs?: number): Promise<void> {
      const isReady = () => !world.commands.every(isEntryPoint) && gateway.responds();
      await waitFor('the bot to connect and register its commands', isReady, timeoutMs);
    },

    async close(): Promise<void> {
      gateway.stop();
      await stopListening(http);
    },
  };
}
