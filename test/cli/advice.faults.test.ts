import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freePort } from '../../bench/live/free-port.ts';
import { install, READY } from '../support/process.ts';

const ALWAYS = Number.POSITIVE_INFINITY;
const failed = (pattern: RegExp) => ({ code: 1, output: expect.stringMatching(pattern) });

test('a failure to register shows at start, in doctor and in /healthz, until it is over', async () => {
  const port = await freePort();
  const { discord, host } = await install({ HEALTH_PORT: String(port) }, { activities: true });
  const health = async () => {
    const response = await fetch(`http://127.0.0.1:${port}/healthz`);
    return [response.status, await response.json()];
  };
  const refusing = discord.faults.fail('put-commands', { status: 400, code: 30_032, times: ALWAYS });
  host.bot = host.spawn(['start']);
  await host.bot.printed(/is running, but could not register its commands: .*30032/);
  expect(await host.run('doctor')).toMatchObject(failed(/PROBLEM +Commands: .*30032/));
  expect(await health()).toEqual([503, { ok: false, gateway: true, storage: true, commands: false }]);

  refusing.cancel();
  expect((await host.restart()).output).not.toContain('could not register');
  expect(await host.run('doctor')).toMatchObject({ code: 0, output: expect.stringMatching(/ok +Commands/) });
  expect([(await health())[0], discord.violations]).toEqual([200, []]);
});

test.each([true, false])('a long rate limit at login is told with its end (global: %s)', async (global) => {
  const { discord, host } = await install();
  discord.faults.fail(() => true, { status: 429, retryAfter: 1790, global, times: ALWAYS });
  const told = /rate limiting this bot for 30 minutes, until \d{4}-\d\d-\d\d \d\d:\d\d:\d\d UTC/;
  expect(await host.run('doctor')).toMatchObject(failed(told));
  const bot = host.spawn(['start']);
  await bot.printed(told);
  expect(await bot.kill('SIGTERM')).toMatchObject({ code: 0 });
  // One from doctor. The bot asks for the time, and then tries its login once.
  expect(discord.requests.map(({ route }) => route)).toEqual(['application', 'application', 'gateway']);
});

test('the bot logs in by itself when the limit ends', async () => {
  const { discord, host } = await install();
  discord.faults.fail('gateway', { status: 429, retryAfter: 4, global: true });
  expect((await host.start()).output).toContain('rate limiting this bot for 4 seconds');
});

test('doctor finds install settings that would add the commands without the bot', async () => {
  const { host } = await install({}, { installScopes: ['applications.commands'] });
  expect(await host.run('doctor')).toMatchObject(failed(/PROBLEM +Portal: .*lack the bot scope[\s\S]*Invite link/));
  const complete = await install({}, { installScopes: ['applications.commands', 'bot'] });
  expect(await complete.host.run('doctor')).toMatchObject({ code: 0 });
});

test('a misspelt setting fails doctor, and is named at a start that goes on', async () => {
  const { host } = await install();
  writeFileSync(join(host.folder, '.env'), 'DAILY_TIME_ZONE=Europe/Berlin\n');
  const named = /DAILY_TIME_ZONE in \.env is not a setting.*Did you mean DAILY_TIMEZONE\?/;
  expect(await host.run('doctor')).toMatchObject(failed(named));
  const bot = host.spawn(['start']);
  await bot.printed(READY);
  expect(bot.output).toMatch(named);
});
