import { describe, expect, it } from 'vitest';
import { formatLine, formatMove } from '../../src/notation/line.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import { tapMoves } from '../../src/rules/tap.ts';
import { deadEndLine, solutionFor } from '../support/board.ts';
import { card } from '../support/games.ts';
import { openTable, startTableWorld, stepsIn, storedLine } from '../support/table-page.ts';

const STILL = { reducedMotion: 'reduce' };

async function tableAt(deal: number, device?: 'phone' | 'desktop', options = {}) {
  const world = await startTableWorld();
  await world.ann.run(`/freecell new deal:${deal}`).final();
  return { world, line: solutionFor(world.db, world.ann), ...(await openTable(world.ann, device, options)) };
}

describe('a whole game at the table', () => {
  it.each(['phone', 'desktop'] as const)('is won by dragging on a %s, with no wait for the cards', async (device) => {
    const { world, line, hand, sees, saved, press, shows } = await tableAt(617, device);
    for (const step of stepsIn(617, line)) await hand.play(step);
    await sees('You won!');
    await saved();
    expect(await storedLine(world.ann)).toBe(line);
    await press('Undo');
    await shows(617, line.slice(0, line.lastIndexOf(' ')));
  });

  it('is won by keyboard, and then reviewed and shared', async () => {
    const { world, line, page, sees, press, shows, passesAxe } = await tableAt(1, 'desktop', STILL);
    await page.getByRole('button', { name: 'Restart' }).focus();
    await page.keyboard.type(`1a a1u u${line} `);
    await sees('You won!');
    await passesAxe();
    await press('Share');
    await sees('Your win is posted in the channel.');
    expect(await storedLine(world.ann)).toBe(line);
    await press('Close');
    await press('Review');
    await sees('Later wins of this deal count as assisted');
    await page.getByRole('slider').fill('2');
    await page.keyboard.press('ArrowRight');
    await shows(1, formatLine(stepsIn(1, line).slice(0, 3)));
    await passesAxe();
    await press('Close');
    await press('Next deal');
    await sees('Moves 0');
  });
});

describe('a card at the table', () => {
  it('goes to the best place at a tap and to the next at another, and says why it will not go', async () => {
    const { world, page, hand, sees, shows, saved } = await tableAt(617, 'phone');
    const start = numberedDeal(617);
    const [best, next] = tapMoves(start, '8').map((move) => formatMove(start, move));
    await hand.tap(start.columns[7].at(-1));
    await shows(617, best);
    await hand.tap(start.columns[7].at(-1));
    await shows(617, next);

    await hand.drag(start.columns[0].at(-1), await hand.place('h'));
    await sees(/cannot go home before/);
    await hand.down(await hand.card(card('AD')));
    await page.locator('[data-card="AD"].peeked').waitFor();
    await hand.up();
    await shows(617, next);
    await saved();
    expect(await storedLine(world.ann)).toBe(next);
  });

  it('goes at a slow tap, and at a tap beside a resting thumb', async () => {
    const { page, hand, shows } = await tableAt(1, 'phone', STILL);
    await hand.down(await hand.card(card('6S')));
    await page.waitForTimeout(600);
    await hand.up();
    await shows(1, '1a');

    const touch = await page.context().newCDPSession(page);
    const thumb = { x: 5, y: 700, id: 1 };
    const finger = { ...(await hand.card(card('9C'))), id: 2 };
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [thumb] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [thumb, finger] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [finger] });
    await shows(1, '1a 2b');
  });

  it('comes back with one press after a Restart by mistake', async () => {
    const { page, press, shows } = await tableAt(1, 'phone', STILL);
    await page.keyboard.type('1a 2b 3c');
    await press('Restart');
    await shows(1, '');
    await press('Redo all');
    await shows(1, '1a 2b 3c');
  });

  it('is moved by a screen reader, which hears each place and move', async () => {
    const { page, shows } = await tableAt(1, 'desktop', STILL);
    await page.getByRole('button', { name: /^column 1: jack diamonds, king diamonds, .* 6 spades$/ }).press('Enter');
    await page.getByRole('button', { name: 'cell b: empty' }).press('Enter');
    await shows(1, '1b');
    expect(await page.getByRole('status').textContent()).toBe('Move 1: 6 spades to cell b.');
  });
});

