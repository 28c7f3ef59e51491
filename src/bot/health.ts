import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { type Client, Status } from 'discord.js';
import type { Logger } from 'pino';
import type { Db } from '../db/database.ts';
import { isDamage, isStorageFault } from '../db/faults.ts';
import { canWrite, hasRoom } from '../db/query.ts';
import { Advice } from './advice.ts';
import type { Clock } from './clock.ts';
import type { Metrics } from './metrics.ts';
import type { Registration } from './registration.ts';

export interface Health {
  gateway: boolean;
  storage: boolean;
  /** Present only while the commands cannot be registered. */
  commands?: false;
  /** Present only while the computer's clock is not known to agree with Discord's. */
  clock?: false;
}

export function isConnected(client: Client): boolean {
  return client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready);
}

interface StorageWatch {
  /** Takes any error, and minds those of the disk and the database. */
  noteFault(error: unknown): void;
  canSave(): boolean;
}

export function watchStorage(db: Db, log: Logger): StorageWatch {
  // Unproven until a write has worked: the disk may have been full before this run began.
  let hasFailed = true;
  let isDamaged = false;
  return {
    noteFault(error) {
      hasFailed ||= isStorageFault(error);
      if (isDamaged || !isDamage(error)) return;
      isDamaged = true;
      log.error('The database is damaged. Stop the bot and run `freecell-bot doctor`, which names a backup to restore');
    },
    canSave() {
      hasFailed &&= !canWrite(db);
      return !hasFailed && !isDamaged && hasRoom(db);
    },
  };
}

export function healthOf(client: Client, storage: StorageWatch, registration: Registration, clock: Clock): Health {
  return {
    gateway: isConnected(client),
    storage: storage.canSave(),
    ...(registration.failure() !== null && { commands: false }),
    ...(!clock.isRight() && { clock: false }),
  };
}

interface Answer {
  status: number;
  type: string;
  body: string;
}

async function answer(path: string, health: () => Health, { registry }: Metrics): Promise<Answer> {
  if (path === '/metrics') return { status: 200, type: registry.contentType, body: await registry.metrics() };
  if (path !== '/healthz') return { status: 404, type: 'text/plain', body: 'Try /healthz or /metrics.\n' };
  const { gateway, storage, commands, clock } = health();
  const ok = gateway && storage && commands !== false && clock !== false;
  return {
    status: ok ? 200 : 503,
    type: 'application/json',
    body: `${JSON.stringify({ ok, gateway, storage, commands, clock })}\n`,
  };
}

/** Serves /healthz and /metrics. */
export async function serveHealth(host: string, port: number, health: () => Health, metrics: Metrics): Promise<Server> {
  const server = createServer(async (request, response) => {
    const { status, type, body } = await answer(String(request.url).split('?')[0], health, metrics).catch(
      (error: Error): Answer => ({ status: 500, type: 'text/plain', body: `${error.name}\n` }),
    );
    response.writeHead(status, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new Advice(`Cannot serve /healthz (${(error as Error).message}). Change HEALTH_PORT or HEALTH_HOST.`);
  }
  return server;
}
