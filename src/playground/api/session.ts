import { randomUUID } from 'node:crypto';
import { type GatewayDispatchEvents, GatewayOpcodes } from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import type { Server } from '../model/places.ts';

/** A bot that has missed more events than this must identify afresh. */
const REPLAYABLE_EVENTS = 1000;

export const shardOf = (server: Server | undefined, shardCount: number) =>
  server ? Number((BigInt(server.id) >> 22n) % BigInt(shardCount)) : 0;

/** One shard's numbered stream of events. It outlives a dropped socket, so that the bot can resume. */
export class Session {
  readonly id = randomUUID();
  readonly intents: number;
  socket: WebSocket | undefined;
  sequence = 0;
  readonly #recent: string[] = [];

  constructor(socket: WebSocket, intents: number) {
    this.socket = socket;
    this.intents = intents;
  }

  dispatch(event: GatewayDispatchEvents, data: object): void {
    const frame = JSON.stringify({ op: GatewayOpcodes.Dispatch, t: event, s: ++this.sequence, d: data });
    if (this.#recent.push(frame) > REPLAYABLE_EVENTS) this.#recent.shift();
    this.socket?.send(frame);
  }

  /** Replays what came after `sequence`. False if that is too long ago. */
  resume(socket: WebSocket, sequence: number): boolean {
    const missed = this.sequence - sequence;
    if (missed > this.#recent.length) return false;
    this.socket?.terminate();
    this.socket = socket;
    for (const frame of this.#recent.slice(this.#recent.length - missed)) socket.send(frame);
    return true;
  }

  /** Whether the bot is alive and has read everything sent so far. */
  responds(): Promise<boolean> {
    const { socket } = this;
    if (!socket) return Promise.resolve(false);
    return new Promise((resolve) => {
      const settle = (alive: boolean) => {
        clearTimeout(timer);
        socket.off('pong', onPong).off('close', onClose);
        resolve(alive);
      };
      const onPong = () => settle(true);
      const onClose = () => settle(false);
      const timer = setTimeout(onClose, 1000);
      socket.on('pong', onPong).on('close', onClose).ping();
    });
  }
}
