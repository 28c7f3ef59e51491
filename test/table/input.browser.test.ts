import { describe, expect, it } from 'vitest';
import { card } from '../support/games.ts';
import { gameNow, onlyPuzzles, WIN_IN_2 } from '../support/puzzles.ts';
import { openTable, startTableWorld, storedLine } from '../support/table-page.ts';

/** Column 1 ends in a run of five, of which two can move to the empty column 2. */
const WITH_RUN = `Foundations: H-5 C-5 D-5 S-5\nFreecells: KH KD KS -\n: 6H KC QH JS TH 9S\n:\n: 6C 7C 8C QS\n: 6D 7D 8D QC
  : 6S 7S 8S QD\n: 7H 8H 9H JC\n: 9C TC JH\n: 9D TD TS JD`;

async function sit({ device = 'desktop', board = '', pick = false } = {}) {
  const world = await startTableWorld();
  const { ann } = world;
  await (board ? ann.run('/freecell import', { board }) : ann.run('/freecell new deal:1')).final();
  if (pick) await ann.run('/freecell settings pick:true').final();
  const small = device === 'phone' && { viewport: { width: 320, height: 568 } };
  const table = await openTable(ann, device, { reducedMotion: 'reduce', ...small });
  const { page, hand } = table;
  const cdp = await page.context().newCDPSession(page);

  // Each event carries its own time, so a gap is exact however busy the machine is.
  let clock = Date.now();
  async function clickAt({ x, y }, afterMs = 1000, slide = 0) {
    clock += afterMs;
    const timestamp = clock / 1000;
    const points = [x, ...(slide ? [x + slide] : []), x + slide];
    for (const [index, at] of points.entries()) {
      const phase = index === 0 ? 0 : index === points.length - 1 ? 2 : 1;
      await (device === 'phone'
        ? cdp.send('Input.dispatchTouchEvent', {
            type: ['touchStart', 'touchMove', 'touchEnd'][phase],
            touchPoints: phase === 2 ? [] : [{ x: at, y }],
            timestamp,
          })
        : cdp.send('Input.dispatchMouseEvent', {
            type: ['mousePressed', 'mouseMoved', 'mouseReleased'][phase],
            ...{ x: at, y, timestamp, button: 'left', buttons: phase === 2 ? 0 : 1, clickCount: 1 },
          }));
    }
  }
  return {
    ...table,
    world,
    clickAt,
    click: async (name: string, afterMs?: number) => clickAt(await hand.card(card(name)), afterMs),
    chosen: () => page.$$eval('.card.chosen', (cards) => cards.map(({ dataset }) => dataset.card).sort()),
    heard: () => page.getByRole('status').textContent(),
    button: (name: string) => page.getByRole('button', { name, exact: true }),
    async stored() {
      await table.saved();
      return storedLine(ann);
    },
    async hold(key: string) {
      for (let times = 0; times < 6; times++) await page.keyboard.down(key);
      await page.keyboard.up(key);
    },
  };
}

describe('a drag', () => {
  it('is cancelled by Escape, a right click, or losing the focus or the pointer, and opens no menu', async () => {
    const { page, hand, shows, stored, button } = await sit();
    await page.evaluate(() => {
      window.menus = [];
      addEventListener('contextmenu', (event) => setTimeout(() => window.menus.push(event.defaultPrevented)));
    });
    const rightClick = async () => {
      await page.mouse.down({ button: 'right' });
      await page.mouse.up({ button: 'right' });
    };
    const ways = [
      () => page.keyboard.press('Escape'),
      rightClick,
      () => button('More').hover().then(rightClick),
      () => page.evaluate(() => dispatchEvent(new Event('blur'))),
      () => page.evaluate(() => document.querySelector('.board').releasePointerCapture(1)),
    ];
    for (const cancel of ways) {
      await hand.down(await hand.card(card('6S')));
      await hand.move(await hand.place('a'));
      await page.locator('.carried').waitFor();
      await cancel();
      await hand.move(await hand.place('b'));
      expect(await page.locator('.carried, .target').count()).toBe(0);
      await hand.up();
      await shows(1, '');
    }
    expect(await page.evaluate(() => window.menus)).toEqual([true, true]);
    await hand.drag(card('6S'), await hand.place('c'));
    expect(await stored()).toBe('1c');
  });
});