describe('the rest of the table', () => {
  it('asks before a hint on the daily, and deals by number and by rules', async () => {
    const { page, press, sees, shows, passesAxe } = await tableAt(1, 'phone', STILL);
    await passesAxe();
    await press('New');
    await passesAxe();
    await press("Play today's daily");
    await sees(/^Daily/);
    await press('Hint');
    await press('Cancel');
    expect(await page.getByText('Assisted').count()).toBe(0);
    await press('Hint');
    await press('Use a hint');
    await press('Play hint');
    await sees('Assisted');
    await sees('Moves 1');

    await press('New');
    await page.getByLabel('Free cells').selectOption('3');
    await page.getByLabel('Deal number').fill('six');
    await press('Deal');
    await sees('Type the number of a deal');
    await page.getByLabel('Deal number').fill('#2');
    await press('Deal');
    await shows(2, '');
    expect(await page.locator('[data-place]').count()).toBe(8 + 3 + 4);

    await press('More');
    await page.getByLabel('High contrast').check();
    await passesAxe();
    await press('Standings');
    await sees('Nobody here has won');
    await passesAxe();
  });

  it('takes pasted moves, and finds the way back from a dead end', async () => {
    const { world, page, press, sees, saved } = await tableAt(617, 'desktop', STILL);
    const paste = (text: string) =>
      page.evaluate((pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text', pasted);
        dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
      }, text);
    await paste('1a 9z');
    await sees('No move was made');
    const line = deadEndLine(617);
    await paste(line);
    await sees('Dead end');
    expect(await page.evaluate(() => document.querySelector('.board').getAnimations({ subtree: true }))).toEqual([]);
    await press('Hint');
    await press('Back to winnable');
    await sees(/^Move (up to )?\d+ cards? at|^Drag a card/);
    await saved();
    expect((await storedLine(world.ann)).length).toBeLessThan(line.length);
  });

  it('moves as many cards to an empty column as are typed or dragged, and gives the limit', async () => {
    const { world, page, hand, places, sees } = await tableAt(1, 'desktop', STILL);
    const board = `Foundations: H-5 C-5 D-5 S-5\nFreecells: KH KD KS -\n: 6H KC QH JS TH 9S\n:\n: 6C 7C 8C QS\n: 6D 7D 8D QC
      : 6S 7S 8S QD\n: 7H 8H 9H JC\n: 9C TC JH\n: 9D TD TS JD`;
    await world.ann.run('/freecell import', { board }).final();
    await sees('Imported board');
    await hand.drag(card('JS'), await hand.place('2'));
    await sees('That run is 3 cards; you have room to move 2 there');
    await page.keyboard.type('12v1');
    expect(await places()).toMatchObject({ TH: '1', '9S': '2' });
    await page.keyboard.type('u');
    await hand.drag(card('TH'), await hand.place('2'));
    expect(await places()).toMatchObject({ JS: '1', TH: '2', '9S': '2' });
  });

  it('fits every screen without scrolling', async () => {
    const { page } = await tableAt(1, 'phone', STILL);
    const sticksOut = () =>
      page.$$eval('[data-card], button, h1', (elements) =>
        elements
          .map((element) => element.getBoundingClientRect())
          .filter(
            ({ left, top, right, bottom }) => left < 0 || top < 0 || right > innerWidth || bottom > innerHeight + 0.5,
          ),
      );
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [750, 390],
      [820, 1180],
      [2560, 1080],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(sticksOut).toEqual([]);
    }
  });
});
