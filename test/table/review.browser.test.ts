import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { numberedDeal } from '../../src/rules/deal.ts';
import { deadEndLine } from '../support/board.ts';
import { commands } from '../support/screens.ts';
import { openTable, startTableWorld, storedLine } from '../support/table-page.ts';

test("a review's line plays and steps, and its cards move without changing the game", async () => {
  const { ann, db, setOffline } = await startTableWorld();
  const lost = deadEndLine(1);
  await commands(ann, 'new deal:1', `move moves:${lost}`);
  const options = { reducedMotion: 'reduce', viewport: { width: 320, height: 568 } };
  const { page, hand, press, sees, shows, places, passesAxe } = await openTable(ann, 'phone', options);
  const key = (name: string) => page.getByRole('button', { name, exact: true }).last().press('Enter');
  await press('Review');
  await sees('lost the game');
  const [{ index, moves }] = JSON.parse(db.prepare('SELECT shown FROM reviewed_lines').pluck().get()).betters;
  const along = (count: number) => [...lost.split(' ').slice(0, index), ...moves.split(' ').slice(0, count)].join(' ');

  await key('Show the line');
  await sees('Step 2 of');
  await key('Pause');
  await page.keyboard.press('ArrowRight');
  const at = Number(/Step (\d+)/.exec(await page.locator('.note').textContent())[1]) - 1;
  await shows(1, along(at));
  await page.keyboard.type(`${moves.split(' ')[at]} `);
  await sees(`Still winnable. The best found wins in ${moves.split(' ').length - at - 1} more`);
  await passesAxe();
  await key('Back');
  await shows(1, along(at));
  await page.goBack();
  await sees('lost the game');
  await page.keyboard.type(`${lost.split(' ')[index]} `);
  await sees('Cannot be won');
  await key('Return to review');

  await page.getByRole('slider').fill('0');
  await shows(1, '');
  const { columns } = numberedDeal(1);
  setOffline(true);
  await hand.drag(columns[0].at(-1), await hand.place('c'));
  await sees('The verdict needs the connection');
  await hand.tap(columns[1].at(-1));
  await expect.poll(async () => (await places())['9C']).not.toBe('2');
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('unsent');
  setOffline(false);
  await sees('Still winnable');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await shows(1, lost);
  expect(await storedLine(ann)).toBe(lost);
});

test.for([320, 390])('at %i px, no arrow hides the rank or suit of its cards', async (width) => {
  const { ann } = await startTableWorld();
  await commands(ann, 'new deal:1', 'move moves:1d 7b 5a 87 3c 52 d8 5d');
  const options = { reducedMotion: 'reduce', viewport: { width, height: 568 } };
  const { page, press, sees } = await openTable(ann, 'phone', options);
  await press('Review');
  await sees('lost the game');
  await page.screenshot({ path: `screenshots/table-arrows-${width}.png` });
  for (const card of ['6S', '7D', '8H', '9C']) {
    const pixels = async (opacity: string) => {
      await page.$eval('.arrows', ({ style }, value) => style.setProperty('opacity', value), opacity);
      return PNG.sync.read(await page.locator(`[data-card="${card}"] .index`).screenshot()).data;
    };
    const [crossed, bare] = [await pixels('1'), await pixels('0')];
    expect(Math.max(...crossed.map((value, at) => Math.abs(value - bare[at]))), card).toBeLessThan(64);
  }
});
