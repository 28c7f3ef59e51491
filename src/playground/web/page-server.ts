import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { extname } from 'node:path';
import type { Actor } from '../driver/actor.ts';
import {
  attachmentIdIn,
  isOwnRequest,
  listenOnLoopback,
  readBytes,
  send,
  sendAttachment,
  stopListening,
} from '../http.ts';
import type { Channel } from '../model/places.ts';
import type { World } from '../model/world.ts';
import { perform } from './actions.ts';
import { activityProxy } from './activity-proxy.ts';
import { type ActorsByPlayer, screenOf } from './screen.ts';

const SECURITY_HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; frame-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-cache',
};

const STATIC_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
};

const refuse = (response: ServerResponse, status: number, error: string) => send(response, { status, json: { error } });

export async function startPageServer(world: World, actorsByPlayer: ActorsByPlayer, port: number) {
  const watchers = new Map<ServerResponse, Actor>();
  const show = (response: ServerResponse, actor: Actor) =>
    response.write(`data: ${JSON.stringify(screenOf(actorsByPlayer, actor))}\n\n`);

  world.on('change', (channel: Channel) => {
    for (const [response, actor] of watchers) if (actor.channel === channel) show(response, actor);
  });

  world.on('thread', () => {
    for (const [response, actor] of watchers) show(response, actor);
  });

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(name, value);
    if (!isOwnRequest(request)) return refuse(response, 403, 'The playground answers only its own page.');
    const { pathname, searchParams } = new URL(request.url ?? '/', 'http://127.0.0.1');
    const actors = actorsByPlayer[Number(searchParams.get('player'))];
    // A page's address can name a thread of an earlier run.
    const actor: Actor | undefined = actors?.[Number(searchParams.get('place'))] ?? actors?.[0];
    if (!actor) return refuse(response, 404, 'There is no such player.');

    if (request.method === 'POST' && pathname === '/actions') {
      // A page elsewhere cannot send this type without a permission that is never given.
      if (request.headers['content-type'] !== 'application/json') return refuse(response, 415, 'Send JSON.');
      const json = await perform(actor, JSON.parse(String(await readBytes(request))));
      return send(response, { status: 200, json });
    }
    if (request.method !== 'GET') return refuse(response, 405, 'That method is not used here.');
    if (pathname === '/screen') {
      watchers.set(response, actor);
      response.on('close', () => watchers.delete(response)).writeHead(200, { 'content-type': 'text/event-stream' });
      return void show(response, actor);
    }
    const fileId = attachmentIdIn(pathname);
    return fileId ? sendAttachment(response, world.files.get(fileId)) : sendStatic(response, pathname);
  }

  const proxy = activityProxy(world);
  const http = createServer((request, response) => {
    if (proxy.serve(request, response)) return;
    serve(request, response).catch((error: unknown) => refuse(response, 400, `That could not be done: ${error}`));
  });
  http.on('upgrade', proxy.upgrade);
  const host = await listenOnLoopback(http, port);
  return {
    url: `http://${host}/`,
    mapActivityTo: proxy.mapTo,
    close() {
      proxy.close();
      return stopListening(http);
    },
  };
}

async function sendStatic(response: ServerResponse, path: string): Promise<void> {
  const name = path === '/' ? 'index.html' : /^\/([a-z-]+\.(?:css|js|svg))$/.exec(path)?.[1];
  const content = name && (await readShipped(name).catch(() => undefined));
  if (!name || !content) return refuse(response, 404, 'There is no such page.');
  response.writeHead(200, { 'content-type': STATIC_TYPES[extname(name)] }).end(content);
}

async function readShipped(name: string): Promise<Buffer> {
  const folder = name.endsWith('.js') ? '#dist/src/playground/page' : '#assets/playground';
  return readFile(createRequire(import.meta.url).resolve(`${folder}/${name}`));
}
