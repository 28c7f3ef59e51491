import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { solutionFor } from '../support/board.ts';
import { DAY, MINUTE } from '../support/club.ts';
import { startWorldBehindProxy } from '../support/proxy.ts';
import { linkFor, openAt, openTable, storedLine } from '../support/table-page.ts';

const STILL = { reducedMotion: 'reduce' };

const isInstalled = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

/** All that the browser keeps for the page, but for the files and words that are the same for everyone. */
const keptBy = (page: Page): Promise<string> =>
  page.evaluate(async () => {
    const cached = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    const others = cached.flat().filter(({ url }) => !/\/(assets\/|index\.html|api\/start\?locale=)/.test(url));
    return JSON.stringify({ ...localStorage, ...sessionStorage, ...others.map(({ url }) => url) });
  });
const NOTHING = JSON.stringify({ 'freecell.signIn': JSON.stringify({ link: null, session: null }) });

/** Ann is at deal 2, and has set deal 1 aside after one move. */
async function startAtTable() {
  const world = await startWorldBehindProxy();
  for (const command of ['new deal:1', 'move moves:1a', 'new deal:2'])
    await world.ann.run(`/freecell ${command}`).final();
  const table = await openTable(world.ann, 'phone', STILL);
  await isInstalled(table.page);
  await table.page.waitForFunction(() => JSON.parse(localStorage['freecell.copy']).unfinished.length === 2);
  const lines = () => world.db.prepare("SELECT moves FROM games WHERE moves != '' ORDER BY id").pluck().all();
  return { ...world, ...table, lines };
}

it('can be installed under a path, and with no connection opens, lists the games and plays on', async () => {
  const { ann, address, page, openTab, setProxy, start, lines } = await startAtTable();
  const devtools = await page.context().newCDPSession(page);
  const { url, errors, data } = await devtools.send('Page.getAppManifest');
  const { start_url, icons } = JSON.parse(data);
  expect([errors, new URL(start_url, url).href]).toEqual([[], address]);
  const touchIcon = { src: await page.getAttribute('[rel=apple-touch-icon]', 'href'), sizes: '180x180' };
  for (const { src, sizes } of [...icons, touchIcon]) {
    const png = Buffer.from(await (await fetch(new URL(src, url))).arrayBuffer());
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  await ann.run('/freecell settings language:de').final();
  await page.getByText('Gespeichert').waitFor();
  await page.waitForFunction(() => caches.match('api/start?locale=de'));
  await devtools.send('Network.clearBrowserCache');
  await page.close();

  setProxy('gone');
  const first = await openTab(address);
  await first.shows(2, '');
  await first.page.keyboard.type('1a');
  await first.press('Neu');
  await first.page.getByRole('button', { name: /^Spiel 1/ }).waitFor();
  await first.passesAxe();
  await first.page.getByRole('button', { name: /^Spiel 1/ }).click();
  await first.page.keyboard.type('2b');
  await first.sees('Offline: 2 Züge ungespeichert');

  setProxy('bad gateway');
  await first.page.reload();
  await first.shows(1, '1a 2b');
  await first.page.close();

  setProxy('hanging');
  const second = await openTab(address);
  await second.shows(1, '1a 2b');
  await second.page.keyboard.type('3c');

  await start();
  setProxy('up');
  await second.page.locator('[data-saved=saved]').waitFor();
  await second.shows(1, '1a 2b 3c');
  expect(lines()).toEqual(['1a 2b 3c', '1a']);
  expect((await ann.run('/freecell resume').final()).text).toContain('Spiel 1');
});

it('a new release takes over in a lull, with every move, and is the one that then opens offline', async () => {
  const { ann, serving, setProxy, start } = await startWorldBehindProxy();
  serving.isOlder = true;
  await ann.run('/freecell new deal:1').final();
  const { page, press, sees, shows, saved } = await openTable(ann, 'phone', STILL);
  await isInstalled(page);
  const release = () => page.getAttribute('meta[name=release]', 'content');
  const olderScript = await page.getAttribute('script', 'src');
  setProxy('bad gateway');
  await page.keyboard.type('1a 2b');
  await press('More');
  serving.isOlder = false;
  await start();
  const asked = page.waitForResponse(/release\.json/);
  setProxy('up');
  await asked;
  await saved();
  await sees('Take back');
  expect(await release()).toBe('older');

  await press('Close');
  await page.keyboard.type('3c');
  await page.getByRole('button', { name: 'Undo' }).waitFor();
  await shows(1, '1a 2b 3c');
  await saved();
  expect(await storedLine(ann)).toBe('1a 2b 3c');

  const cached = () =>
    page.evaluate(async () => {
      const name = (await caches.keys()).find((each) => each.includes('precache'));
      return (await (await caches.open(name)).keys()).map(({ url }) => url).join();
    });
  await expect.poll(cached).not.toContain('older');
  setProxy('gone');
  await page.reload();
  await page.getByRole('button', { name: 'Undo' }).waitFor();
  expect(await release()).not.toBe('older');
  // A tab that is still on the older release may yet ask for a part of it.
  expect(await page.evaluate(async (file) => (await fetch(file)).status, olderScript)).toBe(200);
});

it('with no worker, a page that the server no longer understands is replaced at once, and its moves go in', async () => {
  const { ann, address, serving } = await startWorldBehindProxy();
  serving.isOlder = true;
  await ann.run('/freecell new deal:1').final();
  const { page, shows, saved } = await openAt(`${address}release.json`, 'phone', STILL);
  // As at a private address over plain http.
  await page.addInitScript(
    'delete Navigator.prototype.serviceWorker, delete Navigator.prototype.wakeLock, delete window.caches',
  );
  await page.goto(await linkFor(ann));
  await saved();
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      send.call(this, String(text).replace('"edits"', '"moves"'));
    };
  });
  serving.isOlder = false;
  await page.keyboard.type('1a');
  await page.getByRole('button', { name: 'Undo' }).waitFor();
  await saved();
  await shows(1, '1a');
  expect(await storedLine(ann)).toBe('1a');
});

