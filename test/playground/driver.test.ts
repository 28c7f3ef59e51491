import { describe, expect, test } from 'vitest';
import { button, row, setUpWithBot } from '../support/stand-in.ts';

const picture = (text) => ({ attachment: Buffer.from(text), name: 'p.png', description: `alt ${text}` });

describe('commands', () => {
  test('typed options reach discord.js with their types', async () => {
    const { discord, server, ann, bot } = await setUpWithBot();
    const role = server.addRole('Early birds');
    let seen: unknown;
    bot.handle = async (interaction) => {
      const { options } = interaction;
      seen = {
        name: options.getSubcommand(),
        text: options.getString('text'),
        count: options.getInteger('count'),
        loud: options.getBoolean('loud'),
        size: options.getString('size'),
        channel: options.getChannel('channel').id,
        role: options.getRole('role').id,
        user: options.getMember('user').displayName,
        file: await (await fetch(options.getAttachment('file').url)).text(),
      };
      await interaction.reply('ok');
    };
    const line = '/toy  go text:a b: c count: 3 LOUD:True size:very big channel:#general role:@Early birds';
    const outcome = await ann.run(line, { user: ann.user, file: { name: 'a b.txt', data: 'héllo' } });
    expect(outcome).toMatchObject({ kind: 'reply', type: 4, message: { content: 'ok', ephemeral: false } });
    expect(seen).toEqual({
      name: 'go',
      text: 'a b: c',
      count: 3,
      loud: true,
      size: 'big',
      channel: server.general.id,
      role: role.id,
      user: 'Ann',
      file: 'héllo',
    });
    expect(discord.violations).toEqual([]);
  });

  test("refuses what Discord's client would", async () => {
    const { discord, server, ann } = await setUpWithBot();
    server.addChannel('talk', { kind: 'voice' });
    const refusals = {
      '/toy': /no command/,
      '/toy say': /needs words/,
      '/toy go cuont:1': /takes text: count:/,
      '/toy go count:10': /at most 9/,
      '/toy go count:1.5': /whole number/,
      '/toy go count:1 count:2': /twice/,
      '/toy go size:small': /one of big/,
      '/toy go loud:maybe': /true or false/,
      '/toy go channel:#talk': /cannot be picked/,
      '/boss': /default permissions/,
    };
    for (const [line, reason] of Object.entries(refusals)) await expect(ann.run(line), line).rejects.toThrow(reason);
    await expect(discord.as(ann.user).run('/boss')).rejects.toThrow(/kind of place/);
    expect(discord.requests.filter(({ route }) => route === 'callback')).toEqual([]);
  });

  test('a guarded command opens to a manager, or to all if the server says so', async () => {
    const { discord, server, ann, bot } = await setUpWithBot();
    bot.handle = (interaction) => interaction.reply(String(interaction.memberPermissions.has('ManageGuild')));
    const ben = discord.as(discord.addUser('Ben'), server.general);
    server.grant(ben.user, 'ManageGuild');
    expect((await ben.run('/boss').final()).text).toBe('true');
    server.openCommands.add('boss');
    expect((await ann.run('/boss').final()).text).toBe('false');
  });

  test('autocomplete sends the last option as it stands', async () => {
    const { ann, bot } = await setUpWithBot();
    bot.handle = (interaction) => interaction.respond([{ name: 'A', value: `${interaction.options.getFocused()}lo` }]);
    expect((await ann.autocomplete('/toy go count:2 city:Os')).choices).toEqual([{ name: 'A', value: 'Oslo' }]);
    await expect(ann.autocomplete('/toy go text:x')).rejects.toThrow(/autocomplete/);
  });

  test('each kind of place looks to the bot as it does on Discord', async () => {
    const { discord, server, ann, bot } = await setUpWithBot();
    const fan = discord.addUser('Fan', { installedApp: true });
    const elsewhere = discord.addServer('Elsewhere', { withBot: false });
    bot.handle = (interaction) => {
      const { context, guild, authorizingIntegrationOwners: owners } = interaction;
      return interaction.reply(JSON.stringify([context, guild?.name, owners.guildId, owners.userId]));
    };
    const seen = async (actor) => JSON.parse((await actor.run('/toy go').final()).text);
    expect(await seen(ann)).toEqual([0, 'Club', server.id, null]);
    expect(await seen(discord.as(ann.user))).toEqual([1, null, '0', null]);
    expect(await seen(discord.as(fan, discord.addGroupDm([fan, ann.user])))).toEqual([2, null, null, fan.id]);
    expect(await seen(discord.as(fan, elsewhere.general))).toEqual([0, null, null, fan.id]);
    await expect(discord.as(ann.user, elsewhere.general).run('/toy go')).rejects.toThrow(/not installed/);
  });
});

