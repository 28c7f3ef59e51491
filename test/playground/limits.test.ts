import { describe, expect, test } from 'vitest';
import { parseCommands } from '../../src/playground/limits/commands.ts';
import { parseModal } from '../../src/playground/limits/modal.ts';
import { button, COMMANDS, form, row, setUp, times } from '../support/stand-in.ts';

const V2 = 32768;
const x = (length) => 'x'.repeat(length);
const rows = (count, width = 1) => times(count, (r) => row(...times(width, (c) => button(`${r}-${c}`))));
const inRow = (...parts) => ({ components: [row(...parts)] });
const options = (count) => times(count, (index) => ({ label: 'o', value: String(index) }));
const select = (more = {}) => ({ type: 3, custom_id: 's', options: options(2), ...more });
const display = (content = 'text') => ({ type: 10, content });
const v2 = (...components) => ({ flags: V2, components });
const embed = (fields) => ({ embeds: [fields] });
const file = (name = 'a.png', size = 1) => [name, Buffer.alloc(size)];
const gallery = (count, url = 'https://example.com/a.png') => ({
  type: 12,
  items: times(count, () => ({ media: { url } })),
});

describe('a message', () => {
  test.each([
    ['content of 2001', { content: x(2001) }, /content: must be 0 to 2000/],
    ['content that is a number', { content: 5 }, /content/],
    ['nothing', { content: ' ' }, /empty message/],
    ['a misspelt field', { content: 'a', componets: [] }, /componets/],
    ['the ephemeral flag in a channel', { content: 'a', flags: 64 }, /flags 64/],
    ['a nonce of 26', { content: 'a', nonce: x(26) }, /nonce/],
    ['enforce_nonce alone', { content: 'a', enforce_nonce: true }, /needs a nonce/],
    ['parse beside users', { content: 'a', allowed_mentions: { parse: ['users'], users: ['1'] } }, /clashes/],
    ['101 allowed roles', { content: 'a', allowed_mentions: { roles: times(101, String) } }, /roles/],
    ['6 rows', { components: rows(6) }, /5 rows/],
    ['6 buttons in a row', { components: rows(1, 6) }, /<=5/],
    ['an empty row', inRow(), />=1/],
    ['a select beside a button', inRow(select(), button('a')), /whole row/],
    ['a repeated custom_id, though disabled', inRow(button('a'), button('a', { disabled: true })), /"a" is repeated/],
    ['a custom_id of 101', inRow(button('a', { custom_id: x(101) })), /custom_id: must be 1 to 100/],
    ['a label of 81', inRow(button('a', { label: x(81) })), /label: must be 1 to 80/],
    ['a button with no custom_id', inRow(button('a', { custom_id: undefined })), /only a custom_id/],
    ['a button with no face', inRow(button('a', { label: undefined })), /label or an emoji/],
    ['a link with a custom_id', inRow(button('a', { style: 5, url: 'https://example.com' })), /only a url/],
    ['a link of 513', inRow({ type: 2, style: 5, label: 'a', url: `https://example.com/${x(493)}` }), /url/],
    ['a word as an emoji', inRow(button('a', { emoji: { name: 'bulb' } })), /not an emoji/],
    ['a symbol that is no emoji', inRow(button('a', { emoji: { name: '→' } })), /not an emoji/],
    ['26 options', inRow(select({ options: options(26) })), /<=25/],
    ['a repeated option value', inRow(select({ options: [...options(1), ...options(1)] })), /"0" is repeated/],
    ['an option label of 101', inRow(select({ options: [{ label: x(101), value: 'v' }] })), /label/],
    ['a placeholder of 151', inRow(select({ placeholder: x(151) })), /placeholder/],
    ['more picks than options', inRow(select({ max_values: 3 })), /max_values/],
    ['11 embeds', { embeds: times(11, () => ({ title: 'a' })) }, /<=10/],
    ['a title of 257', embed({ title: x(257) }), /title/],
    ['a description of 4097', embed({ description: x(4097) }), /description/],
    ['26 fields', embed({ fields: times(26, () => ({ name: 'a', value: 'b' })) }), /<=25/],
    ['a field value of 1025', embed({ fields: [{ name: 'a', value: x(1025) }] }), /value/],
    ['a footer of 2049', embed({ footer: { text: x(2049) } }), /footer/],
    ['an author of 257', embed({ author: { name: x(257) } }), /author/],
    ['6001 over all embeds', { embeds: [{ description: x(4000) }, { description: x(2001) }] }, /6000/],
    ['a dangling attachment://', embed({ image: { url: 'attachment://b.png' } }), /names no attachment/],
    ['a text file in an embed', form(embed({ image: { url: 'attachment://a.txt' } }), file('a.txt')), /cannot show/],
    ['a V2 part without the flag', { components: [display()] }, /without the Components V2 flag/],
    ['V2 with content', { ...v2(display()), content: 'a' }, /rules out/],
    ['V2 with an embed', { ...v2(display()), ...embed({ title: 'a' }) }, /rules out/],
    ['41 nested V2 components', v2(...rows(8, 4), display()), /40 components/],
    ['4001 over all text displays', v2(display(x(4000)), display('x')), /4000 characters together/],
    ['a gallery of 11', v2(gallery(11)), /<=10/],
    ['a dangling picture in a gallery', v2(gallery(1, 'attachment://b.png')), /names no attachment/],
    ['a section of 4', v2({ type: 9, components: times(4, () => display()), accessory: button('a') }), /<=3/],
    ['nested containers', v2({ type: 17, components: [{ type: 17, components: [display()] }] }), /components.0.type/],
    ['a repeated attachment id', form({ attachments: [{ id: '0' }, { id: 0 }] }, file()), /"0" is repeated/],
    ['an attachment with no file', form({ attachments: [{ id: 1 }] }, file()), /neither uploaded/],
    ['alt text of 1025', form({ attachments: [{ id: 0, description: x(1025) }] }, file()), /description/],
    ['11 files', form({}, ...times(11, () => file())), /10 attachments/],
    ['a file over 10 MiB', form({}, file('a.png', 10 * 2 ** 20 + 1)), /40005/],
    ['a request over 25 MiB', form({}, ...times(3, () => file('a.png', 9 * 2 ** 20))), /40005/],
  ])('is refused for %s', async (_, body, reason) => {
    const { discord, server, post } = await setUp();
    expect([400, 413]).toContain((await post(body)).status);
    expect(discord.violations).toEqual([expect.stringMatching(reason)]);
    expect(server.general.messages()).toEqual([]);
  });

  test('is taken right at each limit', async () => {
    const { discord, server, post } = await setUp();
    const bodies = [
      { content: '🃏'.repeat(2000), components: rows(5, 5), nonce: x(25), flags: 4096 },
      inRow(...['💡', '↩️', '↩', '1️⃣', '👍🏽'].map((name) => button(name, { emoji: { name }, label: undefined }))),
      inRow(select({ options: options(25), max_values: 25, custom_id: x(100) })),
      { embeds: [{ description: x(4096) }, { description: x(1904) }] },
      v2(...rows(7, 4), ...times(5, () => display(x(800)))),
      form({ attachments: [{ id: 0, description: x(1024) }] }, file('a.png', 10 * 2 ** 20)),
    ];
    for (const body of bodies) await post(body);
    expect(discord.violations).toEqual([]);
    expect(server.general.messages()).toHaveLength(bodies.length);
  });
});

