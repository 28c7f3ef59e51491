import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { freePort } from '../../../bench/live/free-port.ts';
import { watchedWorld } from '../../support/faults.ts';
import { install, READY } from '../../support/process.ts';

test('with one login left the bot says so and waits, doctor names it, and it logs in after the reset', async () => {
  const port = await freePort();
  let ahead = 0;
  const { discord, host } = await install({ HEALTH_PORT: String(port) }, { now: () => Date.now() + ahead });
  ahead = -86_400_000 + 600_000;
  discord.gateway.useLogins(999);
  ahead = 0;
  const told = /Discord allows this bot only 1 more login.*in 10 minutes/;
  const [waiting, doctor] = [host.spawn(['start']), host.run('doctor')];
  await waiting.printed(told);
  expect(await (await fetch(`http://127.0.0.1:${port}/healthz`)).json()).toMatchObject({ gateway: false });
  expect(await doctor).toMatchObject({ code: 1, output: expect.stringMatching(/PROBLEM +Logins: Discord allows/) });
  expect(await waiting.kill('SIGTERM')).toMatchObject({ code: 0 });
  expect([discord.gateway.identifies, discord.violations]).toEqual([0, []]);

  ahead = 600_000;
  // As a crash loop leaves it, a second before the next login is due.
  const record = { savedMs: 149_000, at: Date.now() + 86_400_000, counted: 0 };
  writeFileSync(`${host.databasePath}.logins`, JSON.stringify(record));
  const bot = host.spawn(['start']);
  await bot.printed(READY);
  expect(bot.output).toMatch(/keeps crashing.*logs in by itself in 2 seconds/);
});

test('a session that Discord ends is not replaced with the last logins', async () => {
  const world = await watchedWorld();
  const { discord, logged } = world;
  discord.gateway.useLogins(998);
  await world.pass(60_000);
  discord.gateway.invalidateSession(false);
  await discord.waitFor('the wait', () => logged.some(({ msg }) => /only 1 more login/.test(msg)));
  expect(discord.gateway.identifies).toBe(1);
});
