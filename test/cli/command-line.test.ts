import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freePort } from '../../bench/live/free-port.ts';
import { tempFolder } from '../support/folder.ts';
import { install, runCli } from '../support/process.ts';

const STACK = /^\s+at /m;

test('--version and --help succeed, and a mistake exits with 2', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await runCli(['--version'])).toMatchObject({ code: 0, output: `${version}\n` });
  expect(await runCli(['--help'])).toMatchObject({ code: 0, output: expect.stringContaining('restore <file>') });
  expect(await runCli(['docter'])).toMatchObject({ code: 2, output: expect.stringContaining('Did you mean doctor') });
  expect(await runCli(['playground', '--port', 'x'])).toMatchObject({ code: 2 });
});

test('a wrong setting in .env stops the start with advice, before anything is made', async () => {
  const cwd = tempFolder();
  writeFileSync(join(cwd, '.env'), '\ufeffDAILY_TIMEZONE="Mars"\r\n', 'utf16le');
  const { code, output } = await runCli([], { cwd });
  expect([code, existsSync(join(cwd, 'data'))]).toEqual([1, false]);
  expect(output).toContain('DAILY_TIMEZONE is "Mars"');
  expect(output).not.toMatch(STACK);
});

test('a host runs the bot, watches it, backs it up, stops it and restores it', { tags: 'slow' }, async () => {
  const port = await freePort();
  const { discord, ann, host } = await install({
    HEALTH_PORT: String(port),
    DAILY_SEED: 'my seed',
    LOG_LEVEL: 'trace',
  });
  const bot = await host.start();
  expect(bot.output).toMatch(new RegExp(`https://discord\\.com/\\S*client_id=${discord.bot.id}`));

  await ann.run('/freecell new deal:1').final();
  await ann.run('/freecell move moves:1a').final();
  const health = await fetch(`http://127.0.0.1:${port}/healthz`);
  expect([health.status, await health.json()]).toEqual([200, { ok: true, gateway: true, storage: true }]);
  const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  expect(metrics).toMatch(/^freecell_interactions_total\{.*\} [12]$/m);
  expect(metrics).toMatch(/^freecell_guilds 1$/m);
  expect(metrics).not.toMatch(/nodejs_active_(handles|resources)/);

  expect(await host.run('backup', 'saved.db')).toMatchObject({ code: 0 });
  await ann.run('/freecell move moves:2b').final();
  expect(await host.run('restore', 'saved.db')).toMatchObject({ code: 1, output: expect.stringContaining('Stop it') });
  await bot.printed(/Made the daily backup/);
  const { code, output } = await bot.kill('SIGTERM');
  if (process.platform !== 'win32') expect(code).toBe(0);
  for (const secret of [discord.token, 'my seed']) expect(output).not.toContain(secret);

  expect(await host.run('restore', 'saved.db', '--yes')).toMatchObject({
    code: 0,
    output: expect.stringContaining('-replaced-'),
  });
  await host.start();
  expect((await ann.run('/freecell resume').final()).text).toMatch(/Moves\W+1\b/);
  expect(discord.violations).toEqual([]);
});
