import { expect, test } from 'vitest';
import { commands } from '../support/screens.ts';
import { linkFor, openAt, startTableWorld } from '../support/table-page.ts';

async function sitDown() {
  const { ann } = await startTableWorld();
  await commands(ann, 'new deal:1', 'move moves:1a,2b');
  const link = await linkFor(ann);
  const table = await openAt(link, 'phone', { reducedMotion: 'reduce' });
  const { page } = table;
  await table.saved();
  const browser = await page.context().newCDPSession(page);
  const history = () => browser.send('Page.getNavigationHistory');
  return {
    ...table,
    ann,
    address: link.split('#')[0],
    history,
    /** The tab's first entry is a blank page, and its second the table. */
    hasEntriesOverTable: (count: number) => expect.poll(async () => (await history()).currentIndex - 1).toBe(count),
    isOpen: (what: string, count: number) => expect.poll(() => page.locator(what).count()).toBe(count),
  };
}

test('Back closes a sheet, then a review, and only then leaves', async () => {
  const { page, press, sees, address, history, hasEntriesOverTable, isOpen, shows } = await sitDown();
  await press('More');
  await press('How to play');
  await hasEntriesOverTable(1);
  await page.goBack();
  await isOpen('dialog', 0);
  await shows(1, '1a 2b');

  await press('More');
  await press('Review');
  await sees('now counts as assisted');
  await isOpen('.chart', 1);
  await hasEntriesOverTable(1);
  await page.goBack();
  await isOpen('.chart', 0);
  await shows(1, '1a 2b');
  expect((await history()).entries.map(({ url }) => url)).toEqual(['about:blank', address, address]);
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});

test('no other way out of a sheet leaves an entry for Back to stop at', async () => {
  const { page, ann, press, saved, shows, address, hasEntriesOverTable, isOpen } = await sitDown();
  const waysOut = [
    () => press('Close'),
    () => page.keyboard.press('Escape'),
    () => page.touchscreen.tap(2, 2),
    () => page.reload().then(saved),
    () => press('Easy'),
  ];
  for (const leave of waysOut) {
    await press('New');
    await hasEntriesOverTable(1);
    await leave();
    await isOpen('dialog', 0);
    await hasEntriesOverTable(0);
  }

  await page.goForward();
  await hasEntriesOverTable(0);

  // Faster than the history moves.
  for (const key of ['n', 'Escape', 'n', 'Escape', 'n']) await page.keyboard.press(key);
  await isOpen('dialog', 1);
  await hasEntriesOverTable(1);
  await commands(ann, 'new deal:2');
  await page.goto(await linkFor(ann));
  await isOpen('dialog', 0);
  await shows(2, '');
  expect(page.url()).toBe(address);
});
