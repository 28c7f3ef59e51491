import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, connect, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';
import { freePort } from '../../bench/live/free-port.ts';
import { startWorld } from './bot.ts';

/** What the page, its worker and its words were in a release before this one. */
function asOlderRelease(text: string, release: string): string {
  return text
    .replaceAll(release, 'older')
    .replaceAll('assets/script-', 'assets/older-script-')
    .replace('"button.undo":"Undo"', '"button.undo":"Take back"');
}

/** The bot behind a proxy that gives the table a path, and that can fail as proxies do or serve an older release. */
export async function startWorldBehindProxy() {
  const port = await freePort();
  const bot = `http://127.0.0.1:${port}`;
  const sockets = new Set<Socket>();
  let state: 'up' | 'gone' | 'bad gateway' | 'hanging' = 'up';
  const serving = { isOlder: false };

  const proxy = createServer(async (request, response) => {
    if (state === 'bad gateway') response.writeHead(502).end('Bad gateway');
    if (state !== 'up') return;
    const { isOlder } = serving;
    try {
      const answer = await fetch(bot + (isOlder ? request.url.replace('older-', '') : request.url), {
        method: request.method,
        headers: { origin: request.headers.origin ?? '', 'content-type': 'application/json', connection: 'close' },
        body: request.method === 'POST' ? Buffer.concat(await request.toArray()) : undefined,
      });
      let body = Buffer.from(await answer.arrayBuffer());
      if (isOlder && !/font|image/.test(answer.headers.get('content-type'))) {
        const { release } = await (await fetch(`${bot}/release.json`)).json();
        body = Buffer.from(asOlderRelease(String(body), release));
      }
      const passed = ['content-type', 'cache-control', 'content-security-policy'];
      response.writeHead(answer.status, Object.fromEntries(passed.map((name) => [name, answer.headers.get(name)])));
      response.end(body);
    } catch {
      response.writeHead(502).end('Bad gateway');
    }
  });
  proxy.on('connection', (socket) => (state === 'gone' ? socket.destroy() : sockets.add(socket)));
  proxy.on('upgrade', ({ url, headers }, browser) => {
    browser.on('error', () => {});
    if (state === 'bad gateway') browser.end('HTTP/1.1 502 Bad Gateway\r\n\r\n');
    if (state !== 'up') return;
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const onward = connect(port, '127.0.0.1').on('error', () => browser.destroy());
    onward.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    browser.on('close', () => onward.destroy());
    browser.pipe(onward).pipe(browser);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  function setProxy(next: typeof state): void {
    state = next;
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  }
  onTestFinished(() => {
    setProxy('gone');
    proxy.close();
  });
  const address = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/cards/`;
  const env = { PUBLIC_URL: address, TABLE_PORT: String(port), TABLE_HOST: '127.0.0.1' };
  return Object.assign(await startWorld({ env }), { address, setProxy, serving });
}
