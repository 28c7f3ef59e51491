import { expect, test } from 'vitest';
import { solutionFor } from '../support/board.ts';
import { commands, winDeal } from '../support/screens.ts';
import { openTable, startTableWorld } from '../support/table-page.ts';

test("a challenge's win fits a small phone, with the sharer's longest name as plain text", async () => {
  const world = await startTableWorld();
  const { ann, discord, server } = world;
  const name = `<b>${'W'.repeat(29)}`;
  const sharer = discord.as(discord.addUser(name), server.general);
  await ann.press(await sharer.press(await winDeal(sharer, world), 'Share').final(), 'Play this deal').final();
  await ann.press(await commands(ann, 'hint'), 'Use a hint').final();
  await commands(ann, `move moves:${solutionFor(world.db, ann)}`);
  const { page, passesAxe } = await openTable(ann, 'phone', {
    viewport: { width: 320, height: 568 },
    reducedMotion: 'reduce',
  });
  expect(await page.locator('.comparison').textContent()).toMatch(
    new RegExp(`same number.*${name}.*Your win was assisted`),
  );
  await page.screenshot({ path: 'screenshots/challenge-won.png' });
  const { x, y, width, height } = await page.locator('.result').boundingBox();
  expect([x >= 0, y >= 0, x + width <= 320, y + height <= 568]).toEqual([true, true, true, true]);
  await passesAxe();
});
