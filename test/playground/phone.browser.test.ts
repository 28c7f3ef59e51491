import { expect, test } from 'vitest';
import { openPlayground } from '../support/browser.ts';

const ONE_MOVE_LEFT = 'Foundations: H-K C-K D-K S-T Freecells: JS - - - : QS : : : : KS : : :';

test.for([750, 664])(
  'a board fits a phone %i px tall, and survives a second tap',
  { timeout: 240_000 },
  async (height) => {
    const { page, last, run, screenshot, problems } = await openPlayground('phone', { PLAYER_RATE_LIMIT: '0' });
    await page.setViewportSize({ width: 390, height });
    const button = (name: string) => last.getByRole('button', { name, exact: true });

    /** The picture's foot carries the status, so it must be on the screen, above rows that do not wrap. */
    async function look(name: string, waitFor: string) {
      await last.getByText(waitFor).first().waitFor();
      await screenshot(`${height}-${name}`);
      const [list, picture] = [
        await page.locator('#messages').boundingBox(),
        await last.locator('figure').boundingBox(),
      ];
      expect(picture.y + picture.height / 2).toBeGreaterThan(list.y);
      const heights = await last.locator('.row').evaluateAll((rows) => rows.map((row) => row.clientHeight));
      expect(new Set(heights)).toEqual(new Set([32]));
    }

    /** Taps a button, and taps the same spot again once the answer is there. */
    async function tapTwice(name: string, between: () => Promise<void>) {
      const { x, y, width, height } = await button(name).boundingBox();
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await between();
      await page.touchscreen.tap(x + width / 2, y + height / 2);
    }

    await run('/freecell help');
    await look('help', 'How to play');
    await run('/freecell new deal:617');
    await look('first-game', 'Moves 0');
    await last.getByRole('button', { name: /^1 · / }).click();
    await look('moved', 'Moves 1');
    await tapTwice('More', () => look('more', 'Restart'));
    await button('More').waitFor();
    expect(await last.textContent()).toMatch(/Deal 617.*Moves 1/);
    await button('Undo').click();
    await look('undone', 'Undid');
    await button('Hint').click();
    await look('hint', 'Play hint');

    await run(`/freecell import board:${ONE_MOVE_LEFT}`);
    await last.getByText('Imported board').first().waitFor();
    await button('Hint').click();
    await button('Play hint').waitFor();
    await tapTwice('Play hint', () => look('won', 'You won'));
    await button('Cancel').waitFor();
    expect(await last.textContent()).toContain('You won');
    expect(problems).toEqual([]);
  },
);

test('the page does not scroll sideways on the smallest phone', async () => {
  const { page, last, run, screenshot } = await openPlayground('phone');
  await page.setViewportSize({ width: 320, height: 568 });
  await run('/freecell learn');
  await last.getByText('Lesson 1').first().waitFor();
  await screenshot('320-lesson');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
