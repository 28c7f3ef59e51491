import { once } from 'node:events';
import http from 'node:http';
import { connect as connectTcp } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { CLOSED } from '../../src/table/protocol.ts';
import { LIMITS } from '../../src/table/server/context.ts';
import { startWorld } from '../support/bot.ts';
import { startWorldWithTable } from '../support/table.ts';

const CUT_OFF = 1006;

test('the page has a strict policy, and only files with a hash in their name are cached', {
  tags: ['slow'],
}, async () => {
  const { origin } = await startWorldWithTable({ env: { PUBLIC_URL: 'https://cards.example.com/freecell' } });
  const page = await fetch(`${origin}/freecell/`);
  expect(page.headers.get('content-security-policy')).toMatch(
    /^default-src 'self';(?!.*unsafe).*frame-ancestors 'none'/,
  );
  for (const path of ['', 'worker.js', 'release.json']) {
    const { status, headers } = await fetch(`${origin}/freecell/${path}`, { method: 'HEAD' });
    expect([status, headers.get('cache-control')]).toEqual([200, 'no-store']);
  }
  const [, script] = /src="([^"]+\.js)"/.exec(await page.text());
  for (const prefix of ['/', '/freecell/', '/.proxy/']) {
    const { status, headers } = await fetch(new URL(script, origin + prefix), { method: 'HEAD' });
    expect([status, headers.get('cache-control')]).toEqual([200, 'public, max-age=31536000, immutable']);
  }
  for (const path of [script, '', 'api/start']) {
    const ask = (headers = {}, method = 'GET') =>
      fetch(new URL(path, origin), { method, headers: { 'accept-encoding': 'br, gzip', ...headers } });
    const packed = await ask();
    const unchanged = await ask({ 'if-none-match': packed.headers.get('etag'), 'cache-control': 'max-age=0' });
    const answers = [packed, unchanged, await ask({}, 'HEAD'), await ask({ 'accept-encoding': 'identity' })];
    expect(unchanged.status).toBe(path === 'api/start' ? 200 : 304);
    expect(answers.map(({ headers }) => headers.get('vary'))).toEqual(Array(4).fill('accept-encoding'));
  }
  for (const path of ['..%2fprotocol.js', 'healthz', 'metrics'])
    expect((await fetch(`${origin}/${path}`)).ok).toBe(false);
});

test('another origin can neither spend a link nor open a socket', async () => {
  const { ann, post, linkFor, connect } = await startWorldWithTable();
  const link = await linkFor(ann);
  for (const origin of ['https://other.example', 'null', 'https://1.discordsays.com']) {
    expect((await post('api/link', { link }, { origin })).status).toBe(403);
    await expect(connect({ origin })).rejects.toThrow('403');
  }
  expect((await post('api/link', { link, player: '1' })).status).toBe(400);
  expect((await post('api/link', { link: 'x'.repeat(LIMITS.messageBytes) })).status).toBe(413);
  expect((await post('api/link', { link })).status).toBe(200);
});

test('a message that breaks the schema closes its socket, and is no fault', async () => {
  const { ann, logged, sit, seat, connect } = await startWorldWithTable();
  const { session, ref } = await sit(ann);
  const asking = (request) => JSON.stringify({ type: 'request', id: 1, request });
  const bad = [
    ...['', 'null', '[', JSON.stringify({ type: 'hello', session })],
    asking({ do: 'forget' }),
    asking({ do: 'settings', textBoard: true }),
    asking({ do: 'day', day: '1999-12-31' }),
    asking({ do: 'day', day: '2026-02-30' }),
    asking({ do: 'edit', game: ref(), edits: [] }),
    asking({ do: 'edit', game: ref(), edits: [{ do: 'undo', count: -1 }] }),
    asking({ do: 'edit', game: ref(), edits: [{ do: 'move', move: { from: '9', to: 'a', count: 1 } }] }),
    asking({ do: 'edit', game: ref(), edits: [{ do: 'move', move: { from: '1', to: 'a' } }] }),
  ];
  for (const message of bad) {
    const { client } = await seat(session);
    client.socket.send(message);
    expect(await client.closed, message).toBe(CLOSED.badMessage);
  }
  await expect((await connect()).ask({ do: 'games' })).rejects.toThrow(String(CLOSED.badMessage));
  const { client } = await seat(session);
  client.socket.send(' '.repeat(LIMITS.messageBytes + 1));
  expect([CUT_OFF, 1009]).toContain(await client.closed);

  const table = await seat(session);
  for (const request of [
    { do: 'retry', game: ref(), played: 99 },
    { do: 'new', number: 2 ** 52 },
    { do: 'settings', language: '../en' },
  ])
    expect((await table.ask(request)).why?.code, request.do).toMatch(/^refusal\./);
  expect(logged.filter(({ level }) => level === 'error')).toEqual([]);
});

test("a flood is cut off, and a player's oldest table makes way for one too many", async () => {
  const { ann, sit, seat } = await startWorldWithTable();
  const flooder = await sit(ann);
  for (let sent = 0; sent < 12 * LIMITS.messagesForSocket.most; sent++) flooder.client.socket.send('{"type":"ping"}');
  expect(await flooder.client.closed).toBe(CUT_OFF);

  const oldest = await seat(flooder.session);
  for (let opened = 1; opened < LIMITS.tablesForPlayer; opened++) await seat(flooder.session);
  expect((await oldest.ask({ do: 'games' })).type).toBe('answer');
  await seat(flooder.session);
  expect(await oldest.client.closed).toBe(CLOSED.tooManyTables);
});

