import { EventEmitter } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import {
  GatewayCloseCodes as Close,
  GatewayDispatchEvents as Event,
  GatewayIntentBits as Intent,
  GatewayOpcodes as Op,
} from 'discord-api-types/v10';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { isOwnRequest } from '../http.ts';
import { guildCreatePayload, userPayload } from '../model/payloads.ts';
import type { Server } from '../model/places.ts';
import type { World } from '../model/world.ts';
import { RateLimit } from './rate-limits.ts';
import { Session, shardOf } from './session.ts';

const IDENTIFIES_A_DAY = 1000;
const UNUSED_LIMIT = { remaining: IDENTIFIES_A_DAY, resetsInMs: 0 };
const MAX_SERVERS_A_SHARD = 2500;
const MAX_FRAME_BYTES = 4096;
const PRIVILEGED_INTENTS = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const KNOWN_INTENTS = Object.values(Intent).reduce<number>((all, bit) => all | (Number(bit) || 0), 0);
const SESSION_ENDING_CODES = [1000, 1001, Close.InvalidSeq, Close.SessionTimedOut];

const frameSchema = z.object({ op: z.int(), d: z.unknown() });
const identifySchema = z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int()]).optional() });
const resumeSchema = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

export interface GatewayOptions {
  /** The shard count to recommend. By default one for each 1,000 servers, as Discord does. */
  readonly shards?: number;
  readonly heartbeatMs?: number;
  /** Always reports that every login is left, as a proxy may. They are counted all the same. */
  readonly hidesLogins?: boolean;
}

const sendOp = (socket: WebSocket, op: Op, d: unknown = null) =>
  socket.send(JSON.stringify({ op, d, s: null, t: null }));

export class Gateway extends EventEmitter<{ interrupted: [] }> {
  identifies = 0;
  resumes = 0;
  /** This many of the next connections get a 503. */
  handshakesToRefuse = 0;
  readonly #sockets = new WebSocketServer({ noServer: true });
  /** By shard. */
  readonly #sessions = new Map<number, Session>();
  readonly #identifyLimit: RateLimit;
  readonly #world: World;
  readonly #options: GatewayOptions;
  #shardCount = 1;

  constructor(world: World, options: GatewayOptions) {
    super();
    this.#world = world;
    this.#options = options;
    this.#identifyLimit = new RateLimit(IDENTIFIES_A_DAY, 86_400_000, world.now);
    world.on('dispatch', (event, data, server) => this.dispatch(event, data, server));
  }

