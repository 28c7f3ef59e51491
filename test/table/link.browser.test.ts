import { describe, expect, it } from 'vitest';
import { install } from '../support/process.ts';
import { linkFor, openAt, openTable, startTableWorld, storedLine, tableSettings } from '../support/table-page.ts';

async function startDealOne() {
  const world = await startTableWorld();
  await world.ann.run('/freecell new deal:1').final();
  return world;
}

describe("the table's link", () => {
  it('leaves the address, outlives a reload, and opens only once', async () => {
    const { ann } = await startDealOne();
    const url = await linkFor(ann);
    const first = await openAt(url);
    await first.saved();
    expect(first.page.url()).toBe(url.split('#')[0]);
    await first.page.keyboard.type('1a');
    await first.page.reload();
    await first.shows(1, '1a');
    await first.saved();
    expect(await storedLine(ann)).toBe('1a');

    const second = await openAt(url);
    await second.sees('This link has been used or has expired. Use /freecell table');
    expect(await second.page.getByRole('button').allTextContents()).toEqual(['Open table']);
    await second.passesAxe();

    const sameBrowser = await first.page.context().newPage();
    await sameBrowser.goto(url);
    await sameBrowser.getByRole('button', { name: 'Back to your table' }).click();
    await sameBrowser.getByText('Moves 1').waitFor();
  });
});

describe('one game everywhere', () => {
  it('shows at two tables, and goes on in Discord', async () => {
    const { ann } = await startDealOne();
    const [one, two] = [await openTable(ann), await openTable(ann, 'phone')];
    await one.page.keyboard.type('1a');
    await two.shows(1, '1a');
    await ann.run('/freecell move moves:2b').final();
    await one.shows(1, '1a 2b');
    await two.shows(1, '1a 2b');
    await two.press('Undo');
    await one.shows(1, '1a');
  });

  it('does not wait for a slow link', async () => {
    const { ann, link } = await startDealOne();
    const { page, shows, saved } = await openTable(ann);
    link.faults.delayMs = 600;
    await page.keyboard.type('1a 2b 3c u 4d');
    await page.getByText('Saving…').waitFor();
    await shows(1, '1a 2b 4d');
    await saved();
    expect(await storedLine(ann)).toBe('1a 2b 4d');
  });

  it('takes each move once after a dropped link, even one whose answer was lost', async () => {
    const { ann, link } = await startDealOne();
    const { page, sees, shows, saved } = await openTable(ann);
    link.faults.losesAnswers = true;
    await page.keyboard.type('1a');
    await expect.poll(() => storedLine(ann)).toBe('1a');
    Object.assign(link.faults, { losesAnswers: false, isDown: true });
    link.cut();
    await page.keyboard.type('1b 2c');
    await sees('Offline: 3 moves not saved');
    link.faults.isDown = false;
    await page.reload();
    await saved();
    await shows(1, '1a 1b 2c');
    expect(await storedLine(ann)).toBe('1a 1b 2c');
  });

  it('sends the moves of a tab that was closed while offline, and only once', async () => {
    const { ann, link } = await startDealOne();
    const { page, sees } = await openTable(ann);
    link.faults.isDown = true;
    link.cut();
    await page.keyboard.type('1a 2b');
    await sees('Offline: 2 moves not saved');
    await page.close();
    link.faults.isDown = false;
    async function openTab() {
      const tab = await page.context().newPage();
      await tab.goto(await linkFor(ann));
      await tab.getByText('Saved', { exact: true }).waitFor();
      return tab;
    }
    await openTab();
    expect(await storedLine(ann)).toBe('1a 2b');
    await ann.run('/freecell move moves:3c').final();
    expect(await (await openTab()).getByRole('status').textContent()).toMatch(/^Move 3/);
  });

  it('says so when the game has moved on meanwhile', async () => {
    const { ann, link } = await startDealOne();
    const { page, sees, shows } = await openTable(ann);
    link.faults.isDown = true;
    link.cut();
    await page.keyboard.type('1a 2b');
    await ann.run('/freecell move moves:3d').final();
    link.faults.isDown = false;
    await sees('This game has moved on');
    await shows(1, '3d');
    expect(await storedLine(ann)).toBe('3d');
  });

  it('loses no move to a kill of the bot', { timeout: 120_000 }, async () => {
    const { ann, host } = await install((await tableSettings()).env);
    await host.start();
    await ann.run('/freecell new deal:1').final();
    const { page, sees, saved } = await openTable(ann);
    await page.keyboard.type('1a 2b');
    await host.bot.kill();
    await page.keyboard.type('3c');
    await sees(/Offline: \d moves? not saved/);
    await host.start();
    await saved();
    expect(await storedLine(ann)).toBe('1a 2b 3c');
  });
});