test('a page that is told to wait is not heard until then, and loses nothing', { tags: ['slow'] }, async () => {
  const { waitingRequests } = LIMITS;
  onTestFinished(() => void Object.assign(LIMITS, { waitingRequests }));
  LIMITS.waitingRequests = 1;
  const { ann, sit } = await startWorldWithTable();
  const { ask } = await sit(ann);
  const sentAt = performance.now();
  const [served, refused] = await Promise.all([ask({ do: 'games' }), ask({ do: 'games' })]);
  expect([served.type, refused.why.code]).toEqual(['answer', 'refusal.busy']);
  expect((await ask({ do: 'games' })).type).toBe('answer');
  expect(performance.now() - sentAt).toBeGreaterThan(refused.retryMs / 2);
});

test.for([
  ['is not believed by default', {}, false],
  ['tells addresses apart behind a trusted proxy', { TRUST_PROXY: 'loopback' }, true],
] as const)("a stranger's oldest socket makes way, and X-Forwarded-For %s", async ([, env, isKept]) => {
  const { ann, connect, redeem, linkFor } = await startWorldWithTable({ env });
  const session = await redeem(await linkFor(ann));
  const from = (address: string) => connect({ headers: { 'x-forwarded-for': address } });
  const [other, oldest] = [await from('127.0.0.3'), await from('127.0.0.2')];
  await Promise.all(Array.from({ length: LIMITS.silentSockets }, () => from('127.0.0.2')));
  expect(await oldest.closed).toBe(CUT_OFF);
  expect(await other.hello(session).then(Boolean, () => false)).toBe(isKept);
});

test('a good link and its session get in, whatever strangers at their address do', { tags: ['slow'] }, async () => {
  const { ann, origin, post, linkFor, redeem, connect } = await startWorldWithTable();
  const tries = Array.from({ length: LIMITS.badLinksAMinuteForAddress + 1 }, () => post('api/link', { link: 'x' }));
  const statuses = (await Promise.all(tries)).map(({ status }) => status);
  expect(statuses.filter((status) => status !== 401)).toEqual([429]);
  // `fetch` opens a connection for each HEAD, which takes seconds in all.
  const head = () => once(http.request(`${origin}/api/start`, { method: 'HEAD' }).end(), 'response');
  for (let sent = 0; sent < 1250; sent++) (await head())[0].resume();
  for (const path of ['', 'api/start']) expect((await fetch(`${origin}/${path}`)).status).toBe(200);

  const session = await redeem(await linkFor(ann));
  const slow = await connect({}, session);
  await Promise.all(Array.from({ length: 2 * LIMITS.silentSockets }, (_, index) => connect({}, `forged${index}`)));
  expect((await slow.hello(session)).type).toBe('welcome');
});

test('a session that connects too often holds up nobody else', async () => {
  const { socketsAMinuteForSession } = LIMITS;
  onTestFinished(() => void Object.assign(LIMITS, { socketsAMinuteForSession }));
  LIMITS.socketsAMinuteForSession = 1;
  const { ann, bob, sit, seat } = await startWorldWithTable();
  await expect(seat((await sit(ann)).session)).rejects.toThrow(String(CUT_OFF));
  expect((await sit(bob)).game.cursor).toBe(0);
});

test('a connection that is reset, and so has no address left, is no fault', async () => {
  const { ann, origin, sit, logged } = await startWorldWithTable({ env: { TRUST_PROXY: 'loopback' } });
  const head = (line: string, more = '') => `${line} HTTP/1.1\r\nHost: table\r\nOrigin: ${origin}\r\n${more}`;
  const post = (route: string, json: string, length = json.length) => [
    head(`POST /${route}`, `Content-Type: application/json\r\nContent-Length: ${length}\r\n`),
    json,
  ];
  const upgrade = `Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${'A'.repeat(22)}==\r\n`;
  const requests = [
    [head('GET /'), ''],
    [head('GET /api/socket', upgrade), ''],
    post('api/link', '{"link":"unknown"}'),
    post('api/link', '{"link":', 99),
    post('api/activity', '{"code":"unknown","instanceId":"i-1"}'),
  ];
  for (const [start, body] of requests) {
    for (const forwarded of ['', 'X-Forwarded-For: 203.0.113.7\r\n']) {
      const socket = connectTcp(Number(new URL(origin).port), '127.0.0.1');
      await once(socket, 'connect');
      socket.write(`${start}${forwarded}\r\n${body}`, () => socket.resetAndDestroy());
      await once(socket, 'close');
    }
  }
  expect((await sit(ann)).game.slot).toBe('practice');
  expect(logged.filter(({ level }) => level === 'error' || level === 'warn')).toEqual([]);
});

test('a taken port stops the start with advice', async () => {
  const { origin } = await startWorldWithTable();
  const env = { PUBLIC_URL: origin, TABLE_PORT: new URL(origin).port, TABLE_HOST: '127.0.0.1' };
  await expect(startWorld({ env })).rejects.toThrow('Change TABLE_PORT');
});
