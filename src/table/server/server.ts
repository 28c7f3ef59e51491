import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import helmet, { type FastifyHelmetOptions } from '@fastify/helmet';
import serveFiles from '@fastify/static';
import websocket from '@fastify/websocket';
import Fastify, { type FastifyError } from 'fastify';
import { ZodError } from 'zod';
import type { TableContext } from './context.ts';
import { addRoutes } from './routes.ts';
import { createSockets } from './socket.ts';

const PAGE_FOLDER = join(dirname(createRequire(import.meta.url).resolve('#package')), 'dist/src/table/public');
const DISCORD_PAGES = [
  'https://discord.com',
  'https://*.discord.com',
  'https://discordapp.com',
  'https://*.discordapp.com',
];
const SLOWEST_REQUEST_MS = 10_000;

interface TableAddress {
  /** Ends in a slash. */
  readonly publicUrl: string;
  readonly host: string;
  readonly port: number;
  /** The proxies whose `X-Forwarded-For` is believed. */
  readonly trustProxy: string | undefined;
  readonly isActivity: boolean;
}

export interface TableServer {
  openTables(): number;
  close(): Promise<void>;
}

function securityHeaders({ publicUrl, isActivity }: TableAddress): FastifyHelmetOptions {
  const directives = {
    defaultSrc: ["'self'"],
    imgSrc: ["'self'", 'data:'],
    // Older Safari does not count a socket as 'self'.
    connectSrc: ["'self'", new URL(publicUrl).origin.replace(/^http/, 'ws')],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: isActivity ? ["'self'", ...DISCORD_PAGES] : ["'none'"],
  };
  // HTTPS is the business of the proxy in front.
  return { contentSecurityPolicy: { useDefaults: false, directives }, frameguard: false, hsts: false };
}

/** A proxy may pass on the public address's own path, and Discord's may add `/.proxy`. */
function withoutPrefix(url: string, publicPath: string): string {
  const path = url.replace(/^\/\.proxy\//, '/');
  return path.startsWith(publicPath) ? path.slice(publicPath.length - 1) : path;
}

/** Requests are never logged, so no token can be. */
export async function startTableServer(context: TableContext, address: TableAddress): Promise<TableServer> {
  const { limits } = context;
  const { origin, pathname } = new URL(address.publicUrl);
  const app = Fastify({
    trustProxy: address.trustProxy ?? false,
    bodyLimit: limits.messageBytes,
    requestTimeout: SLOWEST_REQUEST_MS,
    connectionTimeout: SLOWEST_REQUEST_MS * 3,
    forceCloseConnections: true,
    rewriteUrl: ({ url = '/' }) => withoutPrefix(url, pathname),
  });
  app.server.maxConnections = limits.connections;
  const sockets = createSockets(context);

  app.setErrorHandler((error: FastifyError, _, reply) => {
    const status = error instanceof ZodError ? 400 : (error.statusCode ?? 503);
    if (status >= 500) context.onFault(error);
    return reply.code(status).send({ error: status >= 500 ? 'Try again shortly.' : 'That request was refused.' });
  });
  // @fastify/static picks a compressed file by Accept-Encoding, and does not tell caches so.
  app.addHook(
    'onRequest',
    async (_, reply) => void reply.headers({ 'cache-control': 'no-store', vary: 'accept-encoding' }),
  );
  await app.register(helmet, securityHeaders(address));
  await app.register(websocket, {
    options: { maxPayload: limits.messageBytes },
    errorHandler: (_, socket) => socket.terminate(),
    async preClose() {
      // The page connects again by itself, so no handshake need hold up a shutdown.
      for (const socket of app.websocketServer.clients) socket.terminate();
    },
  });
  // A page is loaded before it can show a link or a session, so no address is refused its files.
  await app.register(serveFiles, { root: PAGE_FOLDER, preCompressed: true, cacheControl: false });
  app.addHook('onSend', async ({ url }, reply) => {
    // Each of these has a hash of its content in its name.
    const isAsset = reply.statusCode < 400 && url.startsWith('/assets/');
    if (isAsset) reply.header('cache-control', 'public, max-age=31536000, immutable');
  });
  addRoutes(app, context, sockets, origin);
  app.addHook('onClose', async () => sockets.close());

  try {
    await app.listen({ host: address.host, port: address.port });
  } catch (error) {
    await app.close();
    throw error;
  }
  return { openTables: sockets.openTables, close: () => app.close() };
}
