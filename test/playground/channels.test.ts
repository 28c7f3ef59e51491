import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connectBot, form, setUp, times } from '../support/stand-in.ts';

const hello = { content: 'hello' };

test('posting needs access and each permission that the message uses', async () => {
  const { discord, server, post } = await setUp();
  const codeWithout = async (permission, body) => {
    server.general.denyBot(permission);
    return (await post(body)).code;
  };
  expect(await codeWithout('ViewChannel', hello)).toBe(50001);
  expect(await codeWithout('SendMessages', hello)).toBe(50013);
  expect(await codeWithout('AttachFiles', form({}, ['a.png', 'x']))).toBe(50013);
  expect(await codeWithout('EmbedLinks', { embeds: [{ title: 'a' }] })).toBe(50013);
  expect(await codeWithout('ReadMessageHistory', { ...hello, message_reference: { message_id: '1' } })).toBe(160002);
  expect(await codeWithout('AttachFiles', hello)).toBeUndefined();
  server.removeBot();
  expect((await post(hello)).code).toBe(50001);
  server.general.delete();
  expect((await post(hello)).code).toBe(10003);
  expect(discord.violations).toEqual([]);
});

test('discord.js works out the same permissions as the stand-in, as they change', async () => {
  const { discord, server, post } = await setUp();
  const { client } = await connectBot(discord);
  const channel = server.addChannel('news');
  const role = server.addRole('Posters');
  const steps = [
    [() => channel.overwrite(server.everyone, { deny: ['SendMessages'] }), false],
    [() => channel.overwrite(role, { allow: ['SendMessages'] }), false],
    [() => server.join(discord.bot, role), true],
    [() => channel.denyBot('SendMessages'), false],
    [() => server.setPermissions(role, ['Administrator']), true],
    [() => server.deleteRole(role), false],
  ];
  for (const [change, allowed] of steps) {
    change();
    await discord.ready();
    expect((await post(hello, channel)).status).toBe(allowed ? 200 : 403);
    expect(client.channels.cache.get(channel.id).permissionsFor(client.user).has('SendMessages')).toBe(allowed);
  }
});

test('a channel that the bot may not view comes without its name and overwrites, until it may', async () => {
  const { discord, server, call } = await setUp();
  const channel = server.addChannel('staff');
  const role = server.addRole('Staff');
  channel.overwrite(server.everyone, { deny: ['ViewChannel'] });
  channel.overwrite(role, { allow: ['ViewChannel'] });
  const { client } = await connectBot(discord);
  const known = async () => {
    await discord.ready();
    const { name, permissionOverwrites } = client.channels.cache.get(channel.id);
    return [name, permissionOverwrites.cache.size, (await call('GET', `/guilds/${server.id}/channels`)).json.length];
  };
  expect(await known()).toEqual(['___hidden___', 1, 1]);
  server.join(discord.bot, role);
  expect(await known()).toEqual(['staff', 2, 2]);
});

test("making a role needs Manage Roles, and copies everyone's permissions unless it names its own", async () => {
  const { discord, server, call } = await setUp();
  const make = (body) => call('POST', `/guilds/${server.id}/roles`, body);
  expect((await make({ name: 'New' })).code).toBe(50013);
  server.grant(discord.bot, 'ManageRoles');
  for (const body of [{ name: 'Copy' }, { name: 'Bare', permissions: '0' }]) await make(body);
  expect(server.roles.slice(-2).map(({ permissions }) => permissions)).toEqual([server.everyone.permissions, 0n]);
});

test('forums and closed threads refuse what they do on Discord', async () => {
  const { server, call, post } = await setUp();
  expect((await post(hello, server.addChannel('ideas', { kind: 'forum' }))).code).toBe(50008);
  const thread = server.addChannel('chat', { kind: 'thread' });
  server.general.denyBot('SendMessages');
  const { json } = await post(hello, thread);
  thread.setThreadState('archived');
  expect((await call('PATCH', `/channels/${thread.id}/messages/${json.id}`, hello)).code).toBe(50083);
  await post(hello, thread);
  expect(thread.threadState).toBe('open');
  thread.setThreadState('locked');
  expect((await post(hello, thread)).code).toBe(160005);
});

test('an enforced nonce stops a repeat for a few minutes, in any channel', async () => {
  let now = Date.UTC(2030, 0);
  const { server, call, post } = await setUp({ now: () => now });
  const body = { ...hello, nonce: 'n', enforce_nonce: true };
  const { json: first } = await post(body);
  expect(first).toMatchObject({ nonce: 'n', timestamp: '2030-01-01T00:00:00.000Z' });
  now += 60_000;
  expect((await post(body, server.addChannel('other'))).json.id).toBe(first.id);
  expect((await post({ ...body, enforce_nonce: false })).json.id).not.toBe(first.id);
  now += 10 * 60_000;
  await post(body);
  const history = (await call('GET', `/channels/${server.general.id}/messages`)).json;
  expect(history.map(({ nonce }) => nonce)).toEqual([undefined, undefined, undefined]);
});

