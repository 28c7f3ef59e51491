import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Advice } from '../../src/bot/advice.ts';
import { loadSettings, parseSettings, SETTING_NAMES } from '../../src/bot/settings.ts';
import { tempFolder } from '../support/folder.ts';

function fromFile(contents: string | Buffer, environment = {}) {
  const path = join(tempFolder(), '.env');
  writeFileSync(path, contents);
  return loadSettings(environment, path);
}

const DEFAULTS = {
  databasePath: 'data/freecell.db',
  dailyTimezone: 'UTC',
  playerRateLimit: 300,
  healthHost: '127.0.0.1',
  logLevel: 'info',
};

describe('values', () => {
  test('missing and empty ones take the defaults', () => {
    expect(parseSettings({})).toEqual(DEFAULTS);
    for (const blank of ['', '  ', '""']) {
      expect(parseSettings(Object.fromEntries(SETTING_NAMES.map((name) => [name, blank])))).toEqual(DEFAULTS);
    }
  });

  test.each([
    ['DISCORD_TOKEN', '"Bot a.b-c" ', { token: 'a.b-c' }],
    ['DISCORD_TOKEN', '“a.b-c”', { token: 'a.b-c' }],
    ['DISCORD_API_URL', 'http://127.0.0.1:8080/api/v10/', { apiUrl: 'http://127.0.0.1:8080/api' }],
    ['DATABASE_PATH', '~/games.db', { databasePath: `${homedir()}/games.db` }],
    ['DAILY_TIMEZONE', 'america/new york', { dailyTimezone: 'America/New_York' }],
    ['DAILY_TIMEZONE', 'Asia/Kolkata', { dailyTimezone: 'Asia/Kolkata' }],
    ['PLAYER_RATE_LIMIT', '0', { playerRateLimit: 0 }],
    ['HEALTH_PORT', "'9090'", { healthPort: 9090 }],
    ['HEALTH_PORT', 'Off', { healthPort: undefined }],
    ['LOG_LEVEL', 'WARNING', { logLevel: 'warn' }],
  ])('%s=%s is read as it was meant', (name, value, expected) => {
    expect(parseSettings({ [name]: value })).toMatchObject(expected);
  });

  test.each([
    ['DATABASE_PATH', 'data/', 'must name a file'],
    ['DAILY_TIMEZONE', 'Europe/Atlantis', 'Europe/Berlin'],
    ['DAILY_TIMEZONE', '+02:00', 'Europe/Berlin'],
    ['PLAYER_RATE_LIMIT', '-1', 'whole number'],
    ['PLAYER_RATE_LIMIT', '1.5', 'whole number'],
    ['HEALTH_PORT', '65536', 'port from 1 to 65535'],
    ['HEALTH_HOST', 'everywhere', '0.0.0.0'],
    ['LOG_LEVEL', 'loud', 'trace, debug'],
  ])('%s=%s is refused with what to write', (name, value, advice) => {
    expect(() => parseSettings({ [name]: value })).toThrow(`${name} is "${value}"`);
    expect(() => parseSettings({ [name]: value })).toThrow(advice);
  });

  test('every wrong setting is named at once, and no secret is quoted', () => {
    const parse = () => parseSettings({ DISCORD_TOKEN: 'sec ret', DISCORD_API_URL: 'me:secret@x', LOG_LEVEL: 'x' });
    expect(parse).toThrow(Advice);
    expect(parse).toThrow(/DISCORD_TOKEN.*\n.*DISCORD_API_URL.*\n.*LOG_LEVEL/);
    expect(parse).not.toThrow(/sec ?ret/);
  });
});

describe('the table', () => {
  test.each([
    ['https://cards.example.com', '127.0.0.1'],
    ['https://203.0.113.9', '127.0.0.1'],
    ['localhost.example.com', '127.0.0.1'],
    ['localhost:8080', '127.0.0.1'],
    ['http://[::1]:8080', '::1'],
    ['http://192.168.1.20:8080', '192.168.1.20'],
    ['HTTP://172.31.0.2', '172.31.0.2'],
    ['http://[fd00::2]:8080', 'fd00::2'],
  ])('at %s listens on %s alone, unless it is told otherwise', (PUBLIC_URL, host) => {
    expect(parseSettings({ PUBLIC_URL }).table.host).toBe(host);
    expect(parseSettings({ PUBLIC_URL, TABLE_HOST: '0.0.0.0' }).table.host).toBe('0.0.0.0');
  });

  test.each([
    'cards.example.com',
    '203.0.113.9:8080',
    '172.32.0.1',
    '[2001:db8::1]',
    'localhost.example.com',
    '127.0.0.1.example.com',
  ])('is refused at http://%s', (host) => {
    expect(() => parseSettings({ PUBLIC_URL: `http://${host}` })).toThrow('PUBLIC_URL must start with https://');
  });

  test('listens for the proxy in the image', () => {
    expect(readFileSync('Dockerfile', 'utf8')).toMatch(/^ENV .*TABLE_HOST=0\.0\.0\.0/m);
  });
});

