import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { Advice } from './advice.ts';
import type { Metrics } from './metrics.ts';

export interface Health {
  gateway: boolean;
  storage: boolean;
  /** Present only while the commands cannot be registered. */
  commands?: false;
  /** Present only while the computer's clock is not known to agree with Discord's. */
  clock?: false;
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
