import { expect, test } from 'vitest';
import { commands } from '../support/screens.ts';
import { openTable, startTableWorld } from '../support/table-page.ts';

test('the coach is offered at a dead end, follows the moves without shifting the cards, and catches up', async () => {
  const world = await startTableWorld();
  await commands(world.ann, 'new deal:1', 'move moves:1d 7b 5a 87 3c 52 d8 5d');
  const { page, press, passesAxe } = await openTable(world.ann, 'phone', { viewport: { width: 320, height: 568 } });
  const says = (text: string) => page.locator('.coach p', { hasText: text }).waitFor();
  const felt = () => page.locator('.felt').boundingBox();
  await passesAxe();
  await press('Start coach');
  await says('Cannot be won');
  const box = await felt();
  await page.getByRole('button', { name: 'Back to winnable' }).press('Enter');
  await says('Still winnable');
  expect(await page.locator('.coach [aria-live]').textContent()).toBe('Still winnable');

  world.setOffline(true);
  await press('Redo');
  await says('The coach needs the connection');
  expect(await felt()).toEqual(box);
  world.setOffline(false);
  await says('Cannot be won');
  await page.getByRole('button', { name: 'Back to winnable' }).waitFor();
  expect(await felt()).toEqual(box);
  await passesAxe();

  await commands(world.ann, 'settings coach:false');
  await page.locator('.coach').waitFor({ state: 'detached' });
});
