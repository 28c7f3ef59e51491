import { describe, expect, it } from 'vitest';
import { parseLine } from '../../src/notation/line.ts';
import { playLine } from '../../src/rules/line.ts';
import { unwrap } from '../../src/rules/result.ts';
import { solutionFor } from '../support/board.ts';
import { missFor, withoutWarmUps } from '../support/puzzles.ts';
import { linkFor, openTable, startTableWorld, storedLine } from '../support/table-page.ts';

async function tableAt(deal: number) {
  const world = await startTableWorld();
  await world.ann.run(`/freecell new deal:${deal}`).final();
  const table = await openTable(world.ann, 'phone', { reducedMotion: 'reduce' });
  const lines = () => world.db.prepare("SELECT moves FROM games WHERE moves != '' ORDER BY id").pluck().all();
  const isMarked = () => world.db.prepare('SELECT count(*) FROM help_seen').pluck().get() === 1;
  return { ...world, ...table, lines, isMarked, address: table.page.url() };
}

/** The tab's game as version 1.1 stored it, with these moves unsent. */
async function asVersion11(page, line: string): Promise<string> {
  const { saved } = JSON.parse(await page.evaluate(() => sessionStorage['freecell.game']));
  const { id, revision, title, start, moves, cursor, par, difficulty, assisted, playedMs, best } = saved;
  const old = { id, revision, title, start, moves, cursor, par, difficulty, assisted, playedMs, best };
  const unsent = unwrap(playLine(start, parseLine(line))).map(({ move }) => ({ do: 'move', move }));
  return JSON.stringify({ saved: { ...old, kind: 'practice', daily: null }, unsent });
}

describe('unsent moves', () => {
  it('win a game that was set aside meanwhile, and the game that was asked for opens', async () => {
    const { ann, db, page, sees, setOffline, openTab, lines } = await tableAt(7);
    const line = solutionFor(db, ann);
    setOffline(true);
    await page.keyboard.type(line);
    await sees('You won!');
    await page.close();
    await ann.run('/freecell new deal:8').final();
    setOffline(false);
    const next = await openTab(await linkFor(ann));
    await next.sees('Deal 7: your moves in that game are now saved.');
    await next.shows(8, '');
    expect(lines()).toEqual([line]);
    expect(db.prepare('SELECT max(best_moves) FROM games').pluck().get()).toBe(line.split(' ').length);
    expect((await ann.run('/freecell resume').final()).text).toContain('Deal 8');
  });

  it('are kept for each game and each player, and all go in when their player is back', async () => {
    const { ann, bob, page, setOffline, openTab, lines } = await tableAt(1);
    const twin = await openTab(await linkFor(ann));
    await twin.saved();
    const daily = await openTab(await linkFor(ann, '/freecell table game:daily'));
    await daily.saved();
    setOffline(true);
    await twin.sees('Offline');
    await page.keyboard.type('1a');
    await twin.shows(1, '1a');
    await twin.page.keyboard.type('2b');
    await daily.page.keyboard.type('3c');
    await daily.sees('Offline: 3 moves not saved');
    for (const tab of [page, twin.page, daily.page]) await tab.close();
    setOffline(false);

    await (await openTab(await linkFor(bob))).saved();
    expect(lines()).toEqual([]);
    const next = await openTab(await linkFor(ann, '/freecell table game:practice'));
    await next.saved();
    await next.shows(1, '1a 2b');
    expect(lines()).toEqual(['1a 2b', '3c']);
    expect(await storedLine(ann)).toBe('1a 2b');
    expect(await next.page.evaluate(() => Object.keys(localStorage).join())).not.toContain('unsent');
  });

  it("that version 1.1 left wait for their player, and that version's session still opens", async () => {
    const { ann, bob, page, address, openTab, lines } = await tableAt(1);
    const game = await asVersion11(page, '1a');
    await page.evaluate((text) => {
      localStorage['freecell.unsaved'] = text;
      for (const key of Object.keys(localStorage)) if (/copy|session\./.test(key)) localStorage.removeItem(key);
    }, game);
    const session = await page.evaluate(() => localStorage['freecell.session']);
    await page.close();
    await ann.run('/freecell new deal:2').final();
    const bobs = await openTab(await linkFor(bob));
    await bobs.saved();
    expect(await bobs.page.locator('main').textContent()).not.toMatch(/Deal 1\b/);
    await bobs.page.evaluate((token) => localStorage.setItem('freecell.session', token), session);
    await (await openTab(address)).saved();
    expect(lines()).toEqual(['1a']);
  });

  it('that version 1.1 left in a tab are shown with no connection, and go in with one', async () => {
    const { ann, db, page, sees, saved, shows, lines } = await tableAt(7);
    const line = solutionFor(db, ann);
    const games = [await asVersion11(page, ''), await asVersion11(page, line)];
    let isDown = true;
    await page.routeWebSocket(/socket/, (socket) => (isDown ? socket.close() : socket.connectToServer()));
    async function reloadWith(game: string) {
      await page.evaluate((text) => {
        const { playerId: _, ...account } = JSON.parse(sessionStorage['freecell.account']);
        sessionStorage['freecell.account'] = JSON.stringify(account);
        sessionStorage['freecell.game'] = text;
      }, game);
      await page.reload();
    }
    await reloadWith(games[0]);
    await sees('Offline, all saved');
    await shows(7, '');
    await reloadWith(games[1]);
    await sees('You won!');
    isDown = false;
    await saved();
    expect(lines()).toEqual([line]);
  });
});