  /** The answer to `GET /gateway/bot`. */
  describe() {
    const { remaining, resetsInMs } = this.#options.hidesLogins ? UNUSED_LIMIT : this.#identifyLimit;
    return {
      url: `ws://${this.#world.host}`,
      shards: this.#options.shards ?? Math.max(1, Math.ceil(this.#botServers().length / 1000)),
      // Most bots get a concurrency of 1, which would only make tests wait five seconds a shard.
      session_start_limit: { total: IDENTIFIES_A_DAY, remaining, reset_after: resetsInMs, max_concurrency: 16 },
    };
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const refuse = (status: string) =>
      stream.on('error', () => stream.destroy()).end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`);
    if (!isOwnRequest(request)) refuse('403 Forbidden');
    else if (this.handshakesToRefuse > 0) {
      this.handshakesToRefuse--;
      refuse('503 Service Unavailable');
    } else this.#sockets.handleUpgrade(request, stream, head, (ws) => this.#greet(ws, request));
  }

  /** With no session on the server's shard the event is lost, as it is on Discord. */
  dispatch(event: Event, data: object, server: Server | undefined): void {
    const session = this.#sessions.get(shardOf(server, this.#shardCount));
    if (session && (event === Event.InteractionCreate || session.intents & Intent.Guilds))
      session.dispatch(event, data);
  }

  reaches(server: Server | undefined): boolean {
    return this.#sessions.get(shardOf(server, this.#shardCount))?.socket !== undefined;
  }

  /** Whether every shard is connected and has read all that was sent to it. */
  async responds(): Promise<boolean> {
    const answers = await Promise.all([...this.#sessions.values()].map((session) => session.responds()));
    return answers.filter(Boolean).length === this.#shardCount;
  }

  /** Cuts the connections with no goodbye. */
  drop(): void {
    this.#interrupt((socket) => socket.terminate());
  }

  /** Op 7. */
  askToReconnect(): void {
    this.#interrupt((socket) => sendOp(socket, Op.Reconnect));
  }

  /** Op 9. */
  invalidateSession(resumable = false): void {
    this.#interrupt((socket) => sendOp(socket, Op.InvalidSession, resumable));
    if (!resumable) this.#sessions.clear();
  }

  closeWith(code: number): void {
    this.#interrupt((socket) => socket.close(code));
    if (SESSION_ENDING_CODES.includes(code)) this.#sessions.clear();
  }

  /** Counts logins, as by another run of the bot. At the day's last, Discord ends every session and resets the token. */
  useLogins(count: number): void {
    if (this.#identifyLimit.take(count) && this.#identifyLimit.remaining > 0) return;
    this.#world.violations.push("Gateway: the day's logins were used up, and the token was reset");
    this.#world.token += '.reset';
    this.closeWith(Close.AuthenticationFailed);
  }

  stop(): void {
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#sockets.close();
  }

  #interrupt(act: (socket: WebSocket) => void): void {
    for (const session of this.#sessions.values()) {
      if (session.socket) act(session.socket);
      session.socket = undefined;
    }
    this.emit('interrupted');
  }

  #botServers(): Server[] {
    return [...this.#world.servers.values()].filter(({ hasBot }) => hasBot);
  }

  #greet(socket: WebSocket, request: IncomingMessage): void {
    socket.on('error', () => socket.terminate());
    socket.on('close', (code) => this.#detach(socket, code));
    if (new URLSearchParams(request.url?.split('?')[1]).get('v') !== '10') {
      this.#expel(socket, Close.InvalidAPIVersion);
      return;
    }
    const sendLimit = new RateLimit(120, 60_000);
    socket.on('message', (bytes: Buffer) => {
      if (socket.readyState !== socket.OPEN) return;
      const code = sendLimit.take() ? this.#receive(socket, bytes) : Close.RateLimited;
      if (code) this.#expel(socket, code);
    });
    sendOp(socket, Op.Hello, { heartbeat_interval: this.#options.heartbeatMs ?? 41_250 });
  }

  #expel(socket: WebSocket, code: Close): void {
    // A wrong token is the operator's mistake.
    if (code !== Close.AuthenticationFailed) this.#world.violations.push(`Gateway: closed with ${code} ${Close[code]}`);
    socket.close(code, Close[code]);
  }

  #detach(socket: WebSocket, code: number): void {
    for (const [shard, session] of this.#sessions) {
      if (session.socket !== socket) continue;
      session.socket = undefined;
      if (SESSION_ENDING_CODES.includes(code)) this.#sessions.delete(shard);
    }
  }

  /** Returns the code to close with, if the frame earns one. */
  #receive(socket: WebSocket, bytes: Buffer): Close | undefined {
    if (bytes.length > MAX_FRAME_BYTES) return Close.DecodeError;
    const identified = [...this.#sessions.values()].some((session) => session.socket === socket);
    try {
      const { op, d } = frameSchema.parse(JSON.parse(bytes.toString()));
      switch (op) {
        case Op.Heartbeat:
          return void sendOp(socket, Op.HeartbeatAck);
        case Op.Identify:
          return identified ? Close.AlreadyAuthenticated : this.#identify(socket, identifySchema.parse(d));
        case Op.Resume:
          return identified ? Close.AlreadyAuthenticated : this.#resume(socket, resumeSchema.parse(d));
        case Op.PresenceUpdate:
          return identified ? undefined : Close.NotAuthenticated;
        default:
          return Close.UnknownOpcode;
      }
    } catch (error) {
      if (error instanceof SyntaxError || error instanceof z.ZodError) return Close.DecodeError;
      throw error;
    }
  }

  #identify(socket: WebSocket, identify: z.infer<typeof identifySchema>): Close | undefined {
    const { token, intents, shard: [shard, shardCount] = [0, 1] } = identify;
    const { bot, host } = this.#world;
    if (token === this.#world.token) this.useLogins(1);
    if (token !== this.#world.token) return Close.AuthenticationFailed;
    if (intents & ~KNOWN_INTENTS) return Close.InvalidIntents;
    if (intents & PRIVILEGED_INTENTS) return Close.DisallowedIntents;
    if (shard < 0 || shard >= shardCount) return Close.InvalidShard;
    const servers = this.#botServers().filter((server) => shardOf(server, shardCount) === shard);
    if (servers.length > MAX_SERVERS_A_SHARD) return Close.ShardingRequired;

    if (shardCount !== this.#shardCount) this.#sessions.clear();
    this.#shardCount = shardCount;
    this.identifies++;
    const session = new Session(socket, intents);
    this.#sessions.set(shard, session);
    session.dispatch(Event.Ready, {
      v: 10,
      user: userPayload(bot),
      application: { id: bot.id, flags: 0 },
      guilds: servers.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: `ws://${host}`,
      shard: [shard, shardCount],
    });
    for (const server of servers) {
      if (server.available) this.dispatch(Event.GuildCreate, guildCreatePayload(server, bot), server);
    }
    return undefined;
  }

  #resume(socket: WebSocket, { token, session_id, seq }: z.infer<typeof resumeSchema>): Close | undefined {
    if (token !== this.#world.token) return Close.AuthenticationFailed;
    const session = [...this.#sessions.values()].find(({ id }) => id === session_id);
    if (session && seq > session.sequence) return Close.InvalidSeq;
    if (session?.resume(socket, seq)) {
      this.resumes++;
      session.dispatch(Event.Resumed, {});
    } else {
      sendOp(socket, Op.InvalidSession, false);
    }
    return undefined;
  }
}
