import { expect, test } from 'vitest';
import { formatLine } from '../../src/notation/line.ts';
import { solutionFor } from '../support/board.ts';
import { HOUR, MINUTE } from '../support/club.ts';
import { onlyPuzzles, WIN_IN_2 } from '../support/puzzles.ts';
import { commands } from '../support/screens.ts';
import { openTable, startTableWorld, stepsIn } from '../support/table-page.ts';

const phone = (width: number, height: number) => ({ viewport: { width, height }, reducedMotion: 'reduce' });

test('the cells and Undo lie under either thumb, and the places keep their names', async () => {
  const { ann } = await startTableWorld();
  await commands(ann, 'new deal:617');
  const { page, hand, press, shows, passesAxe } = await openTable(ann, 'phone', phone(390, 750));
  const boxOf = (selector: string) => page.locator(selector).boundingBox();
  const corners = async () =>
    (await Promise.all(['[data-place="a"]', '.tool:has-text("Undo")'].map(boxOf))).map(
      ({ x, y }) => `${y > 500 ? 'low' : 'high'} ${x > 195 ? 'right' : 'left'}`,
    );
  const [first, second] = await Promise.all(['[data-card="7D"]', '[data-card="TD"]'].map(boxOf));
  expect(second.y - first.y).toBeGreaterThanOrEqual(40);
  expect(await corners()).toEqual(['low right', 'low right']);

  await press('More');
  await page.getByLabel('Left-handed layout').check();
  await page.keyboard.press('Escape');
  await expect.poll(corners).toEqual(['low left', 'low left']);
  await hand.play(stepsIn(617, '1b')[0]);
  await page.keyboard.type('2a');
  await shows(617, '1b 2a');
  await passesAxe();
});

test('a very long column fits above the cells, and lies still as its cards leave', async () => {
  const { ann } = await startTableWorld();
  const board = `: AC AD AH 2C 2H 3C KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2D
    : KC QD JC TD 9C 8D 7C 6D 5C 4D
    : KH QS JH TS 9H 8S 7H 6S 5H 4S 3H
    : AS KD QC JD TC\n: 9D 8C 7D\n: 6C 5D\n: 2S 4C\n: 3D`;
  await ann.run('/freecell import', { board }).final();
  const { page, sees } = await openTable(ann, 'phone', phone(320, 568));
  const topOf = async (selector: string) => (await page.locator(selector).boundingBox()).y;
  expect(await topOf('[data-card="2D"]')).toBeLessThan((await topOf('.panel')) - 18);
  await page.screenshot({ path: 'screenshots/table-long-column.png' });
  const before = await topOf('[data-card="3S"]');
  await page.keyboard.type('1a');
  await sees('Moves 1');
  expect(await topOf('[data-card="3S"]')).toBe(before);
  await page.keyboard.type('8b');
  await expect.poll(() => topOf('[data-card="3S"]')).toBeGreaterThan(before);
});

test('a long note leaves the cells and home in sight', async () => {
  const { ann, db } = await startTableWorld();
  onlyPuzzles(db, WIN_IN_2);
  await commands(ann, 'puzzle');
  const { page, sees } = await openTable(ann, 'phone', phone(320, 568));
  await commands(ann, 'settings language:ru');
  await sees('Задача');
  const [cell, note] = ['[data-place="a"]', '.note > div'].map((selector) => page.locator(selector).first());
  expect((await note.boundingBox()).height).toBeGreaterThan(75);
  await expect.poll(async () => (await note.boundingBox()).y - (await cell.boundingBox()).y).toBeGreaterThan(25);
});

test('the yellow marks are switched here or in Discord', async () => {
  const { ann } = await startTableWorld();
  await commands(ann, 'new deal:617');
  const { page, press } = await openTable(ann, 'phone', phone(390, 750));
  const marks = () => page.locator('.card.needed').count();
  expect(await marks()).toBe(4);
  await commands(ann, 'settings marks:false');
  await expect.poll(marks).toBe(0);
  await press('More');
  await page.getByLabel('Mark the next cards for home').check();
  await expect.poll(marks).toBe(4);
});

test("the clock runs as the server counts, skips a long break, and stops at the win's time", async () => {
  const world = await startTableWorld();
  const { ann, db } = world;
  await commands(ann, 'new deal:617');
  const steps = stepsIn(617, solutionFor(db, ann));
  await world.pass(2 * MINUTE);
  await commands(ann, `move moves:${formatLine(steps.slice(0, -1))}`);
  const { page, hand, press, saved, passesAxe } = await openTable(ann, 'phone', phone(320, 568));
  const clock = page.getByRole('timer');
  expect(await clock.count()).toBe(0);
  await press('More');
  await page.getByLabel('Clock').check();
  await page.keyboard.press('Escape');
  const first = await clock.textContent();
  expect(first).toMatch(/^2:\d\d$/);
  await expect.poll(() => clock.textContent()).not.toBe(first);
  await passesAxe();

  await world.pass(HOUR);
  await page.reload();
  await saved();
  expect(await clock.textContent()).toBe('12:00');
  await hand.play(steps.at(-1));
  await page.locator('.result', { hasText: '12:00' }).waitFor();
  await world.pass(5 * MINUTE);
  await page.reload();
  await saved();
  expect(await clock.textContent()).toBe('12:00');
});
