import { once } from 'node:events';
import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { Command } from 'commander';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { tryPort } from '../../../src/bot/addresses.ts';
import { loadSettings, SETTING_NAMES } from '../../../src/bot/settings.ts';
import { setup } from '../../../src/cli/setup/setup.ts';
import { homeComputer, NAME } from './computer.ts';

/** Runs `setup --yes` in this process, which spares loading discord.js each time. */
async function host(envText = (token) => `DISCORD_TOKEN=${token}\n`) {
  const computer = await homeComputer();
  const port = await tryPort('127.0.0.1', 0);
  const text = envText(computer.discord.token, port);
  if (text) computer.write(text);
  const project = process.cwd();
  process.chdir(computer.folder);
  onTestFinished(() => {
    process.chdir(project);
    vi.unstubAllEnvs();
  });
  for (const name of SETTING_NAMES) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries(computer.env)) vi.stubEnv(name, value);

  async function run(flags = {}) {
    let output = '';
    const keep = (text) => {
      output += `${text}\n`;
      return true;
    };
    for (const stream of [process.stdout, process.stderr]) vi.spyOn(stream, 'write').mockImplementation(keep);
    vi.spyOn(console, 'log').mockImplementation(keep);
    const thrown = await setup({ yes: true, ...flags }, new Command().exitOverride()).catch((error) => error);
    vi.restoreAllMocks();
    const ok = !thrown && !process.exitCode;
    process.exitCode = undefined;
    expect(output).not.toContain(computer.discord.token);
    return { ok, output: output + (thrown?.message ?? '') };
  }
  return { ...computer, port, run };
}

const said = (ok: boolean, pattern: RegExp) => ({ ok, output: expect.stringMatching(pattern) });

describe('.env', () => {
  test('keeps every other line, becomes private, and is changed again by another run', async () => {
    const mine = (token) => `# Mine\r\nexport DISCORD_TOKEN="${token}"\r\n\r\nOTHER='a b'\r\n`;
    const { run, text, envFile, discord } = await host(
      (token) => `\ufeff${mine(token)}daily_timezone = Mars # home\r\nLOG_LEVEL=warn\r\nDAILY_TIMEZONE=UTC`,
    );
    chmodSync(envFile, 0o644);
    const ending = new RegExp(
      `midnight in America/New_York.*\\nhttps://discord.com/\\S+=${discord.bot.id}&\\S+\\n$`,
      's',
    );
    expect(await run({ timezone: 'new york' })).toEqual(said(true, ending));
    expect(text()).toBe(`${mine(discord.token)}DAILY_TIMEZONE=America/New_York # home\r\nLOG_LEVEL=warn\r\n`);
    expect(statSync(envFile).mode & 0o777).toBe(0o600);

    const before = text();
    await run();
    expect(text()).toBe(before);
    await run({ timezone: 'Asia/Kolkata' });
    expect(text()).toBe(before.replace('America/New_York', 'Asia/Kolkata'));
  });

  test('takes a token from the environment, or from a line where it has no name', async () => {
    const { run, saved, write, text, discord } = await host(() => '');
    vi.stubEnv('DISCORD_TOKEN', discord.token);
    await run();
    expect(saved()).toEqual({ DISCORD_TOKEN: discord.token });

    vi.stubEnv('DISCORD_TOKEN', undefined);
    write(`DISCORD_TOKEN=\n${discord.token}\n# Mine\n`);
    expect((await run()).ok).toBe(true);
    expect(text()).toBe(`DISCORD_TOKEN=${discord.token}\n# Mine\n`);
  });

  test("takes the environment's token in the place of one that Discord refuses", async () => {
    const { run, saved, discord } = await host(() => 'DISCORD_TOKEN=reset\n');
    vi.stubEnv('DISCORD_TOKEN', discord.token);
    expect((await run({ autostart: 'on' })).ok).toBe(true);
    expect(saved().DISCORD_TOKEN).toBe(discord.token);
  });

  test('stays a link, if it is one', async () => {
    const { run, envFile, discord } = await host(() => '');
    writeFileSync('real', `DISCORD_TOKEN=${discord.token}`);
    symlinkSync('real', envFile);
    await run({ timezone: 'UTC' });
    expect([lstatSync(envFile).isSymbolicLink(), readFileSync('real', 'utf8')]).toEqual([
      true,
      `DISCORD_TOKEN=${discord.token}\nDAILY_TIMEZONE=UTC\n`,
    ]);
  });

  test('is not touched by a wrong flag or a refused token', async () => {
    const { run, text, write } = await host();
    const before = text();
    for (const [flags, advice] of [
      [{ timezone: 'Berl' }, /Did you mean Europe\/Berlin/],
      [{ timezone: 'UTC+2' }, /such as Europe\/Berlin/],
      [{ timezone: '' }, /no time zone/],
      [{ timezone: 'UTC', table: 'tailscal' }, /takes off, tailscale or an address/],
      [{ table: `${'A'.repeat(24)}.Gabcde.${'b'.repeat(38)}` }, /no address/],
      [{ table: 'http://cards.example.com' }, /must start with https/],
      [{ timezone: 'UTC', autostart: 'maybe' }, /takes on or off/],
    ]) {
      expect(await run(flags)).toEqual(said(false, advice));
      expect(text()).toBe(before);
    }
    write('DISCORD_TOKEN=123456789012345678');
    expect(await run({ timezone: 'UTC' })).toEqual(said(false, /looks like the Application ID/));
    expect(text()).toBe('DISCORD_TOKEN=123456789012345678');
  });

  test('takes the answers while Discord is away, and says what is missing', async () => {
    const { run, saved, discord } = await host();
    discord.faults.fail(() => true, { status: 'reset', times: Number.POSITIVE_INFINITY });
    expect(await run({ timezone: 'UTC' })).toEqual(said(false, /could not be reached/));
    expect(saved().DAILY_TIMEZONE).toBe('UTC');
  });
});

