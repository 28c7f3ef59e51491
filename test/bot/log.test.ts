import { PassThrough } from 'node:stream';
import { DiscordAPIError } from 'discord.js';
import { expect, test } from 'vitest';
import { createLog } from '../../src/bot/log.ts';

const SETTINGS = { token: 'bot.token-123', dailySeed: 'a "quoted" secret', logLevel: 'info' };

function capture(settings = SETTINGS) {
  const output = new PassThrough();
  return { log: createLog(settings, output), output, written: () => String(output.read()) };
}

test('the token and the seed are hidden wherever they appear', () => {
  const { log, written } = capture();
  const err = new Error('outer', { cause: new Error(`Bot ${SETTINGS.token}`) });
  log.child({ settings: SETTINGS }).error({ err, deep: [{ note: SETTINGS.dailySeed }] }, 'with %s', SETTINGS.token);
  log.info({ seed: 'from the database' });
  const text = written();
  expect(text).not.toMatch(/token-123|quoted|from the database/);
  expect(JSON.parse(text.split('\n')[0])).toMatchObject({
    level: 'error',
    msg: 'with [hidden]',
    err: { message: 'outer', cause: { message: 'Bot [hidden]' } },
  });
});

test.each(['interactions/1/aW50ZXJhY3Rpb24/callback', 'webhooks/1/aW50ZXJhY3Rpb24/messages/@original'])(
  'a failed request to %s is logged without its token or body',
  (route) => {
    const { log, written } = capture();
    const request = { body: { content: 'typed by a player' }, files: [{ name: 'a.png', data: Buffer.alloc(9000) }] };
    const answer = { code: 10062, message: 'Unknown interaction' };
    log.warn(new DiscordAPIError(answer, 10062, 404, 'POST', `http://127.0.0.1/api/v10/${route}`, request));
    const text = written();
    expect(text).not.toMatch(/aW50|typed by|a\.png/);
    expect(JSON.parse(text).err).toMatchObject({
      code: 10062,
      status: 404,
      url: expect.stringContaining('/1/[hidden]/'),
    });
  },
);

test('a very short seed leaves the line valid JSON', () => {
  const { log, written } = capture({ ...SETTINGS, dailySeed: '1' });
  log.info({ guilds: 11 }, 'Ready');
  expect(JSON.parse(written())).toMatchObject({ guilds: 11, msg: 'Ready' });
});

test('lines that nobody reads do not pile up in memory', () => {
  const { log, output } = capture();
  for (let line = 0; line < 500; line++) log.info('x'.repeat(10_000));
  expect(output.writableLength).toBeLessThan(1_100_000);
});