describe.each(['desktop', 'phone'])('a double click on a %s', (device) => {
  it('moves one card, however slow or unsteady, and holds up no other move', async () => {
    const { page, hand, clickAt, click, stored } = await sit({ device });
    const at = await hand.card(card('6S'));
    const low = { x: at.x, y: at.y + 10 };
    for (const [afterMs, offset, slide] of [
      [260, 0, 0],
      [495, 0, 0],
      [300, 9, 0],
      [200, 0, 11],
    ]) {
      await clickAt(low);
      await clickAt({ ...low, x: low.x + offset }, afterMs, slide);
      expect(await stored()).toBe('1a');
      await page.keyboard.press('u');
    }

    await clickAt(low);
    await click('9C', 50);
    expect(await stored()).toBe('1a 2b');
    await page.keyboard.type('uu');
    await clickAt(low);
    // The cards of a column lie this close in a race on a small phone.
    await clickAt({ ...low, y: low.y - 20 }, 200);
    expect(await stored()).toBe('1a 1b');
    await page.keyboard.type('uu');
    await clickAt(low);
    await clickAt(low, 300);
    await clickAt(low, 220);
    expect(await stored()).toBe('1a 1b');
  });

  it('on the button of a place presses it twice', async () => {
    const { hand, clickAt, stored } = await sit({ device, board: WITH_RUN });
    await clickAt(await hand.place('7'));
    await clickAt(await hand.place('7'), 50);
    expect(await stored()).toMatch(/^7\w$/);
  });

  it('does not press the cell that its card has left', async () => {
    const { page, hand, clickAt, stored, heard } = await sit({ device, board: WITH_RUN });
    const cell = await hand.place('a');
    await clickAt(cell);
    await clickAt(cell, 200);
    expect([await stored(), await page.locator('.problem').count()]).toEqual(['a2', 0]);
    expect(await heard()).toContain('Move 1');
  });

  it('that closes a sheet moves no card under it', async () => {
    const { page, press, clickAt, hand, stored } = await sit({ device });
    await press('More');
    await page.locator('dialog').waitFor();
    const at = await hand.card(card('6S'));
    await clickAt(at);
    await page.evaluate(() => document.querySelector('dialog')?.dispatchEvent(new Event('cancel')));
    await page.locator('dialog').waitFor({ state: 'detached' });
    await clickAt(at, 200);
    expect(await stored()).toBe('');
  });
});

