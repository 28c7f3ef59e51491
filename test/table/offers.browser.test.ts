import { expect, test } from 'vitest';
import { deadEndLine } from '../support/board.ts';
import { HOUR } from '../support/club.ts';
import { commands } from '../support/screens.ts';
import { SITUATIONS } from '../support/situations.ts';
import { openTable, startTableWorld } from '../support/table-page.ts';

const WITHIN = { timeout: 200_000 };
const STILL = { reducedMotion: 'reduce' };

async function tableIn(kind: string, state: string) {
  const world = await startTableWorld();
  await SITUATIONS[kind][state](world.ann, world, () => world.bob);
  const table = await openTable(world.ann, 'phone', STILL);
  const count = (name: string) => table.page.getByRole('button', { name, exact: true, disabled: false }).count();
  return { world, count, ...table };
}

test('a race offers no help and says why, until it ends', WITHIN, async () => {
  const { world, page, press, sees, count } = await tableIn('running race', 'mid-game');
  await page.getByRole('button', { name: 'Hint', disabled: true }).click({ force: true });
  await sees('Hints wait until the race has ended');
  await press('More');
  await sees('The review waits until the race has ended');
  expect(await count('Review')).toBe(0);
  await world.pass(HOUR);
  await expect.poll(() => count('Review')).toBe(1);
});

test("an open daily's dead end offers no review, and More says why", WITHIN, async () => {
  const { page, press, sees, count } = await tableIn('open daily', 'at a dead end');
  await sees('Dead end');
  expect(await count('Review')).toBe(0);
  await press('More');
  await sees('Review is not available while the daily is open');
  expect(await count('Review')).toBe(0);
  for (const width of [320, 390]) {
    await page.setViewportSize({ width, height: 640 });
    await page.screenshot({ path: `screenshots/offers/more-${width}.png`, animations: 'disabled' });
  }
});

test('the end of an imported replay offers no Share', WITHIN, async () => {
  const { sees, count } = await tableIn('imported replay', 'won');
  await sees('Next deal');
  expect([await count('Review'), await count('Share')]).toEqual([1, 0]);
});

test("Retry from here stays for as long as the moves before it are the game's", WITHIN, async () => {
  const { world, page, press, shows, count } = await tableIn('practice', 'at the start');
  const line = deadEndLine(1);
  const review = async () => {
    await commands(world.ann, 'restart', `move moves:${line}`, 'hint');
    await shows(1, line);
    await press('Review');
    await page.getByRole('button', { name: 'Retry from here' }).waitFor();
    return Number(await page.locator('.chart input').inputValue());
  };
  const played = await review();
  await commands(world.ann, 'restart');
  await press('Retry from here');
  await page.locator('.chart').waitFor({ state: 'detached' });
  await shows(1, line.split(' ', played).join(' '));

  await review();
  await commands(world.ann, 'restart', `move moves:${line.startsWith('3a') ? '2a' : '3a'}`);
  await expect.poll(() => count('Retry from here')).toBe(0);
  expect(await count('Solve as a puzzle')).toBe(1);
});
