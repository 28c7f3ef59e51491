import { expect, test } from 'vitest';
import { validateRequests } from '../support/openapi.ts';
import { button, COMMANDS, row, setUpWithBot, times } from '../support/stand-in.ts';

test('what discord.js sends through the stand-in is valid', async () => {
  const { discord, ann, bot } = await setUpWithBot();
  const view = () => ({
    content: 'a',
    files: [{ attachment: Buffer.from('x'), name: 'a.png' }],
    components: [row(button('b'))],
  });
  bot.handle = async (interaction) => {
    if (interaction.isAutocomplete()) return interaction.respond([{ name: 'a', value: 'a' }]);
    if (interaction.isButton()) return interaction.update(view());
    await interaction.deferReply();
    await interaction.editReply(view());
    await interaction.followUp(view());
    await (await interaction.channel.send({ ...view(), nonce: 'n', enforceNonce: true })).edit('edited');
  };
  await ann.press(await ann.run('/toy go').final(), 'b');
  await ann.autocomplete('/toy go city:');
  await ann.waitForMessage('edited');
  expect(discord.requests.filter(({ body }) => body)).toHaveLength(8);
  expect(validateRequests(discord.requests)).toEqual([]);
});

test.each([
  ['post', { content: 5 }, /MessageCreateRequest/],
  ['edit-message', { components: [row(...times(6, (index) => button(`${index}`)))] }, /MessageEditRequestPartial/],
  ['edit-reply', { embeds: [{ title: 'x'.repeat(257) }] }, /IncomingWebhookUpdateRequestPartial/],
  ['follow-up', { attachments: [{ description: 'no id' }] }, /IncomingWebhookRequestPartial/],
  ['put-commands', [{ ...COMMANDS[1], name: 'x'.repeat(33) }], /CommandList/],
  ['callback', { type: 4, data: { components: [row(button('x'.repeat(101)))] } }, /CreateMessageInteraction/],
  ['callback', { type: 7, data: { content: [] } }, /UpdateMessageInteraction/],
  ['callback', { type: 8, data: { choices: times(26, () => ({ name: 'a', value: 'a' })) } }, /Autocomplete/],
  ['callback', { type: 9, data: { custom_id: 'm' } }, /ModalInteraction/],
  ['callback', { type: 3 }, /no schema/],
  ['delete-reply', {}, /no schema/],
  ['unknown', undefined, /no such route/],
])('a bad %s request is caught (%#)', (route, body, reason) => {
  expect(validateRequests([{ route, method: 'POST', path: '/', body }])).toEqual([expect.stringMatching(reason)]);
});
