import { expect, test } from 'vitest';
import { altOn, buttonOn, followHints, movesOn } from '../support/board.ts';
import { expectAllAccepted } from '../support/openapi.ts';
import { install } from '../support/process.ts';

test('the built bot posts the daily, survives a kill, and is won by buttons', {
  tags: ['slow'],
  timeout: 120_000,
}, async () => {
  const { discord, server, ann, host } = await install({ DAILY_SEED: 'a seed for the journey' });
  const bot = await host.start();
  expect(bot.output).toMatch(/https:\/\/discord\.com\/oauth2\/authorize\?client_id=\d+/);

  await ann.run('/freecell-admin daily', { channel: server.general }).final(60_000);
  const post = await discord.waitFor('the daily post', () => server.general.messages()[0], 60_000);
  const opening = await ann.press(post, 'Play').final();
  expect(opening.ephemeral).toBe(true);
  expect(altOn(opening)).toBe(altOn(post));

  const tapSomething = (board) => {
    const { label } = board.buttons.slice(4, 12).find((button) => !button.disabled);
    return ann.press(board, label).final();
  };
  const first = await tapSomething(opening);
  const second = await tapSomething(first);
  const undone = await ann.press(second, 'Undo').final();
  expect([movesOn(second), movesOn(undone)]).toEqual([2, 1]);
  expect(altOn(undone)).toBe(altOn(first));

  await host.restart('SIGKILL');
  expect(altOn(await ann.press(undone, 'Redo').final())).toBe(altOn(second));
  const won = (await followHints(ann, opening)).at(-1);
  expect(won.id).toBe(opening.id);
  expect(won.text).toMatch(/You won.*⭐/);
  expect(won.text).toContain('Streak 1');
  expect(buttonOn(won, 'Try shorter').disabled).toBeFalsy();

  expect(server.general.messages()).toHaveLength(1);
  expect(discord.requests.filter(({ route }) => route === 'put-commands')).toHaveLength(1);
  expectAllAccepted(discord);
});