describe('a modal', () => {
  const input = (more = {}) => ({ type: 4, style: 1, custom_id: 'i', ...more });
  const label = (component, more = {}) => ({ type: 18, label: 'L', component, ...more });
  const modal = (...components) => ({ custom_id: 'm', title: 'T', components });

  test.each([
    ['a title of 46', { ...modal(label(input())), title: x(46) }, /title/],
    ['no components', modal(), />=1/],
    ['6 components', modal(...times(6, (index) => label(input({ custom_id: `${index}` })))), /<=5/],
    ['a label of 46', modal(label(input(), { label: x(46) })), /label/],
    ['a description of 101', modal(label(input(), { description: x(101) })), /description/],
    ['a label on both the Label and its input', modal(label(input({ label: 'L' }))), /"label"/],
    ['a value of 4001', modal(label(input({ value: x(4001) }))), /value/],
    ['a value over its own limit', modal(label(input({ value: 'abc', max_length: 2 }))), /its own limits/],
    ['a placeholder of 101', modal(label(input({ placeholder: x(101) }))), /placeholder/],
    ['a repeated custom_id', modal(label(input()), label(input())), /repeated/],
    ['a button', modal(label(button('b'))), /component.type/],
    ['a disabled select', modal(label(select({ disabled: true }))), /disabled/],
    ['a required select with no least', modal(label(select({ min_values: 0 }))), /required is false/],
    ['a radio group of 1', modal(label(select({ type: 21, options: options(1) }))), />=2/],
    ['a checkbox group of 11', modal(label(select({ type: 22, options: options(11) }))), /<=10/],
  ])('is refused for %s', (_, body, reason) => {
    expect(() => parseModal(body)).toThrow(reason);
  });

  test('may hold text and the older rows', () => {
    const body = modal(display(), row(input({ label: 'Old' })), label(select({ min_values: 0, required: false })));
    expect(parseModal(body)).toEqual(body);
  });
});

