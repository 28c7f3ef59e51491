import { once } from 'node:events';
import { createServer } from 'node:http';
import { createProxyServer } from 'httpxy';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../bench/live/free-port.ts';
import { install } from '../support/process.ts';

async function tableEnv() {
  const port = String(await freePort());
  return { PUBLIC_URL: `http://127.0.0.1:${port}`, TABLE_PORT: port, TABLE_HOST: '127.0.0.1' };
}

async function listen(handler): Promise<number> {
  const server = createServer(handler).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return server.address().port;
}

const outcome = (code: number, pattern: RegExp) => ({ code, output: expect.stringMatching(pattern) });

test("the start-up message gives the table's address, and doctor follows it to the socket", async () => {
  const env = await tableEnv();
  const { host } = await install(env);
  const doctor = (change = {}) => host.spawn(['doctor'], { env: change }).ended;
  await host.start();
  await host.bot.printed(new RegExp(`The table is at ${env.PUBLIC_URL}/, by link`));
  expect(await doctor()).toMatchObject(outcome(0, /ok +Table: its page and its socket answer/));

  const otherSite = await listen((_, response) => response.end('Welcome'));
  expect(await doctor({ PUBLIC_URL: `http://127.0.0.1:${otherSite}` })).toMatchObject(
    outcome(1, /PROBLEM +Table: .*does not lead to it \(something else answers\)/),
  );
  const proxy = createProxyServer({ target: env.PUBLIC_URL });
  const withoutUpgrades = await listen((request, response) => {
    request.headers = { host: request.headers.host };
    return proxy.web(request, response);
  });
  expect(await doctor({ PUBLIC_URL: `http://127.0.0.1:${withoutUpgrades}` })).toMatchObject(
    outcome(1, /PROBLEM +Table: its page answers, but its socket does not/),
  );
  expect(await doctor({ TABLE_PORT: String(otherSite) })).toMatchObject(outcome(1, /Table: it cannot listen/));
  expect(await doctor({ HEALTH_PORT: env.TABLE_PORT })).toMatchObject(outcome(1, /TABLE_PORT and HEALTH_PORT/));
});

test('doctor names each step that the Activity still needs', async () => {
  const env = await tableEnv();
  const { host } = await install({ ...env, DISCORD_CLIENT_SECRET: 'not-the-one' });
  const { code, output } = await host.run('doctor');
  expect([code, output.includes('not-the-one')]).toEqual([1, false]);
  expect(output.match(/(?<=^PROBLEM +Activity: )\S+ \S+/gm)).toEqual([
    'Discord refuses',
    'tick Enable',
    'add a',
    'Discord loads',
  ]);
  expect(await host.spawn(['doctor'], { env: { PUBLIC_URL: '' } }).ended).toMatchObject(
    outcome(0, /DISCORD_CLIENT_SECRET has no effect without PUBLIC_URL[\s\S]*Table: off/),
  );
});

test('doctor passes an Activity that is set up', async () => {
  const env = await tableEnv();
  const { discord, host } = await install(env, { activities: true });
  const change = {
    PUBLIC_URL: `https://localhost:${env.TABLE_PORT}/cards`,
    DISCORD_CLIENT_SECRET: discord.clientSecret,
  };
  expect(await host.spawn(['doctor'], { env: change }).ended).toMatchObject(
    outcome(0, /ok +Activity[\s\S]*must lead to localhost:\d+\/cards\./),
  );
  expect(discord.violations).toEqual([]);
});
