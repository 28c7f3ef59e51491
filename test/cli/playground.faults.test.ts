import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../bench/live/free-port.ts';
import { tempFolder } from '../support/folder.ts';
import { Cli, install } from '../support/process.ts';

const ADDRESS = /http:\/\/127\.0\.0\.1:\d+\//;

/** The messages that the page opens with, each as JSON text. */
async function messagesAt(url: string): Promise<string[]> {
  const input = Readable.fromWeb((await fetch(`${url}screen`)).body);
  const { value } = await createInterface({ input })[Symbol.asyncIterator]().next();
  input.destroy();
  return JSON.parse(value.replace('data: ', '')).messages.map((message) => JSON.stringify(message));
}

async function run(url: string, line: string): Promise<void> {
  const body = JSON.stringify({ kind: 'run', line, files: {} });
  await fetch(`${url}actions`, { method: 'POST', headers: { 'content-type': 'application/json' }, body });
}

const dailyPostsAt = async (url: string) => (await messagesAt(url)).filter((text) => text.includes('"label":"Play'));

test('with no token the bare command opens on a daily post, and a second run keeps the game', async () => {
  const cwd = tempFolder();
  const first = new Cli([], { cwd });
  const [url] = await first.printed(ADDRESS);
  expect(first.output).toContain('DISCORD_TOKEN is not set');
  expect(await dailyPostsAt(url)).toHaveLength(1);
  await run(url, '/freecell new deal:617');
  await expect.poll(() => messagesAt(url)).toContainEqual(expect.stringContaining('Moves'));
  await run(url, '/freecell move moves:1a');
  await expect.poll(() => messagesAt(url)).toContainEqual(expect.stringMatching(/Moves\W+1\b/));
  await run(url, '/freecell-admin daily ping-me:true');
  await expect.poll(() => messagesAt(url)).toContainEqual(expect.stringContaining('anyone can take'));
  expect(await first.kill('SIGINT')).toMatchObject({ code: 0 });

  const port = await freePort();
  const [again] = await new Cli(['playground', '--port', String(port)], { cwd }).printed(ADDRESS);
  expect(again).toBe(`http://127.0.0.1:${port}/`);
  expect(await dailyPostsAt(again)).toEqual([expect.stringContaining('"label":"Ping me"')]);
  await run(again, '/freecell resume');
  await expect.poll(() => messagesAt(again)).toContainEqual(expect.stringMatching(/Moves\W+1\b/));
});

test.each([
  ['off', 'is now off', 'is off in this server'],
  ['daily channel:#lounge time:22:59', '22:59', '22:59'],
])('a restart leaves the daily post as `%s` set it, and does not wait for one', async (change, answer, status) => {
  const cwd = tempFolder();
  const admin = async (url: string, line: string, expected: string) => {
    await run(url, `/freecell-admin ${line}`);
    await expect.poll(async () => (await messagesAt(url)).at(-1)).toContain(expected);
  };
  const first = new Cli(['playground'], { cwd });
  await admin((await first.printed(ADDRESS))[0], change, answer);
  await first.kill('SIGINT');

  const second = new Cli(['playground'], { cwd });
  const [url] = await second.printed(ADDRESS);
  expect(second.output).not.toContain('without the daily post');
  await admin(url, 'status', status);
  expect(await dailyPostsAt(url)).toEqual([]);
});

test("it runs beside the real bot, and uses none of that bot's token, database or port", async () => {
  const { discord, host } = await install({ HEALTH_PORT: String(await freePort()) });
  await host.start();
  // The real bot asks for the time each minute.
  const countRequests = () => discord.requests.filter(({ route }) => route !== 'application').length;
  const requests = countRequests();
  await host.spawn(['playground']).printed(ADDRESS);
  expect([countRequests(), discord.gateway.identifies]).toEqual([requests, 1]);
  expect(existsSync(host.databasePath.replace('.db', '-playground.db'))).toBe(true);
});

test('it comes back on the same port, unless something else has taken that', async () => {
  const cwd = tempFolder();
  const runOnce = async (...flags: string[]) => {
    const cli = new Cli(['playground', ...flags], { cwd });
    const [url] = await cli.printed(ADDRESS);
    return { url, ...(await cli.kill('SIGINT')) };
  };
  const { url } = await runOnce('--port', String(await freePort()));
  expect(await runOnce()).toMatchObject({ url });

  const other = createServer().listen(Number(new URL(url).port), '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  const moved = await runOnce();
  expect([moved.url === url, moved.output]).toEqual([false, expect.stringContaining('has a new address')]);
});
