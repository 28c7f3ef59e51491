import { expect, test } from 'vitest';
import { solutionFor } from '../support/board.ts';
import { startWorld } from '../support/bot.ts';
import { DAY, sketchyAnalyse } from '../support/club.ts';
import { commands } from '../support/screens.ts';
import { openTable, tableSettings } from '../support/table-page.ts';

const SMALL_PHONE = { viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' };

async function startAt(at: string) {
  const { env } = await tableSettings();
  return startWorld({ at, env, workers: { analyse: sketchyAnalyse } });
}

test('the calendar shows crowns and missed days, and opens a past day by key', async () => {
  const world = await startAt('2026-03-01T12:00:00Z');
  const { ann, db } = world;
  await commands(ann, 'daily');
  await commands(ann, `move moves:${solutionFor(db, ann)}`);
  for (const ms of [DAY, DAY]) await world.pass(ms);
  const { page, press, sees, passesAxe } = await openTable(ann, 'phone', SMALL_PHONE);
  await press('New');
  await press('Calendar');
  await sees('1 crown · Streak 0 · Best streak 1');
  const days = page.locator('.calendar button');
  expect(await days.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel))).toEqual([
    'Sun 1 Mar 2026 · Crown',
    'Mon 2 Mar 2026 · Missed',
    'Tue 3 Mar 2026',
  ]);
  const { width, height } = await days.first().boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(40);
  await passesAxe();

  await page.getByRole('button', { name: 'Next month' }).focus();
  const reached = [];
  for (const key of ['Enter', 'Tab', 'ArrowRight', 'ArrowUp', 'Home', 'PageUp']) {
    await page.keyboard.press(key);
    reached.push(await page.locator(':focus').getAttribute('aria-label'));
  }
  expect(reached).toEqual([
    'Next month',
    'Tue 3 Mar 2026',
    'Tue 3 Mar 2026',
    'Tue 24 Feb 2026',
    'Mon 23 Feb 2026',
    'Thu 1 Jan 2026',
  ]);
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: 'Past daily · Thu 1 Jan 2026' }).waitFor();
});

test('a calendar left open gains the new day at midnight', async () => {
  const world = await startAt('2026-03-04T23:59:59Z');
  const { page, press } = await openTable(world.ann, 'desktop');
  await press('More');
  await press('Calendar');
  const today = page.locator('[aria-current="date"]');
  expect(await today.textContent()).toBe('4');
  await world.pass(2000);
  await expect.poll(() => today.textContent()).toBe('5');
  await today.click();
  await page.getByRole('heading', { name: 'Daily · Thu 5 Mar 2026', exact: true }).waitFor();
});