it('Sign out with no connection asks about unsaved moves, and leaves nothing in any tab', async () => {
  const { address, page, press, sees, openTab, setProxy, lines } = await startAtTable();
  const [open, away] = [await openTab(address), await openTab(address)];
  for (const tab of [open, away]) await tab.saved();
  await away.page.goto(`${address}release.json`);
  setProxy('gone');
  await open.page.keyboard.type('1a');
  await sees('Offline: 1 move not saved');
  await press('More');
  await press('Sign out');
  await sees('signing out now loses 1 move');
  await page.getByRole('button', { name: 'Sign out' }).press('Enter');
  await away.page.goto(address);
  for (const tab of [page, open.page, away.page]) {
    await tab.getByText('Your session has ended').waitFor();
    expect(await keptBy(tab)).toBe(NOTHING);
  }
  setProxy('up');
  await (await openTab(address)).sees('This table opens by a private link');
  expect(lines()).toEqual(['1a']);
});

it("a second player's link takes the first one's games out of the browser, and forget-me their own", async () => {
  const { ann, bob, address, page, openTab } = await startAtTable();
  const bobs = await openTab(await linkFor(bob));
  await bobs.saved();
  await page.keyboard.type('1a');
  await expect.poll(() => storedLine(ann)).toBe('1a');
  await expect.poll(() => keptBy(bobs.page)).not.toMatch(/Ann|1a/);
  await page.getByRole('button', { name: 'More' }).click();
  await page.getByRole('button', { name: 'Sign out' }).click();
  await page.getByText('Your session has ended').waitFor();
  await expect.poll(() => keptBy(page)).not.toContain(ann.user.id);
  await (await openTab(address)).sees('Bob');

  await bob.press(await bob.run('/freecell forget-me').final(), 'Delete everything').final();
  await bobs.sees('Your session has ended');
  await expect.poll(() => keptBy(bobs.page)).toBe(NOTHING);
});

