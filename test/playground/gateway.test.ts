import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { connectBot, setUp, setUpWithBot, times } from '../support/stand-in.ts';

async function connect(discord, version = 10) {
  const socket = new WebSocket(`${discord.gateway.describe().url}?v=${version}&encoding=json`);
  onTestFinished(() => socket.terminate());
  const frames = [];
  socket.on('message', (bytes) => frames.push(JSON.parse(bytes)));
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  const send = (op, d = null) => socket.send(JSON.stringify({ op, d }));
  return {
    socket,
    frames,
    closed,
    send,
    identify: (more) => send(2, { token: discord.token, intents: 1, ...more }),
    resume: (session_id, seq) => send(6, { token: discord.token, session_id, seq }),
    next: (kind) => discord.waitFor(kind, () => frames.find(({ op, t }) => t === kind || op === kind)),
  };
}

test.each([
  ['a wrong token', 4004, (link) => link.identify({ token: 'wrong' })],
  ['an intent that does not exist', 4013, (link) => link.identify({ intents: 2 ** 30 })],
  ['a privileged intent', 4014, (link) => link.identify({ intents: 3 })],
  ['a shard out of range', 4010, (link) => link.identify({ shard: [2, 2] })],
  ['a second identify', 4005, (link) => times(2, () => link.identify())],
  ['a presence before identifying', 4003, (link) => link.send(3, {})],
  ['an unknown opcode', 4001, (link) => link.send(99)],
  ['a frame that is not JSON', 4002, (link) => link.socket.send('{')],
  ['a frame over 4096 bytes', 4002, (link) => link.send(1, 'x'.repeat(4096))],
  ['121 frames in a minute', 4008, (link) => times(121, () => link.send(1))],
])('closes for %s with %i', async (_, code, act) => {
  const { discord } = await setUp();
  const link = await connect(discord);
  act(link);
  expect(await link.closed).toBe(code);
  expect(discord.violations).toHaveLength(code === 4004 ? 0 : 1);
});

test('closes for an old version, and for 2,501 servers on one shard', async () => {
  const { discord } = await setUp();
  expect(await (await connect(discord, 6)).closed).toBe(4012);
  times(2500, () => discord.addServer());
  const link = await connect(discord);
  link.identify();
  expect([await link.closed, discord.gateway.describe().shards]).toEqual([4011, 3]);
});

test('a resume replays what was missed, until a clean close ends the session', async () => {
  const { discord, server } = await setUp();
  const first = await connect(discord);
  first.identify();
  first.send(1, null);
  await first.next(11);
  const { session_id } = (await first.next('READY')).d;
  expect(discord.gateway.describe().session_start_limit.remaining).toBe(999);
  discord.gateway.drop();
  server.addChannel('missed');

  const ahead = await connect(discord);
  ahead.resume(session_id, 99);
  expect(await ahead.closed).toBe(4007);
  const second = await connect(discord);
  second.resume(session_id, 2);
  await second.next('RESUMED');
  expect(second.frames.slice(1).map(({ t, s }) => `${s} ${t}`)).toEqual(['3 CHANNEL_CREATE', '4 RESUMED']);

  second.socket.close(1000);
  await second.closed;
  const third = await connect(discord);
  third.resume(session_id, 4);
  expect((await third.next(9)).d).toBe(false);
});

test('op 9 without a resume forgets the session', async () => {
  const { discord } = await setUp();
  const link = await connect(discord);
  link.identify();
  await link.next('READY');
  discord.gateway.invalidateSession();
  expect((await link.next(9)).d).toBe(false);
  expect(await discord.gateway.responds()).toBe(false);
});

test('discord.js resumes after each kind of interruption, and answers what it missed', { tags: ['slow'] }, async () => {
  const { discord, ann } = await setUpWithBot();
  const { gateway } = discord;
  for (const interrupt of [() => gateway.drop(), () => gateway.askToReconnect(), () => gateway.closeWith(4000)]) {
    interrupt();
    expect((await ann.run('/toy go').final()).text).toBe('ok');
  }
  expect([gateway.identifies, gateway.resumes, discord.violations]).toEqual([1, 3, []]);
});

test('servers are spread over shards, DMs reach shard 0, and a new bot can take over', async () => {
  const { discord, ann } = await setUp({ shards: 3 });
  const servers = times(9, () => discord.addServer());
  await (await connectBot(discord, { shards: 'auto' })).client.destroy();
  const { client } = await connectBot(discord, { shards: 'auto' });
  const shards = servers.map(({ id }) => client.guilds.cache.get(id).shardId);
  expect(new Set(shards)).toEqual(new Set([0, 1, 2]));

  const heard = [];
  client.ws.on('INTERACTION_CREATE', (_, shard) => heard.push(shard));
  for (const { general } of servers) await discord.as(ann.user, general).run('/toy go');
  await discord.as(ann.user).run('/toy go');
  expect(heard).toEqual([...shards, 0]);
});

test('discord.js tells an outage from a removal', async () => {
  const { discord, server, bot } = await setUpWithBot();
  const events = [];
  const names = ['guildUnavailable', 'guildAvailable', 'channelDelete', 'guildDelete', 'guildCreate'];
  for (const name of names) bot.client.on(name, () => events.push(name));
  server.setAvailable(false);
  server.setAvailable(true);
  server.general.delete();
  server.removeBot();
  server.addBot();
  await discord.ready();
  expect(events).toEqual(names);
});

test('the 1,000th login in a day ends every session and resets the token', async () => {
  let now = Date.now();
  const { discord, call } = await setUp({ now: () => now });
  const limit = () => discord.gateway.describe().session_start_limit;
  discord.gateway.useLogins(997);
  const [refused, first, last] = await Promise.all(times(3, () => connect(discord)));
  refused.identify({ intents: 3 });
  await refused.closed;
  first.identify();
  await first.next('READY');
  now += 1000;
  expect(limit()).toMatchObject({ remaining: 1, reset_after: 86_399_000 });
  last.identify();
  expect([await first.closed, await last.closed]).toEqual([4004, 4004]);
  now += 86_400_000;
  expect([limit().remaining, (await call('GET', '/gateway/bot')).status]).toEqual([1000, 401]);
});
