import { ButtonStyle } from 'discord.js';
import { expect, test } from 'vitest';
import { actionIds } from '../../../src/discord/interactions/actions.ts';
import { messagePayload } from '../../../src/discord/interactions/payload.ts';

const bodyOf = (view) => messagePayload(actionIds('key'), view).body;
const action = { do: 'new' } as const;

test('spades and clubs are asked for as text wherever a message shows them', () => {
  const menu = { placeholder: '4♠', action, options: [{ label: '5♣', value: '1', description: '6♠' }] };
  const body = bodyOf({ content: 'A♠ 2♣\ufe0f 7♣\ufe0e', rows: [[{ label: '3♣', action }], menu] });
  expect(body.content).toBe('A♠\ufe0e 2♣\ufe0e 7♣\ufe0e');
  expect(JSON.stringify(body.components).match(/[♠♣]\ufe0e/g)).toHaveLength(4);
});

test('a link has no id, and an emoji goes in its own field', () => {
  const link = { label: 'Open', url: 'http://127.0.0.1/' };
  const [opens, deals] = bodyOf({ content: '', rows: [[link, { label: 'New', emoji: '🃏', action }]] }).components[0]
    .components;
  expect(opens).toEqual({ type: 2, style: ButtonStyle.Link, ...link });
  expect(deals).toMatchObject({ label: 'New', emoji: { name: '🃏' } });
});
