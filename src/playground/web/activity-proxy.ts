import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { createProxyServer } from 'httpxy';
import { isOwnRequest, send } from '../http.ts';
import type { World } from '../model/world.ts';

/** Discord gives an Activity a host of its own. Here it shares the page's, as the SDK hears no other local parent. */
export const PROXY_PATH = '/.proxy/';

/** Plays Discord's proxy between an Activity's page and the app's own server. */
export function activityProxy(world: World) {
  const proxy = createProxyServer({ changeOrigin: true });
  const sockets = new Set<Socket>();
  let target: string | undefined;

  /** Makes the request what the app's server would get from Discord. False if it is not one to pass on. */
  function accept(request: IncomingMessage): boolean {
    if (!target || !request.url?.startsWith(PROXY_PATH) || !isOwnRequest(request)) return false;
    request.url = request.url.slice(PROXY_PATH.length - 1);
    request.headers.origin &&= `https://${world.bot.id}.discordsays.com`;
    return true;
  }

  return {
    /** The portal's URL mapping for `/`. */
    mapTo(url: string): void {
      target = url;
    },
    /** Whether it has taken the request. */
    serve(request: IncomingMessage, response: ServerResponse): boolean {
      if (!accept(request)) return false;
      proxy.web(request, response, { target }).catch(() => {
        if (response.headersSent) response.destroy();
        else send(response, { status: 502, json: { error: "The Activity's server does not answer." } });
      });
      return true;
    },
    upgrade(request: IncomingMessage, socket: Socket, head: Buffer): void {
      sockets.add(socket);
      socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
      if (accept(request)) proxy.ws(request, socket, { target }, head).catch(() => socket.destroy());
      else socket.destroy();
    },
    close(): void {
      for (const socket of sockets) socket.destroy();
    },
  };
}