describe('.env', () => {
  const text = 'DISCORD_TOKEN=a.b-c\r\nDAILY_SEED=größe\r\n';

  test.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16 with a mark', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['a file with a comment in Windows-1252', Buffer.concat([Buffer.from('# Größe\n', 'latin1'), Buffer.from(text)])],
    ['shell lines', `export DISCORD_TOKEN = "a.b-c" # mine\ndaily_seed='größe'`],
    ['lines above the example', `${text}${readFileSync('.env.example', 'utf8')}`],
  ])('is read from %s', (_, contents) => {
    expect(fromFile(contents)).toEqual({ ...DEFAULTS, token: 'a.b-c', dailySeed: 'größe' });
  });

  test.each([
    ['UTF-16 with no mark', Buffer.from(text, 'utf16le'), 1],
    ['UTF-16 added to UTF-8', Buffer.concat([Buffer.from('LOG_LEVEL=warn\n'), Buffer.from(text, 'utf16le')]), 2],
    ['a value in Windows-1252', Buffer.from(text, 'latin1'), 2],
  ])('with %s is refused, and not misread', (_, contents, line) => {
    expect(() => fromFile(contents)).toThrow(new RegExp(`Line ${line} of .* is not UTF-8`));
  });

  test('keeps the backslashes of a quoted Windows path', () => {
    expect(fromFile('DATABASE_PATH="C:\\new\\rooms.db"').databasePath).toBe('C:\\new\\rooms.db');
  });

  test('gives way to the environment', () => {
    expect(fromFile('LOG_LEVEL=warn', { LOG_LEVEL: 'debug' }).logLevel).toBe('debug');
  });

  test('names a line that it cannot read, without quoting it', () => {
    expect(() => fromFile('# Mine\nDISCORD_TOKEN secret')).toThrow(/^Line 2 of .* Write it as DISCORD_TOKEN=value\.$/);
  });

  test.each([
    'DAILY_SEED=sec#ret',
    'DAILY_SEED=#secret',
    'daily_seed = secret #1',
    'DAILY_SEED=“sec#ret”',
    'DAILY_SEED="sec#ret',
    'DATABASE_PATH=C:\\Users\\secret\\C#\\freecell.db',
    'DATABASE_PATH=/mnt/secret # 2/freecell.db',
    'export DISCORD_CLIENT_SECRET=sec#ret',
  ])('refuses %s, which a # would cut short, and names the line', (line) => {
    const load = () => fromFile(`# Mine\n${line}`);
    expect(load).toThrow(/^Line 2 of .* has a #/);
    expect(load).not.toThrow(/sec#?ret/);
  });

  test.each([
    ['DAILY_SEED="a#b" # mine', { dailySeed: 'a#b' }],
    ['DAILY_SEED="" #none', { dailySeed: undefined }],
    ["DATABASE_PATH='C#/a #1.db'", { databasePath: 'C#/a #1.db' }],
    ['DAILY_SEED=ab # shared with Bob', { dailySeed: 'ab' }],
    ['DAILY_SEED= # none yet', { dailySeed: undefined }],
    ['LOG_LEVEL=warn #quiet', { logLevel: 'warn' }],
    ['OTHER_PROGRAM=a#b', DEFAULTS],
  ])('reads %s', (line, expected) => {
    expect(fromFile(line)).toMatchObject(expected);
  });

  const token = `${'MTIz'.repeat(6)}.GaBcDe.${'x_y-'.repeat(9)}`;

  test.each([
    token,
    `  "${token}" `,
    `Bot ${token}`,
    `=${token}`,
    `${token}=`,
    `my token ${token}`,
    `${token}# Mine`,
    'a.short.token',
  ])('names the line of a token that has no name (%#), and does not show it', (line) => {
    const load = () => fromFile(`DISCORD_TOKEN=\r\n${line}\r\nLOG_LEVEL=warn`);
    expect(load).toThrow(/^Line 2 of .* no name.* DISCORD_TOKEN= in front/);
    expect(load).not.toThrow(/GaBcDe|short/);
    expect(fromFile(`DISCORD_TOKEN=a.b-c\n${line}`).token).toBe('a.b-c');
  });

  test('does not show a token that was pasted onto the end of another setting', () => {
    expect(() => fromFile(`DAILY_TIMEZONE=UTC${token}`)).toThrow(/\n {2}DAILY_TIMEZONE must be [^"]*$/);
  });

  test('is noticed when saved as .env.txt or made a folder', () => {
    const path = join(tempFolder(), '.env');
    writeFileSync(`${path}.txt`, text);
    expect(() => loadSettings({}, path)).toThrow('Rename it to .env');
    mkdirSync(path);
    expect(() => loadSettings({}, path)).toThrow('Make it a file');
  });

  test('the example changes nothing as it is, and every line of it is a valid setting', () => {
    const example = readFileSync('.env.example', 'utf8');
    expect(fromFile(example)).toEqual(DEFAULTS);
    expect(fromFile(example.replace(/^# (?=[A-Z_]+=)/gm, ''))).toMatchObject({ ...DEFAULTS, healthPort: 9090 });
    expect(example.match(/[A-Z_]+(?==)/g)).toEqual(SETTING_NAMES);
  });
});
