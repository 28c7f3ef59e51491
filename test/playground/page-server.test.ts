import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { startPlayground } from '../../src/playground/playground.ts';
import { connectBot } from '../support/stand-in.ts';

async function setUp() {
  const playground = await startPlayground();
  onTestFinished(() => playground.close());
  const act = async (body, player = 0) => {
    const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
    return (await fetch(`${playground.url}actions?player=${player}`, init)).json();
  };
  return { ...playground, act };
}

/** Unlike `fetch`, it lets a test choose the Host header and leaves the path alone. */
async function statusOf(url, options = {}) {
  const [response] = await once(request(url, options).end(), 'response');
  response.destroy();
  return response.statusCode;
}

test('the page, the API and the gateway answer no other site', async () => {
  const { url, apiUrl, token, standIn } = await setUp();
  const { origin, port } = new URL(url);
  const authorization = `Bot ${token}`;
  const strangers = [
    { host: `site.example:${port}` },
    { origin: 'https://site.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
  ];
  for (const target of [url, `${url}screen`, `${apiUrl}/v10/users/@me`]) {
    expect(await statusOf(target, { headers: { authorization } })).toBe(200);
    for (const headers of strangers)
      expect(await statusOf(target, { headers: { authorization, ...headers } })).toBe(403);
  }
  for (const headers of strangers) {
    const socket = new WebSocket(`${standIn.gateway.describe().url}?v=10`, { headers });
    await expect(once(socket, 'open')).rejects.toThrow(/403/);
  }
  expect(await statusOf(url, { headers: { origin } })).toBe(200);
  expect(await statusOf(`${url}actions`, { method: 'POST', headers: { 'content-type': 'text/plain' } })).toBe(415);
});

test('it serves only its own files, under a strict policy, and survives bad requests', async () => {
  const { url, act } = await setUp();
  expect((await fetch(url)).headers.get('content-security-policy')).toMatch(/default-src 'none'; script-src 'self';/);
  for (const path of ['/../stand-in.js', '/..%2fstand-in.js', '/package.json', '/screen?player=9']) {
    expect(await statusOf(url, { path }), path).toBe(404);
  }
  expect((await act({ kind: 'dance' })).error).toMatch(/could not be done/);
  expect((await act({ kind: 'run', line: 'hello', files: {} })).error).toMatch(/no command hello/);
  expect((await act({ kind: 'submit', formId: '1', entries: {} })).error).toMatch(/expired/);
});

test('a port in use is reported', async () => {
  const { url } = await setUp();
  await expect(startPlayground({ port: Number(new URL(url).port) })).rejects.toThrow(/EADDRINUSE/);
});

test("a player's screen holds no one else's private messages", async () => {
  const { url, standIn, admin } = await setUp();
  const bot = await connectBot(standIn);
  bot.handle = (interaction) => interaction.reply({ content: 'secret', flags: 64 });
  await admin.run('/boss');
  const screen = async (player) => {
    for await (const chunk of (await fetch(`${url}screen?player=${player}`)).body) return Buffer.from(chunk).toString();
  };
  expect(await screen(0)).toContain('secret');
  expect(await screen(1)).toContain('"messages":[]');
});

test('the command box suggests commands, options and values', async () => {
  const { standIn, act } = await setUp();
  const bot = await connectBot(standIn);
  bot.handle = (interaction) => interaction.respond([{ name: 'Oslo', value: `${interaction.options.getFocused()}lo` }]);
  const lines = async (line, player) =>
    (await act({ kind: 'suggest', line }, player)).suggestions.map(({ line }) => line);
  expect(await lines('/')).toEqual(['/toy go ', '/toy say ', '/boss ']);
  expect(await lines('/', 1)).toEqual(['/toy go ', '/toy say ']);
  expect(await lines('/sa')).toEqual(['/toy say ']);
  expect(await lines('/toy say')).toEqual(['/toy say words:']);
  expect(await lines('/toy go count:2 c')).toEqual(['/toy go count:2 city:', '/toy go count:2 channel:']);
  expect(await lines('/toy go size:')).toEqual(['/toy go size:big ']);
  expect(await lines('/toy go loud:f')).toEqual(['/toy go loud:False ']);
  expect(await lines('/toy go channel:lou')).toEqual(['/toy go channel:#lounge ']);
  expect(await lines('/toy go city:Os')).toEqual(['/toy go city:Oslo ']);
});

test("suggestions describe commands, options and choices in the player's language", async () => {
  const { standIn, act } = await setUp();
  const choices = [{ name: 'Big', name_localizations: { de: 'Groß' }, value: 'big' }];
  const size = { type: 3, name: 'size', description: 'Size', description_localizations: { de: 'Größe' }, choices };
  const toy = { id: '1', type: 1, name: 'toy', description: 'Toy', description_localizations: { de: 'Spielzeug' } };
  standIn.world.commands = [{ ...toy, options: [size] }];
  const shown = (player) =>
    Promise.all(
      ['/', '/toy ', '/toy size:'].map(async (line) => {
        const [{ label, detail }] = (await act({ kind: 'suggest', line }, player)).suggestions;
        return detail ?? label;
      }),
    );
  await act({ kind: 'language', locale: 'de' }, 1);
  expect([await shown(0), await shown(1)]).toEqual([
    ['Toy', 'Size', 'Big'],
    ['Spielzeug', 'Größe', 'Groß'],
  ]);
});