describe('the table', () => {
  const withPort = (token, port) => `DISCORD_TOKEN=${token}\nTABLE_PORT=${port}\n`;
  const web = (port, handlers) => ({
    TCP: { [port]: { HTTPS: true } },
    Web: { [`${NAME}:${port}`]: { Handlers: handlers } },
  });
  const proxyTo = (port) => ({ Proxy: `http://127.0.0.1:${port}` });
  const funnel = (port, to) => ({ ...web(port, { '/': proxyTo(to) }), AllowFunnel: { [`${NAME}:${port}`]: true } });

  test('opens a Funnel and says what that means, keeps it on a second run, and closes it again', async () => {
    const { run, tailscale, served, saved, text, port } = await host(withPort);
    const before = text();
    tailscale({ keyExpiry: '2031-06-30T10:00:00Z' });
    expect(await run({ table: 'tailscale' })).toEqual(said(true, /to the internet.*out on 2031-06-30/s));
    expect(await run({ table: 'Tailscale' })).toEqual(said(true, /The table is at https:\/\/pc\.tail1234\.ts\.net\//));
    expect(served()).toEqual(funnel(443, port));
    expect(saved()).toMatchObject({ PUBLIC_URL: `https://${NAME}`, TRUST_PROXY: 'loopback' });
    expect(loadSettings().table).toMatchObject({ host: '127.0.0.1', port });

    await run({ table: 'off' });
    expect([served(), text()]).toEqual([{ TCP: {}, Web: {}, AllowFunnel: {} }, before]);
  });

  test('says what to do wherever Tailscale cannot, and leaves the table off', async () => {
    const { run, tailscale, saved } = await host(withPort);
    expect(await run({ table: 'tailscale', timezone: 'UTC' })).toEqual(
      said(false, /not installed.*download.*client_id/s),
    );
    for (const [state, advice] of [
      [{ backend: 'NoDaemon' }, /not running.*tailscaled/],
      [{ backend: 'NeedsLogin' }, /signed out.*tailscale up/],
      [{ backend: 'Stopped' }, /switched off/],
      [{ backend: 'NeedsMachineAuth' }, /Approve it/],
      [{ funnel: 'not the owner' }, /has not allowed a Funnel/],
      [{ funnel: 'no attribute' }, /has not allowed a Funnel.*node attribute not set/s],
      [{ isOperator: false }, /tailscale set --operator=\w/],
      [{ config: { TCP: { 443: {}, 8443: {}, 10000: {} } } }, /all three ports/],
    ]) {
      tailscale(state);
      expect(await run({ table: 'tailscale' })).toEqual(said(false, advice));
    }
    expect(Object.keys(saved())).toEqual(['DISCORD_TOKEN', 'TABLE_PORT', 'DAILY_TIMEZONE']);
  });

  test.for([
    ['a Funnel', funnel(443, 3000)],
    ['a private path, which a Funnel would open', web(443, { '/photos': proxyTo(3000) })],
    ['plain TCP', { TCP: { 443: { TCPForward: '127.0.0.1:22' } } }],
    ["a Funnel in someone's terminal", { Foreground: { session: funnel(443, 3000) } }],
  ])('goes beside another service that has %s', async ([, config]) => {
    const { run, tailscale, served, saved, port } = await host(withPort);
    tailscale({ config });
    await run({ table: 'tailscale' });
    expect(saved().PUBLIC_URL).toBe(`https://${NAME}:8443`);
    expect(served()).toMatchObject(funnel(8443, port));
    await run({ table: 'cards.example.com' });
    expect(served()).toEqual({ TCP: {}, Web: {}, AllowFunnel: {}, ...config });
    expect(saved()).toMatchObject({ PUBLIC_URL: 'https://cards.example.com', TRUST_PROXY: 'loopback' });
  });

  test('closes only its own path, and nothing that has since taken its address', async () => {
    const { run, tailscale, served, write, discord, port } = await host(withPort);
    const theirs = { ...funnel(443, port), ...web(443, { '/photos': proxyTo(3000) }) };
    const shared = { ...theirs, ...web(443, { '/': proxyTo(port), '/photos': proxyTo(3000) }) };
    for (const [config, left] of [
      [shared, theirs],
      [funnel(443, 3000), funnel(443, 3000)],
    ]) {
      write(`${withPort(discord.token, port)}PUBLIC_URL=https://${NAME}`);
      tailscale({ config });
      await run({ table: 'off' });
      expect(served()).toEqual(left);
    }
  });

  test("never opens another program's port, and knows its own running table", async () => {
    const { run, tailscale, served, saved, write, discord, port } = await host(withPort);
    let page = 'Family photos';
    const other = createServer((_, response) => response.end(page)).listen(port, '127.0.0.1');
    onTestFinished(() => void other.close());
    await once(other, 'listening');
    tailscale();
    await run({ table: 'tailscale' });
    expect(saved().TABLE_PORT).not.toBe(String(port));
    expect(served()).toEqual(funnel(443, saved().TABLE_PORT));

    page = '{"catalogue":{}}';
    write(`${withPort(discord.token, port)}PUBLIC_URL=https://cards.example.com\nTABLE_HOST=192.168.1.20`);
    tailscale();
    await run({ table: 'tailscale' });
    expect(served()).toEqual(funnel(443, port));
    expect(loadSettings().table.host).toBe('127.0.0.1');
  });

  test('takes its Funnel along when another program has taken its port', async () => {
    const { run, tailscale, served, saved, port } = await host(withPort);
    tailscale();
    await run({ table: 'tailscale' });
    const other = createServer((_, response) => response.end('Family photos')).listen(port, '127.0.0.1');
    onTestFinished(() => void other.close());
    await once(other, 'listening');
    await run({ table: 'tailscale' });
    expect(served()).toEqual(funnel(443, saved().TABLE_PORT));
  });

  test('keeps off the port of a private service that is stopped just now', async () => {
    const { run, tailscale, served, saved, port } = await host(withPort);
    const theirs = web(443, { '/': proxyTo(port) });
    tailscale({ config: theirs });
    await run({ table: 'tailscale' });
    expect(saved().TABLE_PORT).not.toBe(String(port));
    expect(served()).toMatchObject(theirs);
    expect(served().AllowFunnel).toEqual({ [`${NAME}:8443`]: true });
  });

  test('fails if its Funnel stays open, and gives the command that closes it', async () => {
    const { run, tailscale, write, discord, port } = await host(withPort);
    write(`${withPort(discord.token, port)}PUBLIC_URL=https://${NAME}`);
    tailscale({ config: funnel(443, port), isOperator: false });
    expect(await run({ table: 'off' })).toEqual(said(false, /sudo tailscale funnel --https=443 off/));
  });

  test("an answer holds against this terminal's environment, which is pointed out", async () => {
    const { run, tailscale, port } = await host();
    tailscale();
    vi.stubEnv('TABLE_PORT', String(port));
    await run({ table: 'tailscale' });
    expect(loadSettings({}).table.port).toBe(port);

    vi.stubEnv('TABLE_HOST', '192.168.1.20');
    await run({ table: 'tailscale', autostart: 'on' });
    expect(loadSettings({}).table.host).toBe('127.0.0.1');

    vi.stubEnv('PUBLIC_URL', 'https://cards.example.com');
    expect(await run({ table: 'off' })).toEqual(said(true, /PUBLIC_URL has another value.*The table is off/s));
    expect(loadSettings({}).table).toBeUndefined();
  });

  test('listens where a private address says, and follows a change of it', async () => {
    const { run } = await host();
    for (const port of [9000, 9001]) {
      await run({ table: `http://192.168.1.20:${port}` });
      expect(loadSettings().table).toMatchObject({ host: '192.168.1.20', port, trustProxy: undefined });
    }
  });
});

test("the service gets this terminal's settings, is restarted for a change, and comes off even with a dead token", async () => {
  const { run, unit, restarts, write, folder, discord } = await host(() => '');
  expect(await run({ autostart: 'on' })).toEqual(said(false, /DISCORD_TOKEN is not set/));
  expect(unit()).toBeUndefined();

  write(`DISCORD_TOKEN=${discord.token}`);
  vi.stubEnv('DAILY_SEED', "it's #1");
  expect((await run({ autostart: 'on' })).ok).toBe(true);
  expect(unit()).toContain(`WorkingDirectory=${folder}`);
  expect(loadSettings({})).toMatchObject({ dailySeed: "it's #1", apiUrl: discord.apiUrl });
  await run();
  expect(restarts()).toBe(1);
  await run({ timezone: 'Tokyo' });
  expect(restarts()).toBe(2);

  write('DISCORD_TOKEN=reset');
  expect((await run({ autostart: 'off' })).output).toContain('no longer starts');
  expect(unit()).toBeUndefined();
});
