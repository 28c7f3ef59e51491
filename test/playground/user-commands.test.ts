import { PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import { setUpWithBot } from '../support/stand-in.ts';

/** `wave` gives the interaction as it came over the gateway. */
async function setUp() {
  const stage = await setUpWithBot();
  const received = [];
  stage.bot.client.ws.on('INTERACTION_CREATE', (payload) => received.push(structuredClone(payload)));
  const wave = (actor, target) => actor.userCommand('Wave at', target).then(() => received.at(-1));
  return { ...stage, wave, ben: stage.discord.as(stage.discord.addUser('Ben'), stage.server.general) };
}

test('discord.js reads a user command, and its answer names the target', async () => {
  const { ann, ben, bot, call } = await setUp();
  bot.handle = (interaction) => interaction.reply(`${interaction.commandType} ${interaction.targetMember.displayName}`);
  const { id, text } = await ann.userCommand('Wave at', ben).final();
  expect(text).toBe('2 Ben');
  expect((await call('GET', `/channels/${ann.channel.id}/messages/${id}`)).json).toMatchObject({
    type: 23,
    interaction_metadata: { type: 2, user: { id: ann.user.id }, target_user: { id: ben.user.id } },
  });
});

test("a target has the permissions of a thread's parent, and only a member has any", async () => {
  const { discord, server, ann, ben, wave, call } = await setUp();
  const thread = server.addChannel('secret', { kind: 'privateThread' });
  for (const user of [ann.user, discord.bot]) thread.invite(user);
  const resolve = async (user) => (await wave(discord.as(ann.user, thread), user)).data.resolved;
  const mayView = async ({ user }) =>
    (BigInt((await resolve(user)).members[user.id].permissions) & PermissionFlagsBits.ViewChannel) > 0n;
  const membership = ({ user }) => call('GET', `/channels/${thread.id}/thread-members/${user.id}`);

  expect(await mayView(ben)).toBe(true);
  expect(await membership(ben)).toMatchObject({ status: 404, code: 10007 });
  expect((await membership(ann)).json).toMatchObject({ id: thread.id, user_id: ann.user.id });
  server.general.overwrite(ben.user, { deny: ['ViewChannel'] });
  expect(await mayView(ben)).toBe(false);
  const robot = discord.addUser('Robot', { bot: true });
  expect(await resolve(robot)).toEqual({ users: { [robot.id]: expect.objectContaining({ bot: true }) } });
});

test('a user command follows its installer, to the places that it is for', async () => {
  const { discord, ann, ben, wave } = await setUp();
  const fan = discord.addUser('Fan', { installedApp: true });
  const { general } = discord.addServer('Elsewhere', { withBot: false });
  await expect(wave(discord.as(ben.user, general), fan)).rejects.toThrow('not installed');
  await expect(wave(discord.as(fan), ben)).rejects.toThrow('not for this kind of place');
  expect((await wave(discord.as(fan, general), ben)).data.resolved.members).toHaveProperty(ben.user.id);

  const seenIn = async (place) => {
    const { channel, data } = await wave(discord.as(fan, place), ben);
    return [channel.type, channel.recipients?.map(({ username }) => username), data.resolved.members];
  };
  const group = discord.addGroupDm([fan, ann.user, ben.user]);
  expect(await seenIn(discord.addDm(fan, ben.user))).toEqual([1, ['ben'], undefined]);
  expect(await seenIn(group)).toEqual([3, ['ann', 'ben'], undefined]);
  group.hidesRecipients = true;
  expect(await seenIn(group)).toEqual([3, undefined, undefined]);
});

test('only a new public message notifies, and only those allowed who can see it', async () => {
  const { server, ann, ben, bot } = await setUp();
  const ping = { content: `<@${ann.user.id}> <@${ben.user.id}>`, allowedMentions: { users: [ben.user.id] } };
  const notified = async (handle) => {
    bot.handle = handle;
    return (await ann.userCommand('Wave at', ben).final()).notified;
  };
  expect(await notified((it) => it.reply(ping))).toEqual([ben.user.id]);
  expect(await notified((it) => it.reply({ ...ping, flags: 64 }))).toEqual([]);
  expect(await notified((it) => it.deferReply().then(() => it.editReply(ping)))).toEqual([]);
  expect(await notified((it) => it.deferReply().then(() => it.followUp(ping)))).toEqual([]);
  server.general.overwrite(ben.user, { deny: ['ViewChannel'] });
  expect(await notified((it) => it.reply(ping))).toEqual([]);
});