describe('commands', () => {
  const option = (name, more = {}) => ({ type: 3, name, description: 'd', ...more });
  const command = (...options) => [{ name: 'c', description: 'd', options }];
  const choices = (count, value = 'v') => times(count, () => ({ name: x(100), value }));

  test.each([
    ['a capital', [{ name: 'Cap', description: 'd' }], /lower-case/],
    ['a space', command(option('a b')), /lower-case/],
    ['a name of 33', command(option(x(33))), /1 to 32/],
    ['no description', [{ name: 'c' }], /needs a description/],
    ['a description of 101', command(option('a', { description: x(101) })), /1 to 100/],
    ['101 commands', times(101, (index) => ({ name: `c${index}`, description: 'd' })), /100 slash commands/],
    ['a repeated command', [...command(), ...command()], /repeated/],
    ['a repeated option', command(option('a'), option('a')), /repeated/],
    ['26 options', command(...times(26, (index) => option(`o${index}`))), /<=25/],
    ['a required option last', command(option('a'), option('b', { required: true })), /must come first/],
    ['a subcommand beside an option', command(option('a', { type: 1 }), option('b')), /beside/],
    ['nesting too deep', command(option('a', { type: 1, options: [option('b', { type: 1 })] })), /too deep/],
    ['an option in a group', command(option('a', { type: 2, options: [option('b')] })), /only subcommands/],
    ['26 choices', command(option('a', { choices: choices(26) })), /<=25/],
    ['a choice value of 101', command(option('a', { choices: choices(1, x(101)) })), /value/],
    ['a choice of the wrong type', command(option('a', { type: 4, choices: choices(1) })), /not of the type/],
    ['choices with autocomplete', command(option('a', { choices: choices(1), autocomplete: true })), /both/],
    ['a max_length of 6001', command(option('a', { max_length: 6001 })), /max_length/],
    ['an integer past 2^53', command(option('a', { type: 4, max_value: 2 ** 53 })), /max_value/],
    ['over 8000 characters', command(...times(4, (index) => option(`o${index}`, { choices: choices(25) }))), /8000/],
    ['permissions on a subcommand', command(option('a', { type: 1, default_member_permissions: '32' })), /default_m/],
  ])('are refused for %s', (_, body, reason) => {
    expect(() => parseCommands(body)).toThrow(reason);
  });

  test("come back with lasting ids and Discord's defaults, and each PUT replaces the list", async () => {
    const { discord, call } = await setUp();
    const path = `/applications/${discord.bot.id}/commands`;
    const [, boss] = (await call('PUT', path, COMMANDS)).json;
    await call('PUT', path, [...command(option('a', { required: false })), COMMANDS[1]]);
    const [first, second, third] = (await call('GET', path)).json;
    expect(first).toMatchObject({ type: 1, default_member_permissions: null, contexts: null, nsfw: false });
    expect(first.options).toEqual([option('a')]);
    expect([second, third]).toEqual([boss, undefined]);
  });

  test('are limited to 200 creations a day, and to the installs that are enabled', async () => {
    const { discord, call } = await setUp({ userInstall: false });
    const put = (body) => call('PUT', `/applications/${discord.bot.id}/commands`, body);
    const batch = (prefix) => times(100, (index) => ({ name: `${prefix}${index}`, description: 'd' }));
    expect((await put([{ ...batch('a')[0], integration_types: [0, 1] }])).code).toBe(50035);
    for (const prefix of ['a', 'b', 'b']) expect((await put(batch(prefix))).status).toBe(200);
    expect((await put(batch('c'))).code).toBe(30034);
    expect((await call('GET', '/applications/@me')).json.integration_types_config).toEqual({ 0: {} });
  });
});
