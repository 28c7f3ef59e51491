import { expect, test } from 'vitest';
import { setUp, setUpWithBot } from '../support/stand-in.ts';

const hello = { content: 'hello' };

test('a failure strikes before or after the effect, as often as asked', async () => {
  const { discord, server, post } = await setUp();
  discord.faults.fail('post', { status: 403, code: 50013, times: 2 });
  expect([(await post(hello)).code, (await post(hello)).code]).toEqual([50013, 50013]);
  expect(server.general.messages()).toHaveLength(0);
  discord.faults.fail(({ body }) => body.content === 'hello', { status: 'reset', after: true });
  expect((await post({ content: 'other' })).status).toBe(200);
  await expect(post(hello)).rejects.toThrow();
  expect(server.general.messages()).toHaveLength(2);
  discord.faults.fail('post', { status: 500, times: Infinity });
  discord.faults.clear();
  expect((await post(hello)).status).toBe(200);
});

test('discord.js waits out a 429, and doubles a post after a 502 unless it has a nonce', async () => {
  const { discord, server, bot } = await setUpWithBot();
  const channel = bot.client.channels.cache.get(server.general.id);
  discord.faults.fail('post', { status: 429 });
  await channel.send('a');
  discord.faults.fail('post', { status: 502, after: true });
  await channel.send('b');
  discord.faults.fail('post', { status: 502, after: true });
  await channel.send({ content: 'c', nonce: 'c', enforceNonce: true });
  expect(server.general.messages().map(({ text }) => text)).toEqual(['a', 'b', 'b', 'c']);
  const statuses = discord.requests.filter(({ route }) => route === 'post').map(({ status }) => status);
  expect(statuses).toEqual([429, 200, 502, 200, 502, 200]);
});

test('a held request lands after a later one, or never', async () => {
  const { discord, server, post } = await setUp();
  const texts = () => server.general.messages().map(({ text }) => text);
  const hold = discord.faults.hold('post');
  const first = post({ content: 'first' });
  await hold.reached;
  await post({ content: 'second' });
  hold.release();
  await first;
  expect(texts()).toEqual(['second', 'first']);

  for (const after of [false, true]) {
    const doomed = discord.faults.hold('post', { after });
    const request = post({ content: `after: ${after}` });
    await doomed.reached;
    doomed.drop();
    await expect(request).rejects.toThrow();
  }
  expect(texts().slice(2)).toEqual(['after: true']);
});

test('a delayed request takes effect only when the delay is over', async () => {
  const { discord, server, post } = await setUp();
  const delay = discord.faults.delay('post', 20);
  const request = post(hello);
  await delay.reached;
  expect(server.general.messages()).toHaveLength(0);
  expect((await request).status).toBe(200);
});

test('repeated and delayed events arrive so, and are not held against the bot', async () => {
  const { discord, ann, bot } = await setUpWithBot();
  const seen = [];
  bot.handle = (interaction) => seen.push(interaction.options.getString('words')) && interaction.reply('ok');
  discord.faults.delayNextInteraction(20);
  discord.faults.repeatNextInteraction();
  await Promise.all([ann.run('/toy say slow'), ann.run('/toy say twice')]);
  expect(seen).toEqual(['twice', 'twice', 'slow']);
  expect(await discord.waitFor('the second answer', () => bot.errors[0])).toMatchObject({ code: 40060 });
  expect(discord.violations).toEqual([]);
});

test('a wait that runs out says what it was for', async () => {
  const { ann } = await setUp();
  await expect(ann.waitForMessage('hello', 1)).rejects.toThrow(
    'Waited 1 ms for a message in general that matches hello.',
  );
});