describe('messages', () => {
  test('a press updates the message in place, and an old snapshot can still be pressed', async () => {
    const { discord, ann, bot } = await setUpWithBot();
    let version = 0;
    const view = (content) => ({
      content,
      files: [picture(`v${++version}`)],
      components: [row(button(`next${version}`, { label: 'Next one' }), button('off', { disabled: true }))],
    });
    bot.handle = (interaction) =>
      interaction.isButton() ? interaction.update(view(interaction.customId)) : interaction.reply(view('start'));

    const first = await ann.run('/toy go').final();
    expect(first.rows).toEqual([['Next one', 'off']]);
    await ann.press(first, 'Next');
    expect((await ann.press(first, 'Next').final()).text).toBe('next2');
    expect((await ann.press(first, 'Next', { stale: true }).final()).text).toBe('next1');
    expect((await ann.pressId(first, 'made-up').final()).text).toBe('made-up');
    expect(ann.messages()).toMatchObject([{ id: first.id, attachments: [{ description: 'alt v5', size: 2 }] }]);
    expect(String(ann.current(first).attachments[0].data)).toBe('v5');
    await expect(ann.press(first, 'off')).rejects.toThrow(/disabled/);
    await expect(ann.press(first, 'Nope')).rejects.toThrow(/no button "Nope" among: Next one/);
    expect(discord.violations).toEqual([]);
  });

  test('a deferred reply stays private through its edit, and follow-ups are collected', async () => {
    const { discord, server, ann, bot } = await setUpWithBot();
    bot.handle = async (interaction) => {
      const { resource } = await interaction.deferReply({ flags: 64, withResponse: true });
      await interaction.editReply({ content: resource.message.id, components: [row(button('b'))] });
      await interaction.followUp(`was ${(await interaction.fetchReply()).content}`);
    };
    const outcome = await ann.run('/toy go');
    expect(outcome).toMatchObject({ kind: 'deferred-reply', message: { loading: true } });
    const reply = await outcome.final();
    expect(reply).toMatchObject({ text: reply.id, ephemeral: true, loading: false });

    const ben = discord.as(discord.addUser('Ben'), server.general);
    await ben.waitForMessage(`was ${reply.id}`);
    expect(ben.messages()).toEqual(outcome.followUps);
    expect(ann.messages()).toHaveLength(2);
    await expect(ben.press(reply, 'b')).rejects.toThrow(/cannot see/);
  });

  test('a select opens a modal, whose every kind of field is submitted', async () => {
    const { discord, ann, bot } = await setUpWithBot();
    const options = [
      { label: 'One', value: '1' },
      { label: 'Two', value: '2', default: true },
    ];
    const label = (label, component) => ({
      type: 18,
      label,
      component: { custom_id: label.toLowerCase(), ...component },
    });
    const components = [
      label('Words', { type: 4, style: 2, max_length: 5 }),
      label('Menu', { type: 3, options }),
      label('Group', { type: 22, options }),
      label('Tick', { type: 23 }),
      label('File', { type: 19 }),
    ];
    bot.handle = (interaction) => {
      if (interaction.isCommand())
        return interaction.reply({ components: [row({ type: 3, custom_id: 's', options })] });
      if (interaction.isStringSelectMenu()) {
        return interaction.showModal({ custom_id: 'm', title: `Chose ${interaction.values}`, components });
      }
      const { fields } = interaction;
      const seen = [
        fields.getTextInputValue('words'),
        fields.getStringSelectValues('menu'),
        fields.getCheckboxGroup('group'),
        fields.getCheckbox('tick'),
        fields.getUploadedFiles('file').first().name,
      ];
      return interaction.update(JSON.stringify(seen));
    };
    const message = await ann.run('/toy go').final();
    const { modal } = await ann.choose(message, 'On');
    expect(modal.title).toBe('Chose 1');
    const entries = { Wor: 'a\nb', group: ['One', 'Two'], Tick: true, File: { name: 'f.txt', data: 'x' } };
    await expect(ann.submit(modal, { ...entries, Wor: '' })).rejects.toThrow(/Words is required/);
    await expect(ann.submit(modal, { ...entries, Wor: 'too long' })).rejects.toThrow(/0 to 5/);
    const updated = await ann.submit(modal, entries).final();
    expect([updated.id, JSON.parse(updated.text)]).toEqual([message.id, ['a\nb', ['2'], ['1', '2'], true, 'f.txt']]);
    expect(discord.violations).toEqual([]);
  });

  test('a lean stand-in keeps no log, no bytes and only recent replies', async () => {
    const { discord, ann, bot } = await setUpWithBot({ lean: true });
    bot.handle = (interaction) => interaction.reply({ files: [picture('bytes')] });
    for (let count = 0; count < 15; count++) await ann.run('/toy go');
    expect(ann.messages()).toHaveLength(10);
    expect(ann.messages()[0].attachments).toMatchObject([{ size: 5, data: { length: 0 } }]);
    expect([discord.requests.length, discord.world.files.size]).toEqual([0, 10]);
  });
});
