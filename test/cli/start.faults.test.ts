import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../bench/live/free-port.ts';
import { startStandIn } from '../../src/playground/stand-in.ts';
import { bytesOf, damage, databaseWithNotes, killedAfter } from '../support/database.ts';
import { tempFolder } from '../support/folder.ts';
import { type Cli, type Ending, install, MAIN, READY, runCli } from '../support/process.ts';

function expectAdvice({ code, output }: Ending, advice: string | RegExp): void {
  expect(output).toMatch(advice);
  expect(output).not.toMatch(/^\s+at /m);
  expect(code).toBe(1);
}

async function expectCleanStop(bot: Cli, signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
  const asked = performance.now();
  expect(await bot.kill(signal)).toMatchObject({ code: 0 });
  expect(performance.now() - asked).toBeLessThan(5000);
}

async function takenPort(): Promise<string> {
  const port = await freePort();
  const server = createServer().listen(port, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return String(port);
}

describe('refusals', () => {
  test('no token', async () => {
    expectAdvice(await runCli(['start']), /DISCORD_TOKEN is not set[\s\S]*Reset Token/);
  });

  test.each([
    ['wrong.bot.token', /refused DISCORD_TOKEN\. It may have been reset/],
    ['123456789012345678', /looks like the Application ID/],
  ])('the token %s', async (token, advice) => {
    const { host } = await install({ DISCORD_TOKEN: token });
    const ending = await host.run('start');
    expectAdvice(ending, advice);
    expect(ending.output).not.toContain(token);
  });

  test('a token that is reset while the bot runs', async () => {
    const { discord, host } = await install();
    const bot = await host.start();
    discord.gateway.closeWith(4004);
    expectAdvice(await bot.ended, 'refused DISCORD_TOKEN');
  });

  test('an API address that leads elsewhere', async () => {
    const { discord, host } = await install();
    const env = { DISCORD_API_URL: `${discord.apiUrl}/elsewhere` };
    expectAdvice(await host.spawn(['start'], { env }).ended, 'DISCORD_API_URL does not lead');
  });

  test('a port that is taken', async () => {
    const port = await takenPort();
    const { host } = await install({ HEALTH_PORT: port });
    expectAdvice(await host.run('start'), 'Change HEALTH_PORT');
    expectAdvice(await host.run('playground', '--port', port), 'Choose another with --port');
  });

  test.each([
    ['is damaged', () => damage(databaseWithNotes('a'))],
    ['newer release', () => killedAfter((db) => db.pragma('user_version = 999'))],
  ])('a database of which it says "%s", left untouched', async (advice, make) => {
    const path = make();
    const before = bytesOf(path);
    const { discord, host } = await install({ DATABASE_PATH: path });
    expectAdvice(await host.run('start'), advice);
    expect(discord.requests).toEqual([]);
    expectAdvice(await host.run('doctor'), advice);
    expectAdvice(await host.run('backup', 'copy.db'), advice);
    expect(bytesOf(path)).toEqual(before);
  });

  test('a second bot, until the first is killed', async () => {
    const { discord, ann, host } = await install();
    await host.start();
    expectAdvice(await host.run('start'), 'already running');
    expect(discord.gateway.identifies).toBe(1);
    await ann.run('/freecell new deal:1').final();
    await host.restart('SIGKILL');
    expect((await ann.run('/freecell resume').final()).text).toContain('Moves');
  });
});

describe('an unreachable Discord', () => {
  test('is waited for, unhealthy, with growing pauses', async () => {
    const [apiPort, healthPort] = [await freePort(), await freePort()];
    const { host } = await install({
      DISCORD_API_URL: `http://127.0.0.1:${apiPort}/api`,
      HEALTH_PORT: `${healthPort}`,
    });
    const status = async () => (await fetch(`http://127.0.0.1:${healthPort}/healthz`)).status;
    const bot = host.spawn([]);
    await bot.printed(/again in 1 s[\s\S]*again in 2 s/);
    expect(await status()).toBe(503);

    const discord = await startStandIn({ port: apiPort });
    onTestFinished(() => discord.close());
    await bot.printed(READY);
    expect(await status()).toBe(200);
  });

  test('that fails to take the commands is tried again, and leaves one connection', async () => {
    const { discord, ann, host } = await install();
    discord.faults.fail('put-commands', { status: 502, times: 4 });
    const bot = await host.start();
    expect(bot.output).toContain('Registering the commands failed');
    await bot.printed(/Registered the slash commands/);
    expect(discord.gateway.identifies).toBe(1);
    await ann.run('/freecell new deal:1').final();
    expect((await ann.run('/freecell move moves:1a').final()).text).toMatch(/Moves\W+1\b/);
    expect(discord.violations).toEqual([]);
  });
});

describe('stopping', () => {
  test.each(['SIGTERM', 'SIGINT'] as const)('%s lets a slow answer finish', async (signal) => {
    const { discord, ann, host } = await install();
    const bot = await host.start();
    const board = await ann.run('/freecell new deal:1').final();
    const hold = discord.faults.hold('callback');
    const press = ann.press(board, '1').final();
    await hold.reached;
    const stopped = expectCleanStop(bot, signal);
    await bot.printed(/Stopping/);
    bot.child.kill(signal);
    await new Promise((resolve) => setTimeout(resolve, 500));
    expect(bot.running).toBe(true);
    hold.release();
    expect((await press).text).toMatch(/Moves\W+1\b/);
    await stopped;
  });

  test('takes under five seconds when Discord never answers', async () => {
    const { discord, ann, host } = await install();
    const bot = await host.start();
    const hold = discord.faults.hold('callback');
    ann.run('/freecell help').catch(() => {});
    await hold.reached;
    await expectCleanStop(bot);
  });

  test('works in the middle of logging in, and between tries', async () => {
    const { discord, host } = await install();
    const hold = discord.faults.hold('gateway');
    const loggingIn = host.spawn(['start']);
    await hold.reached;
    await expectCleanStop(loggingIn);

    const waiting = host.spawn(['start'], { env: { DISCORD_API_URL: `http://127.0.0.1:${await freePort()}/api` } });
    await waiting.printed(/again in/);
    await expectCleanStop(waiting);
  });

  test('works when only npm gets the signal', async () => {
    const { host } = await install();
    const scripts = { start: `node --version && node "${MAIN}"` };
    writeFileSync(join(host.folder, 'package.json'), JSON.stringify({ scripts }));
    const bot = await host.start({ command: ['npm'] });
    // The output closes only when the bot, which shares it, has ended too.
    expect((await bot.kill('SIGTERM')).output).toContain('Stopping');
  });
});

describe('the log', () => {
  test('holds no secret after failed requests', async () => {
    const { discord, ann, host } = await install({ DAILY_SEED: 'seed of the day', LOG_LEVEL: 'trace' });
    const bot = await host.start();
    discord.faults.fail('callback', { status: 400, code: 50035 });
    ann.run('/freecell help').catch(() => {});
    await bot.printed(/50035/);
    const { output } = await bot.kill('SIGTERM');
    const tokens = discord.requests.flatMap(({ params }) => params.token ?? []);
    expect(tokens).not.toEqual([]);
    for (const secret of [discord.token, 'seed of the day', ...tokens]) expect(output).not.toContain(secret);
  });

  test.each([
    ['a closed pipe', undefined],
    ['a full disk', ['sh', '-c', 'exec "$@" >/dev/full 2>&1', 'sh', process.execPath, MAIN]],
  ])('on %s does not stop play', async (_, command) => {
    const { discord, ann, host } = await install({ LOG_LEVEL: 'trace' });
    const bot = host.spawn(['start'], { command });
    bot.child.stdout.destroy();
    bot.child.stderr.destroy();
    await discord.ready(40_000);
    discord.faults.fail('callback', { status: 400, code: 50035 });
    ann.run('/freecell help').catch(() => {});
    await discord.waitFor('the refusal', () => discord.requests.some(({ status }) => status === 400));
    expect((await ann.run('/freecell new deal:1').final()).text).toContain('Moves');
    await expectCleanStop(bot);
  });

  test('has an unhandled rejection, which the bot outlives, and an uncaught exception, which ends it', async () => {
    const { ann, host } = await install();
    const bug = join(tempFolder(), 'bug.cjs');
    writeFileSync(
      bug,
      `process.once('SIGUSR2', () => {
        Promise.reject(new Error('dropped ' + process.env.DISCORD_TOKEN));
        process.once('SIGHUP', () => { throw new Error('thrown ' + process.env.DISCORD_TOKEN); });
      });`,
    );
    const bot = await host.start({ command: [process.execPath, '--require', bug, MAIN] });
    bot.child.kill('SIGUSR2');
    await bot.printed(/"level":"error".*dropped \[hidden\]/);
    await ann.run('/freecell help').final();
    expect(await bot.kill('SIGHUP')).toMatchObject({
      code: 1,
      output: expect.stringMatching(/"fatal".*thrown \[hidden/),
    });
  });
});