describe('typed moves', () => {
  it('play the count that was written, or nothing and say why', async () => {
    const { page, places, sees, stored, button } = await sit({ board: WITH_RUN });
    const start = await places();
    for (const [keys, why] of [
      ['12v9', 'is only 5 cards, not 9'],
      ['12v3', 'you have room to move 2 there'],
      ['12v0', 'at least one card'],
      ['12v10', 'not 10'],
      ['12v12', 'not 12'],
      ['12v25', 'not 25'],
      ['1dv2', 'A cell holds only one card'],
      ['12vx', 'After v comes the number of cards'],
      ['12v\n', 'After v comes the number of cards'],
      ['13v1', 'does not go on'],
      ['19', 'There is no column 9'],
      ['91', 'There is no column 9'],
      ['21', 'There is no card in column 2'],
      ['1,', 'no destination'],
    ]) {
      await page.keyboard.type(`${keys} `);
      await sees(why);
      expect([keys, await places(), await page.locator('.chosen').count()]).toEqual([keys, start, 0]);
    }
    expect(await stored()).toBe('');
    expect(await button('Redo').getAttribute('aria-disabled')).toBe('true');

    for (const [keys, line] of [
      ['12', '12'],
      ['12v1', '12v1'],
      ['1 2 v 1', '12v1'],
      ['12v13d', '12v1 3d'],
      ['3f', '3d'],
    ]) {
      await page.keyboard.type(`${keys} `);
      expect([keys, await stored()]).toEqual([keys, line]);
      await page.keyboard.type('uu');
    }
  });

  it('keep the line for Redo when a count is refused, and take back a move whose count comes late', async () => {
    const { page, places, sees, stored } = await sit({ board: WITH_RUN });
    const start = await places();
    await page.keyboard.type('3d u12v9r');
    expect(await stored()).toBe('3d');
    await page.keyboard.type('u12');
    expect(await stored()).toBe('12');
    await page.keyboard.type('v9');
    await sees('not 9');
    expect([await places(), await stored()]).toEqual([start, '']);
  });

  it.for(['online', 'offline'])('cost no puzzle when a count is refused, %s', async (link) => {
    const { world, page, press, sees, saved } = await sit();
    onlyPuzzles(world.db, WIN_IN_2);
    await press('New');
    await press('Puzzle');
    await sees('Rating 1500');
    world.setOffline(link === 'offline');
    await sees(link === 'offline' ? 'Offline' : 'Saved');
    await page.keyboard.type('8dv2');
    await sees('A cell holds only one card');
    world.setOffline(false);
    await page.keyboard.press('Escape');
    await sees('Get every card home in 2 moves');
    await saved();
    expect(gameNow(world.db, world.ann.user.id).moves).toBe('');
  });

  it('are pasted whole or not at all, and once for a key that is held', async () => {
    const { page, sees, stored, hold } = await sit();
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    const paste = async (text: string) => {
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await page.keyboard.down('Control');
      await hold('v');
      await page.keyboard.up('Control');
    };
    await paste('1a 2b 3cv2');
    await sees('Move 3 (3cv2): A cell holds only one card. No move was made.');
    expect(await stored()).toBe('');
    await paste('1f');
    expect(await stored()).toBe('1a');
  });
});

describe('a key that is held', () => {
  it('repeats only Undo and Redo', async () => {
    const { page, hold, sees, stored, shows, button } = await sit();
    await page.keyboard.down('?');
    await sees('Play hint');
    await hold('?');
    expect(await stored()).toBe('');
    await sees('Play hint');

    await page.keyboard.type('1a 2b 3c');
    await hold('u');
    await shows(1, '');
    await page.keyboard.press('Tab');
    await button('Redo').focus();
    await hold('Enter');
    await shows(1, '1a 2b 3c');

    await button('New').focus();
    await page.keyboard.down('Enter');
    await button("Play today's daily").focus();
    await hold('Enter');
    await page.keyboard.press('Escape');
    expect(await stored()).toBe('1a 2b 3c');
  });
});

describe('Enter and Space', () => {
  it('do not press the button last clicked, once the player has gone on by key', async () => {
    const { page, press, stored } = await sit();
    await page.keyboard.type('4d');
    await press('Restart');
    await page.keyboard.type('1a 2b 3c');
    for (const key of ['u', 'Enter', 'Enter', 'Space', 'Escape', 'Enter', 'CapsLock', 'Control', 'Space']) {
      await page.keyboard.press(key);
    }
    expect(await stored()).toBe('1a 2b');

    await press('More');
    await page.keyboard.press('Escape');
    await page.locator('dialog').waitFor({ state: 'detached' });
    await page.keyboard.type('u\n\n ');
    expect([await stored(), await page.locator('dialog').count()]).toEqual(['1a', 0]);
  });

  it('press the button that Tab or a screen reader has reached', async () => {
    const { page, press, stored, button } = await sit();
    await page.keyboard.type('1a 2b 3c');
    await press('Undo');
    for (const key of ['u', 'Tab', 'Enter', 'Space']) await page.keyboard.press(key);
    expect(await stored()).toBe('1a 2b 3c');
    await page.keyboard.press('u');
    await button('Undo').focus();
    await page.keyboard.press('Enter');
    expect(await stored()).toBe('1a');
  });
});