it('moves outlast their session, and go in by a link that is pasted', async () => {
  const { ann, page, sees, saved, shows, setProxy, pass, passesAxe } = await startAtTable();
  const expired = await linkFor(ann);
  setProxy('gone');
  await page.keyboard.type('1a');
  await pass(7 * 24 * 60 * MINUTE);
  setProxy('up');
  await sees('1 move is not saved yet');
  expect(await keptBy(page)).not.toMatch(/Ann|copy/);

  async function paste(text: string) {
    await page.getByLabel('Paste your link here').fill(text);
    await page.getByRole('button', { name: 'Open table' }).press('Enter');
  }
  await paste('/freecell table');
  await sees('That is not a whole link');
  await passesAxe();
  await paste(expired);
  await sees('This link has been used or has expired');
  await paste((await ann.run('/freecell table').final()).content);
  await saved();
  await shows(2, '1a');
  expect(await storedLine(ann)).toBe('1a');
});

it('the screen stays awake while a game is being played, and seen', async () => {
  const { ann, db, address } = await startWorldBehindProxy();
  await ann.run('/freecell new deal:7').final();
  const { page, saved } = await openAt(address, 'phone', STILL);
  await page.clock.install();
  // A headless browser has no screen, and refuses every lock.
  await page.addInitScript(() => {
    const locks = new Set();
    Object.assign(window, { locks });
    navigator.wakeLock.request = async () => {
      const lock = { released: false, release: async () => void locks.delete(lock) };
      locks.add(lock);
      return lock as unknown as WakeLockSentinel;
    };
  });
  const held = () => page.evaluate('locks.size');
  const setHidden = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    }, hidden);
  await page.goto(await linkFor(ann));
  await saved();
  for (const [change, locks] of [
    [() => page.locator('h1').tap(), 1],
    [() => setHidden(true), 0],
    [() => setHidden(false), 1],
    [() => page.clock.fastForward(5 * MINUTE), 0],
    [() => page.locator('h1').tap(), 1],
    [() => page.keyboard.type(solutionFor(db, ann)), 0],
  ] as const) {
    await change();
    await expect.poll(held).toBe(locks);
  }
});

it('opens offline with the moves that were last saved, in another tab or in Discord', async () => {
  const { ann, address, page, openTab, saved, setProxy, lines } = await startAtTable();
  const older = await openTab(address);
  await older.saved();
  await older.page.goto(`${address}release.json`);
  await page.keyboard.type('1a 2b ');
  await expect.poll(lines).toEqual(['1a', '1a 2b']);
  await saved();
  for (const command of ['daily', 'move moves:1a']) await ann.run(`/freecell ${command}`).final();
  await page.waitForFunction(() =>
    JSON.parse(localStorage['freecell.copy']).unfinished.some(({ daily, moves }) => daily && moves === '1a'),
  );
  await page.close();

  setProxy('gone');
  await older.page.goto(address);
  await older.shows(2, '1a 2b');
  await older.page.keyboard.type('3c ');
  await older.press('New');
  await older.page.getByRole('button', { name: /^Daily/ }).press('Enter');
  // The browser's clock is long past the bot's.
  await older.sees('This daily has closed');
  await older.page.keyboard.type('2b ');
  setProxy('up');
  await expect.poll(lines, { timeout: 20_000 }).toEqual(['1a', '1a 2b 3c', '1a 2b']);
});

it('keeps a daily player signed in, though a later link of theirs was never used again', async () => {
  const { ann, address, page, openTab, pass, saved, lines } = await startAtTable();
  const once = await openTab(await linkFor(ann));
  await once.saved();
  await once.page.close();
  for (const [index, move] of ['1a ', '2b '].entries()) {
    await pass(5 * DAY);
    await page.keyboard.type(move);
    await expect.poll(() => lines().at(1)?.split(' ').length).toBe(index + 1);
    await saved();
  }
  await (await openTab(address)).saved();
});
