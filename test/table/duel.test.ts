import { expect, test } from 'vitest';
import { invite } from '../support/duel.ts';
import { pressStep } from '../support/race.ts';
import { startWorldWithActivity } from '../support/table.ts';

test('a table has the duel that was asked for, and opens or gives up no other', { tags: ['slow'] }, async () => {
  const world = await startWorldWithActivity();
  const { ann, bob, cat } = world;
  const [withBob, withCat] = [await invite(bob, ann), await invite(cat, ann)];
  const board = await pressStep(ann, withBob, 'play');
  const more = await ann.press(board, 'More').final();
  await pressStep(ann, withCat, 'play');
  const link = await ann
    .press(await ann.press(await ann.press(more, 'Cancel').final(), 'More').final(), 'Table')
    .final();
  const session = await world.redeem(world.tokenOn(link));
  const table = await world.seat(session);
  expect(table.game.opponent.name).toBe('Bob');

  const activity = await world.launch(ann);
  expect(activity.game.id).toBe(table.game.id);
  await pressStep(ann, withCat, 'play');
  await expect.poll(() => table.client.heard.at(-1)?.game?.opponent.name).toBe('Cat');
  const giveUp = (shown: number) => table.ask({ do: 'giveUpDuel', shown, consented: true });
  expect((await giveUp(table.game.id)).why.code).toBe('refusal.outdated');

  for (const rival of [bob, cat])
    await rival.press(await rival.run('/freecell forget-me').final(), 'Delete everything').final();
  await table.ask({ do: 'practice' });
  await invite(ann, world.discord.as(world.discord.addUser('Dan'), world.server.general));
  expect((await world.seat(session)).game.duel).toBeUndefined();
  const { value } = await table.ask({ do: 'games' });
  expect(value.unopened).toMatchObject([{ opponent: { name: 'Dan' } }]);
  expect(JSON.stringify(value)).not.toMatch(/Bob|Cat/);
});
