import { expect, onTestFinished, test } from 'vitest';
import { actionIds } from '../../../src/discord/interactions/actions.ts';
import { AnswerClient } from '../../../src/discord/interactions/answer-client.ts';
import { NameFilter } from '../../../src/discord/interactions/auto-mod.ts';
import { Responder } from '../../../src/discord/interactions/responder.ts';
import { UpdateOrder } from '../../../src/discord/interactions/update-order.ts';
import type { View } from '../../../src/discord/interactions/view.ts';
import { ENGLISH } from '../../../src/words/languages.ts';
import { button, row, setUpWithBot } from '../../support/stand-in.ts';

const MB = 1 << 20;

const withFile = (bytes: number, isPublic = false): View => ({
  content: 'Here',
  file: { name: 'replay.gif', data: new Uint8Array(bytes), alt: 'A replay' },
  isPublic,
});

async function showing(view: View) {
  const stage = await setUpWithBot();
  const parts = {
    answerClient: new AnswerClient(stage.discord.apiUrl),
    ids: actionIds('key'),
    nameFilter: new NameFilter(),
    updateOrder: new UpdateOrder(),
    riskOf: () => 'safe',
  };
  onTestFinished(() => parts.answerClient.close());
  stage.bot.handle = (interaction) => {
    const respond = new Responder(interaction, parts, 0, ENGLISH);
    return respond.show(view).finally(() => respond.close());
  };
  return stage;
}

test.each([true, false])('a large file follows a deferral with its own privacy (public: %s)', async (isPublic) => {
  const { ann, discord } = await showing(withFile(MB, isPublic));
  const outcome = await ann.run('/toy go');
  expect(outcome.kind).toBe('deferred-reply');
  expect(await outcome.final()).toMatchObject({ ephemeral: !isPublic, attachments: [{ size: MB }] });
  expect([ann.messages().length, discord.violations]).toEqual([1, []]);
});

test.each([
  [MB, 'deferred-update'],
  [50_000, 'update'],
])('a press that brings %i bytes is first answered by %s', async (size, kind) => {
  const { ann, post } = await showing(withFile(size, true));
  await post({ components: [row(button('Go'))] });
  const [message] = ann.messages();
  const outcome = await ann.press(message, 'Go');
  expect(outcome.kind).toBe(kind);
  expect(await outcome.final()).toMatchObject({ id: message.id, attachments: [{ size }] });
});

test('an upload of four seconds arrives, where as a first answer it would be late', { tags: 'slow' }, async () => {
  const { ann, bot, discord } = await showing(withFile(MB));
  discord.faults.uploadBytesPerSecond = MB / 4;
  expect((await ann.run('/toy go').final()).attachments).toHaveLength(1);
  bot.handle = (interaction) => interaction.reply({ files: [Buffer.alloc(MB)] });
  await expect(ann.run('/toy go')).rejects.toThrow();
});
