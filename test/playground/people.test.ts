import { describe, expect, test } from 'vitest';
import { button, row, setUp, setUpWithBot } from '../support/stand-in.ts';

describe('languages and names', () => {
  test('an interaction brings the locales and names as they are at that moment', async () => {
    const { ann, server, bot } = await setUpWithBot();
    bot.handle = (interaction) => {
      const { locale, guildLocale, guild, member, user } = interaction;
      const seen = [locale, guildLocale, guild.preferredLocale, member.nickname, user.globalName, user.username];
      return interaction.reply(JSON.stringify(seen));
    };
    const seen = async () => JSON.parse((await ann.run('/toy go')).message.content);
    expect(await seen()).toEqual(['en-US', 'en-US', 'en-US', null, 'Ann', 'ann']);

    Object.assign(ann.user, { locale: 'es-419', globalName: null, username: 'ann_2' });
    server.locale = 'pl';
    server.nicks.set(ann.user, 'Queen');
    expect(await seen()).toEqual(['es-419', 'pl', 'pl', 'Queen', null, 'ann_2']);
  });

  test('a link button has an address and no id, and sends nothing', async () => {
    const { ann, post } = await setUp();
    const link = { type: 2, style: 5, label: 'Open', url: 'https://example.com/' };
    expect((await post({ components: [row({ ...link, custom_id: 'x' })] })).status).toBe(400);
    await post({ components: [row(link, button('other'))] });
    await expect(ann.press(ann.messages()[0], 'Open')).rejects.toThrow('is a link');
  });
});

describe('commands', () => {
  const command = { name: 'toy', description: 'A toy' };
  const option = (more) => ({ type: 3, name: 'size', description: 'How big', ...more });

  async function withCommands(options = {}) {
    const { discord, call } = await setUp(options);
    const path = `/applications/${discord.bot.id}/commands`;
    const put = (...commands) => call('PUT', path, commands);
    return { call, put, get: async (query = '') => (await call('GET', `${path}${query}`)).json };
  }

  test('translations come back only when they are asked for', async () => {
    const { put, get } = await withCommands();
    const choices = [{ name: 'Big', name_localizations: { de: 'Groß' }, value: 'big' }];
    const sent = { ...command, description_localizations: { de: 'Ein Spielzeug' }, options: [option({ choices })] };
    await put(sent);
    expect(JSON.stringify(await get())).not.toContain('localizations');
    expect(await get('?with_localizations=true')).toMatchObject([sent]);
  });

  test('a user command may have capitals and spaces, and reads back with an empty description', async () => {
    const { put, get } = await withCommands();
    const sent = { type: 2, name: 'Wave at', name_localizations: { de: 'Jemandem Winken' } };
    await put(sent);
    expect(await get('?with_localizations=true')).toMatchObject([{ ...sent, description: '' }]);
  });

  const german = (count) =>
    Array.from({ length: count }, (_, n) => ({
      name: 'x',
      name_localizations: { de: 'x'.repeat(100) },
      value: `${n}`,
    }));

  test.each([
    ['a locale that Discord lacks', { description_localizations: { es: 'Un juguete' } }],
    ['a description over 100', { description_localizations: { de: 'x'.repeat(101) } }],
    ['a name with a capital', { name_localizations: { de: 'Spielzeug' } }],
    ['a user command with a description', { type: 2 }],
    ['a user command with an option', { type: 2, description: '', options: [option()] }],
    ['over 8000 by the longest texts', { options: [...'abcd'].map((name) => option({ name, choices: german(25) })) }],
  ])('%s is refused', async (_, more) => {
    const { put } = await withCommands();
    expect((await put({ ...command, ...more })).code).toBe(50035);
  });

  test('with Activities on, a bulk update may not drop the Entry Point command', async () => {
    const { call, put, get } = await withCommands({ activities: true });
    expect((await call('GET', '/applications/@me')).json.flags).toBe(1 << 17);
    const [{ type, name, description, handler }] = await get();
    expect({ type, handler }).toEqual({ type: 4, handler: 2 });
    expect((await put(command)).code).toBe(50240);
    expect((await put(command, { type, name, description, handler })).status).toBe(200);
  });
});