test('history comes newest first, in pages, and is empty without its permission', async () => {
  const { server, call, post } = await setUp();
  const ids = [];
  for (const content of 'abcde') ids.push((await post({ content })).json.id);
  const history = (query) => call('GET', `/channels/${server.general.id}/messages?${query}`);
  const page = async (query) => (await history(query)).json.map(({ content }) => content).join('');
  expect(await page('limit=2')).toBe('ed');
  expect(await page(`limit=2&before=${ids[3]}`)).toBe('cb');
  expect(await page(`limit=2&after=${ids[0]}`)).toBe('cb');
  expect((await history('limit=101')).code).toBe(50035);
  server.general.denyBot('ReadMessageHistory');
  expect(await page('')).toBe('');
});

test('an edit keeps what it leaves out, and its attachments list is the whole set', async () => {
  const { server, call, post } = await setUp();
  const { json } = await post(form(hello, ['a.png', 'A']));
  const edit = (body) => call('PATCH', `/channels/${server.general.id}/messages/${json.id}`, body);
  const names = async (body) => (await edit(body)).json.attachments.map(({ filename }) => filename);
  expect(await names(form({}, ['b.png', 'B']))).toEqual(['a.png', 'b.png']);
  expect(await names(form({ attachments: [json.attachments[0], { id: 0 }] }, ['c.png', 'C']))).toEqual([
    'a.png',
    'c.png',
  ]);
  expect(await names({ embeds: [{ image: { url: 'attachment://c.png' } }] })).toEqual(['a.png']);
  expect(await (await fetch(json.attachments[0].url)).text()).toBe('A');
  expect((await edit({ attachments: [], embeds: [] })).json).toMatchObject({ content: 'hello', attachments: [] });
  expect((await fetch(json.attachments[0].url)).status).toBe(404);
  expect((await edit({ content: null })).code).toBe(50006);

  const v2 = { flags: 32768, components: [{ type: 10, content: 'new' }] };
  expect((await edit(v2)).code).toBe(50035);
  expect((await edit({ ...v2, content: null })).status).toBe(200);
  expect((await edit({ flags: 0, content: 'back', components: [] })).code).toBe(50035);
});

test('only allowed and permitted mentions ping', async () => {
  const { discord, server, ann, post } = await setUp();
  const open = server.addRole('Open');
  const quiet = server.addRole('Quiet', { mentionable: false });
  const content = `<@${ann.user.id}> <@&${open.id}> <@&${quiet.id}> @everyone`;
  const pinged = async (allowed_mentions) =>
    server.general.message((await post({ content, allowed_mentions })).json.id).pinged;
  expect(await pinged()).toEqual([ann.user.id, open.id]);
  expect(await pinged({ parse: [] })).toEqual([]);
  expect(await pinged({ roles: [open.id, quiet.id] })).toEqual([open.id]);
  server.grant(discord.bot, 'MentionEveryone');
  expect(await pinged()).toEqual([ann.user.id, open.id, quiet.id, 'everyone']);
});

test('the 51st request in a second gets a global 429', async () => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(1000);
  onTestFinished(() => clock.mockRestore());
  const { discord, call } = await setUp();
  for (const _ of times(50, String)) await call('GET', '/users/@me');
  clock.mockReturnValue(1750);
  const { json, headers } = await call('GET', '/users/@me');
  expect(json).toMatchObject({ retry_after: 0.25, global: true });
  expect([headers.get('retry-after'), headers.get('x-ratelimit-global')]).toEqual(['0.25', 'true']);
  expect((await call('POST', '/interactions/1/token/callback', { type: 6 })).code).toBe(10062);
  clock.mockReturnValue(2000);
  await call('GET', '/users/@me');
  expect(discord.statusCounts).toEqual({ 200: 51, 404: 1, 429: 1 });
});

test('a wrong token, an unknown route and a server without the bot are refused', async () => {
  const { discord, server, call } = await setUp();
  expect((await call('GET', '/users/@me', undefined, 'wrong')).status).toBe(401);
  expect((await call('GET', `/guilds/${server.id}/members/${discord.bot.id}`)).json.user.bot).toBe(true);
  server.removeBot();
  expect((await call('GET', `/guilds/${server.id}/roles`)).code).toBe(10004);
  expect((await call('GET', '/nothing')).status).toBe(404);
  expect(discord.violations).toEqual([expect.stringContaining('GET /nothing')]);
});

test('people and places keep their ids between runs, and messages do not', async () => {
  const run = async () => {
    const { server, ann, post } = await setUp({ now: () => Date.UTC(2030, 0) });
    return { lasting: [server.id, server.general.id, ann.user.id], message: (await post(hello)).json.id };
  };
  const [first, second] = [await run(), await run()];
  expect(second.lasting).toEqual(first.lasting);
  expect(second.message).not.toBe(first.message);
});

test('10,000 invalid requests earn a ban', { tags: ['slow'] }, async () => {
  const { discord, call } = await setUp();
  const { hostname, port } = new URL(discord.apiUrl);
  // Pipelined, because one at a time would take seconds.
  const socket = connect(Number(port), hostname).resume();
  socket.write(`GET /api/v10/users/@me HTTP/1.1\r\nHost: ${hostname}\r\n\r\n`.repeat(9999));
  await discord.waitFor('the refusals', () => discord.statusCounts[401] === 9999);
  socket.destroy();
  expect((await call('GET', '/users/@me', undefined, 'wrong')).status).toBe(401);
  expect((await call('GET', '/users/@me')).json.message).toMatch(/Banned/);
});
