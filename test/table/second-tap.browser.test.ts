import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { storedLine } from '../support/table-page.ts';
import { crowdedTable, tour } from '../support/table-tour.ts';

const WITHIN = { timeout: 300_000 };
const SMALL_PHONE = { viewport: { width: 320, height: 568 } };

async function middleOf(target: Locator) {
  await target.click({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Keeps the half second after a tap from passing, however busy the machine is. Returns a way to let it pass. */
async function holdHalfSeconds(page: Page) {
  const held = await page.evaluateHandle(() => {
    const [start, due] = [window.setTimeout, []];
    window.setTimeout = (run, ms) => (ms === 500 ? -due.push(run) : start(run, ms));
    return () => {
      window.setTimeout = start;
      for (const run of due.splice(0)) run();
    };
  });
  return () => held.evaluate((release) => release());
}

/** What a tap would reach at a point, or `drift` away from it, other than what was pressed. */
function reachedAround(pressed: Element, { x, y, drift }) {
  return [-drift, 0, drift]
    .flatMap((by) => [document.elementFromPoint(x + by, y), document.elementFromPoint(x, y + by)])
    .map((hit) => hit?.closest('button, label, select, input, summary, .board'))
    .filter((hit) => hit && (hit !== pressed || hit.textContent !== pressed.wording))
    .map((hit) => hit.textContent.slice(0, 30));
}

test.for([
  { device: 'phone', language: 'en', options: SMALL_PHONE },
  { device: 'phone', language: 'ru', options: { viewport: { width: 568, height: 320 }, reducedMotion: 'reduce' } },
  { device: 'desktop', language: 'de', options: { reducedMotion: 'reduce' } },
] as const)('no second tap does anything new, on a $device in $language', WITHIN, async (each) => {
  const table = await crowdedTable(each.device, each.options);
  const { page } = table;
  const tap = ({ x, y }) => (each.device === 'phone' ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  const screenNow = () => page.$$eval('h1, h2, .score, .button', (all) => all.map(({ textContent }) => textContent));
  await tour(table, each.language, async (screen, target, arrive) => {
    const point = await middleOf(target);
    const pressed = await target.evaluateHandle((element) => Object.assign(element, { wording: element.textContent }));
    const letPass = await holdHalfSeconds(page);
    await tap(point);
    await arrive();
    const drift = each.device === 'phone' ? 15 : 4;
    expect(await pressed.evaluate(reachedAround, { ...point, drift }), screen).toEqual([]);
    const before = await screenNow();
    await tap(point);
    await arrive();
    expect(await screenNow(), screen).toEqual(expect.arrayContaining(before));
    await letPass();
  });
});

test('a double tap on New swaps no game, and a press that is meant works at once', WITHIN, async () => {
  const { world, page, shows } = await crowdedTable('phone', SMALL_PHONE);
  const line = await storedLine(world.ann);
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).last();
  const { x, y } = await middleOf(button('New'));
  let letPass = async () => {};
  async function tapNewTwice() {
    await letPass();
    letPass = await holdHalfSeconds(page);
    await page.touchscreen.tap(x, y);
    await button(/^Deal.*home$/).waitFor();
    await page.touchscreen.tap(x + 5, y - 5);
  }

  await tapNewTwice();
  await button('Close').tap();
  await shows(617, line);

  await tapNewTwice();
  await button(/^Deal #?10\b/).press('Enter');
  await shows(10, '1a');

  // As a screen reader does.
  await tapNewTwice();
  await button(/^Deal #?617\b/).dispatchEvent('click');
  await shows(617, line);

  await button('Undo').tap();
  await button('Undo').tap();
  await shows(617, line.split(' ').slice(0, -2).join(' '));

  await tapNewTwice();
  await letPass();
  await page.touchscreen.tap(x, y);
  await expect.poll(() => storedLine(world.ann)).toBe('1a');
});

test('the moment runs from when a slow answer shows, and not from the tap', WITHIN, async () => {
  const { world, page, press } = await crowdedTable('phone', SMALL_PHONE);
  await press('New');
  const point = await middleOf(page.getByRole('button', { name: /^Deal.*home$/ }).first());
  const hits = await page.evaluateHandle(({ x, y }) => {
    const reachesCards: boolean[] = [];
    const note = () => reachesCards.push(document.elementFromPoint(x, y).closest('.table') !== null);
    new MutationObserver(note).observe(document.body, { childList: true });
    return reachesCards;
  }, point);
  world.link.faults.delayMs = 600;
  await page.touchscreen.tap(point.x, point.y);
  await expect.poll(() => hits.jsonValue()).toEqual([false]);
});
