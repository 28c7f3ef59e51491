import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { pinch, scaleOf } from '../support/pinch.ts';
import { crowdedTable, tour } from '../support/table-tour.ts';

const WITHIN = { timeout: 400_000 };
const STILL = { reducedMotion: 'reduce' };

/** Phones, one of them at 200%, and laptops' windows at 100%, 250% and 400%. */
const SIZES = [
  [320, 568],
  [568, 320],
  [390, 844],
  [195, 380],
  [1366, 650],
  [512, 250],
  [320, 150],
];

/** What a player can neither see nor scroll to. */
function outOfReach(): string[] {
  const layer = document.querySelector('dialog') ?? document.body;
  const faults = [...layer.querySelectorAll('button:not(.place), select, input, summary')].filter((control) => {
    // Those that only keep their room: the tools in a countdown, and a question not yet asked.
    if (getComputedStyle(control).visibility === 'hidden') return false;
    for (let holder = control.parentElement; holder; holder = holder.parentElement) {
      if (getComputedStyle(holder).overflowY !== 'auto') continue;
      const [inner, outer] = [control, holder].map((each) => each.getBoundingClientRect());
      holder.scrollTop += inner.y + inner.height / 2 - (outer.y + outer.height / 2);
    }
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const isInside = left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;
    return !isInside || !control.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  });
  for (const each of document.querySelectorAll('dialog, .table, .result')) {
    if (layer.contains(each) && each.scrollWidth > each.clientWidth + 1) faults.push(each);
    each.scrollTop = 0;
  }
  return faults.map((each) => `${each.tagName} ${each.textContent.slice(0, 30)}`);
}

const nextFrames = (page: Page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

test('every button of every screen can be reached at any size, in the longest language', WITHIN, async () => {
  const language = 'ru';
  const table = await crowdedTable('desktop', STILL);
  const { page } = table;
  const seen = new Set<string>();
  const faults: string[] = [];
  await tour(table, language, async (screen, target, arrive) => {
    await (screen === 'won' ? target.click() : target.dispatchEvent('click'));
    await arrive();
    if (seen.has(screen)) return;
    seen.add(screen);
    await page.mouse.move(0, 0);
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      await nextFrames(page);
      faults.push(...(await page.evaluate(outOfReach)).map((fault) => `${screen} at ${width}×${height}: ${fault}`));
      if (width < 600) await page.screenshot({ path: `screenshots/reach/${width}x${height}-${screen}.png` });
    }
    await page.setViewportSize({ width: 390, height: 844 });
    await nextFrames(page);
  });
  expect(faults).toEqual([]);
});

test('the focus is never lost, and never handed to a button that a second Enter would press', WITHIN, async () => {
  const table = await crowdedTable('desktop', STILL);
  const { page } = table;
  const focused = () =>
    page.evaluate(() => {
      const { activeElement: element, body } = document;
      if (element === body || !element.checkVisibility({ visibilityProperty: true })) return 'lost';
      return element.matches('.button') && !element.wasPressed ? element.textContent : 'kept';
    });
  await tour(table, 'en', async (screen, target, arrive) => {
    if (screen === 'won') {
      await page.locator('[data-place="1"]').focus();
      await target.click();
    } else {
      await target.evaluate((element) => Object.assign(element, { wasPressed: true }));
      await target.press('Enter');
    }
    await arrive();
    await expect.poll(focused, { message: screen }).toBe('kept');
  });
});

test('in a review, the focus goes to the chart when its button goes, and then to the note', WITHIN, async () => {
  const { page } = await crowdedTable('desktop', STILL);
  const hasFocus = (selector: string) => page.locator(`${selector}:focus`).waitFor();
  await page.getByRole('button', { name: 'Review' }).press('Enter');
  await hasFocus('.chart input');
  await page.getByRole('button', { name: 'Retry from here' }).press('ArrowRight');
  await hasFocus('.chart input');
  await page.keyboard.press('Escape');
  await hasFocus('.note');
  await page.screenshot({ path: 'screenshots/reach/focus.png' });
  await page.keyboard.press('Tab');
  expect(await page.locator(':focus').textContent()).toBe('Review');
});

test('a pinch in a sheet can be undone on the cards', WITHIN, async () => {
  const { page, press, places } = await crowdedTable('phone', STILL);
  const before = await places();
  await press('More');
  await pinch(page, 40, 140);
  await expect.poll(() => scaleOf(page)).toBeGreaterThan(2);
  await page.keyboard.press('Escape');
  await nextFrames(page);
  await pinch(page, 170, 15);
  await expect.poll(() => scaleOf(page)).toBe(1);
  expect(await places()).toEqual(before);
});

test.for(['light', 'dark'])('forced %s colours keep suits, marks and buttons apart', WITHIN, async (colorScheme) => {
  const table = await crowdedTable('phone', { ...STILL, forcedColors: 'active', colorScheme });
  const { page } = table;
  const styleOf = (selector: string, property: string) =>
    page
      .locator(selector)
      .first()
      .evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), property);
  const differ = async (one: string, other: string, property: string) =>
    expect(await styleOf(one, property), one).not.toBe(await styleOf(other, property));
  await differ('[data-card="5H"]', '[data-card="5S"]', 'color');
  await differ('[data-card="5D"] path', '[data-card="5C"] path', 'fill');
  await differ('.tool[aria-disabled="true"]', '.tool[aria-disabled="false"]', 'color');
  expect(await styleOf('.button', 'border-top-style')).toBe('solid');

  const checks = {
    review: () => differ('.card.wrong', '.card:not(.wrong, .chosen)', 'box-shadow'),
    hint: () => differ('.card.chosen', '.card:not(.chosen)', 'box-shadow'),
    daily: () => differ('.card.needed', '.card:not(.needed)', 'background-color'),
    lesson: () => differ('.card.marked', '.card:not(.marked)', 'background-color'),
    standings: () => differ('.tabs [aria-pressed="true"]', '.tabs [aria-pressed="false"]', 'background-color'),
    more: async () => expect(await styleOf('.setting input', 'appearance')).toBe('auto'),
  };
  await tour(table, 'en', async (screen, target, arrive) => {
    await (screen === 'won' ? target.click() : target.press('Enter'));
    await arrive();
    await checks[screen]?.();
    await page.screenshot({ path: `screenshots/reach/forced-${colorScheme}-${screen}.png` });
  });
});