describe.each(['desktop', 'phone'])('with `pick` on a %s', (device) => {
  it('a first click chooses a card and a second its place', async () => {
    const { page, hand, click, clickAt, chosen, heard, sees, stored, passesAxe } = await sit({ device, pick: true });
    await sees('Tap a card and then its place');
    await click('6S');
    expect([await chosen(), await heard()]).toEqual([['6S'], 'Picked 6 spades in column 1. Where to?']);
    await page.screenshot({ path: `screenshots/table-pick-${device}.png` });
    await passesAxe();
    await click('6S');
    expect(await chosen()).toEqual([]);
    await click('JD');
    expect(await chosen()).toEqual(['6S']);
    await page.keyboard.press('Escape');
    expect(await chosen()).toEqual([]);

    await click('6S');
    await click('9C', 50);
    await sees(/does not go on/);
    await click('6S');
    await clickAt(await hand.place('h'));
    await sees(/cannot go home before/);
    expect([await chosen(), await stored()]).toEqual([[], '']);

    await click('6S');
    const cell = await hand.place('c');
    await clickAt({ x: cell.x + 8, y: cell.y }, 50);
    await clickAt({ x: cell.x + 8, y: cell.y }, 200);
    expect([await chosen(), await stored()]).toEqual([['6S'], '1c']);
    await page.keyboard.press('Escape');
    await click('9C');
    await click('9C', 450);
    expect(await stored()).toBe('1c 2a');
    await click('6D');
    await hand.drag(card('6S'), await hand.place('d'));
    expect([await chosen(), await stored()]).toEqual([[], '1c 2a cd']);
  });

  it('a run goes as it was picked, and a double click prefers home', async () => {
    const board = WITH_RUN.replace('6C 7C 8C QS', 'QS 7C 8C 6C').replace('H-5 C-5 D-5', 'H-5 C-5 D-4');
    const { page, hand, click, clickAt, chosen, sees, press, stored } = await sit({
      device,
      pick: true,
      board: board.replace('6D 7D', '5D 6D 7D'),
    });
    await click('TH');
    expect(await chosen()).toEqual(['9S', 'TH']);
    await page.screenshot({ path: `screenshots/table-pick-run-${device}.png` });
    await clickAt(await hand.place('d'));
    await sees('A cell holds only one card');
    await click('TH');
    await clickAt(await hand.place('2'));
    expect(await stored()).toBe('12');
    await page.keyboard.press('u');
    await click('9S');
    await clickAt(await hand.place('2'));
    await sees('How many cards');
    await press('1');
    expect(await stored()).toBe('12v1');
    await click('6C');
    await click('6C');
    await click('6C', 200);
    expect(await stored()).toBe('12v1 3h');
  });
});

describe('`pick`', () => {
  it('is switched here or in Discord, and a pick ends when the position changes', async () => {
    const { world, page, press, click, chosen, sees, shows, stored } = await sit();
    await press('More');
    await page.getByLabel('Pick a card, then its place').check();
    await expect.poll(async () => (await world.ann.run('/freecell settings').final()).text).toMatch(/default\W* is on/);
    await page.keyboard.press('Escape');
    await page.locator('dialog').waitFor({ state: 'detached' });

    await click('6S');
    await world.ann.run('/freecell move moves:2b').final();
    await shows(1, '2b');
    expect(await chosen()).toEqual([]);
    await click('6S');
    await page.keyboard.press('u');
    expect([await chosen(), await stored()]).toEqual([[], '']);

    await click('6S');
    await world.ann.run('/freecell settings pick:false').final();
    await sees('tap it to send it to the best place');
    await click('6S');
    expect(await stored()).toBe('1a');
  });
});