it('offline, New and Standings say that they need the connection, and fill when it is back', async () => {
  const { ann, page, press, sees, setOffline } = await tableAt(1);
  await ann.run('/freecell move moves:1a').final();
  await ann.run('/freecell new deal:2').final();
  for (const [buttons, filled] of [
    [['New'], 'Unfinished games'],
    [['More', 'Standings'], 'Nobody here has won'],
  ] as const) {
    setOffline(true);
    await sees('Offline');
    for (const name of buttons) await press(name);
    await page.getByRole('alert').getByText('That needs a connection').waitFor();
    setOffline(false);
    await sees(filled);
    expect(await page.getByRole('alert').textContent()).toBe('');
    await press('Close');
  }
});

it('the page asks not to be translated, and its header stays true if it is all the same', async () => {
  const { page, sees, setOffline } = await tableAt(1);
  expect(await page.getAttribute('html', 'translate')).toBe('no');
  await page.$$eval('.saved, .score', (elements) => {
    for (const { lastChild: text } of elements)
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.textContent }));
  });
  setOffline(true);
  await page.keyboard.type('1a');
  await sees('Offline: 1 move not saved');
  await sees('Moves 1');
});

it('a tab keeps its player and names them, and Sign out ends their sessions in this browser', async () => {
  const { ann, bob, db, link, page, address, openTab, lines } = await tableAt(1);
  await page.close();
  const anns = await openTab(await linkFor(ann));
  await anns.saved();
  const bare = await openTab(address);
  await bare.saved();
  const bobs = await openTab(await linkFor(bob));
  await bobs.saved();
  await bare.page.reload();
  await bare.saved();
  expect(await bare.page.locator('header .player').textContent()).toBe('Ann');

  link.faults.delayMs = 200;
  await bare.page.keyboard.type('1a 2b');
  await bare.press('More');
  await bare.sees('Playing as Ann');
  await bare.press('Sign out');
  await anns.sees('Your session has ended');
  link.faults.delayMs = 0;
  expect(lines()).toEqual(['1a 2b']);
  expect(db.prepare('SELECT player_id FROM table_passes').pluck().all()).toEqual([bob.user.id]);
  await bare.page.reload();
  await bare.sees('Your session has ended');
  expect(await bare.page.evaluate(() => Object.keys(sessionStorage))).toEqual(['freecell.signIn']);
});

describe('help that marks a deal is shown', () => {
  it('though moves overtake it', async () => {
    const { db, ann, link, page, press, sees, shows } = await tableAt(1);
    link.faults.delayMs = 400;
    await press('Hint');
    await page.keyboard.type('1d');
    await sees(/is for move 1\. Hint: /);
    await page.keyboard.type('2c');
    await press('Play hint');
    await shows(1, solutionFor(db, ann).split(' ')[0]);
  });

  it('though its answer is lost, the puzzle is over and the tab is closed', async () => {
    const { db, ann, link, page, press, sees, address, openTab, setOffline, isMarked, lines } = await tableAt(1);
    withoutWarmUps(db);
    await press('New');
    await press('Puzzle');
    await sees('Rating');
    const miss = missFor(db, ann.user.id);
    await press('Hint');
    await sees('Use a hint');
    link.faults.losesAnswers = true;
    await press('Use a hint');
    await page.keyboard.type(`${miss} `);
    await expect.poll(() => isMarked() && lines().length).toBe(1);
    await page.close();
    setOffline(false);
    await (await openTab(address)).sees(/is for move 1\. Hint: /);
  });

  it('though a review is lost with the link', async () => {
    const { link, page, press, shows, saved, setOffline, isMarked } = await tableAt(1);
    await page.keyboard.type('1a');
    await shows(1, '1a');
    await saved();
    await press('More');
    link.faults.losesAnswers = true;
    await press('Review');
    await expect.poll(isMarked).toBe(true);
    link.cut();
    setOffline(false);
    await page.getByRole('slider').waitFor();
  });
});
