import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Hand } from '../../bench/live/table-hand.ts';
import { findGame, replay } from '../../src/play/game/game.ts';
import { COUNTDOWN_MS } from '../../src/play/race/terms.ts';
import { openPlayground } from '../support/browser.ts';
import { reading } from '../support/faults.ts';
import { finishRace, openLobby, startRace } from '../support/race.ts';
import { openTable, startTableWorld } from '../support/table-page.ts';

const WITHIN = { timeout: 300_000 };

function winningSteps(db) {
  const { deal } = findGame(db, db.prepare("SELECT max(id) FROM games WHERE kind = 'race'").pluck().get());
  return replay(deal.start, deal.solution);
}

test('a table follows a race from its lobby to a rematch, and gives the practice game back', WITHIN, async () => {
  const world = await startTableWorld();
  const { ann, bob, cat } = world;
  await ann.run('/freecell new deal:617').final();
  await ann.run('/freecell move moves:3a').final();
  const { page, hand, press, sees, shows, saved, passesAxe } = await openTable(ann, 'phone');
  const look = async (name: string) => {
    await page.screenshot({ path: `screenshots/phone-race-${name}.png`, animations: 'disabled' });
    await passesAxe();
  };
  const post = await openLobby(ann, bob, cat);
  await page.getByText('You are in the next race').click();
  await sees('Players: 3/25 · 10 minutes');
  await look('lobby');
  await press('Start');
  await sees('Get ready');
  await look('countdown');
  await shows(617, '3a');

  await world.pass(COUNTDOWN_MS);
  await page.locator('.countdown').waitFor({ state: 'detached' });
  await page.getByRole('button', { name: 'Hint', disabled: true }).click({ force: true });
  await sees('Hints wait until the race has ended');
  const steps = winningSteps(world.db);
  await world.pass(40_000);
  await finishRace(world, cat, post, 1);
  await world.pass(40_000);
  await finishRace(world, bob, post);
  await expect.poll(() => page.locator('.rivals').textContent()).toMatch(/^Bob1:20Cat[1-9]/);
  for (const step of steps.slice(0, 10)) await hand.play(step);
  await saved();
  await page.reload();
  await sees('Moves 10');
  await sees('Place 3 of 3');
  await look('live');

  await world.pass(40_000);
  for (const step of steps.slice(10)) await hand.play(step);
  await sees('You finished in place 2, in 2:00.');
  await sees('Finished!');
  await look('finished');
  await press('Standings');
  await look('standings');
  await world.pass(10 * 60_000);
  await expect.poll(() => page.locator('.lead polyline').count()).toBe(3);
  expect(await page.locator('.podium bdi').allTextContents()).toEqual(['Bob', 'Ann', 'Cat']);
  expect(await page.locator('.lead figcaption').textContent()).toMatch(/2:00$/);
  await look('podium');
  await press('Close');
  world.setOffline(true);
  await sees('Offline');
  await press('Standings');
  await sees('That needs a connection');
  world.setOffline(false);
  await page.locator('.lead polyline').nth(2).waitFor({ state: 'attached' });

  await press('Replay the win');
  await sees(/^Move 2:/);
  await look('replay');
  await press('Close');
  await press('Standings');
  await page.getByRole('button', { name: 'Rematch' }).dblclick();
  await sees('Waiting for someone to join');
  await press('Leave');
  await press('Close');
  await press('Practice');
  await shows(617, '3a');
});

test('three open a race in the Activity, and see the result when the last gives up', WITHIN, async () => {
  const { page, run, last, playAs, screenshot, problems, folder } = await openPlayground('phone');
  const frames = [];
  for (const [index, name] of ['Ann', 'Ben', 'Cleo'].entries()) {
    if (index > 0) await playAs(index);
    await run('/freecell table');
    await last.getByRole('button', { name: 'Open in Discord' }).click();
    const frame = await (await page.getByTitle(`FreeCell for ${name}`).elementHandle()).contentFrame();
    await frame.getByText('Saved', { exact: true }).waitFor();
    frames.push(frame);
  }
  const [ann, ben, cleo] = frames;
  async function press(frame, ...names: (string | RegExp)[]) {
    if (!(await (await frame.frameElement()).isVisible())) await playAs(frames.indexOf(frame));
    for (const name of names) await frame.getByRole('button', { name, exact: true }).last().click();
  }

  await press(ann, 'More', 'Race');
  await ann.getByLabel('Time limit').selectOption('15');
  await screenshot('race-new');
  await press(ann, 'Open a race');
  await press(ben, /A race is open/);
  await screenshot('race-invited');
  await press(ben, 'Join');
  await press(cleo, /A race is open/, 'Join');
  await press(ann, 'Start');
  await ann.locator('.countdown').waitFor();
  for (const frame of frames)
    await frame.getByRole('heading', { name: 'Race', level: 1 }).waitFor({ state: 'attached' });

  const hand = await Hand.at(page, 'finger', ann);
  for (const step of reading(join(folder, 'data/freecell-playground.db'), winningSteps)) await hand.play(step);
  await ann.getByText(/You were first/).waitFor();
  for (const frame of [ben, cleo]) {
    await press(frame, /left/, 'Give up');
    await frame.locator('.question').getByRole('button', { name: 'Give up' }).click();
  }
  await cleo.locator('.podium').waitFor();
  await screenshot('race-result');
  expect(await cleo.locator('.podium li:has(.icon-hand) bdi').allTextContents()).toEqual(['Ann']);
  await press(cleo, 'Rematch');
  await press(ann, /A race is open/, 'Join');
  await ann.getByText('Waiting for Cleo to start').waitFor();
  expect(problems).toEqual([]);
});

test('a racer sees the bot’s time and no result before its word, and is asked before giving up', WITHIN, async () => {
  const world = await startTableWorld();
  const { ann, bob } = world;
  await startRace(world, ann, bob);
  const { page, hand, press, sees, saved, passesAxe } = await openTable(ann, 'phone');
  const minutesLeft = async () => Number(/(\d+):\d\d/.exec(await page.locator('.race-bar time').textContent())[1]);
  const setDeviceClock = (aheadMs: number) =>
    page.evaluate(`{ const now = Date.now; Date.now = () => now() + ${aheadMs}; }`);
  await expect.poll(minutesLeft).toBe(9);

  // A sleep, as the page sees it: only the date has moved on.
  await world.pass(4.5 * 60_000);
  await setDeviceClock(4.5 * 60_000);
  await expect.poll(minutesLeft).toBe(5);

  await page.locator('.race-bar').click();
  for (const width of [320, 390]) {
    await page.setViewportSize({ width, height: width === 320 ? 568 : 844 });
    const pressed = page.getByRole('button', { name: 'Give up' });
    await pressed.click({ trial: true });
    const place = await pressed.boundingBox();
    await press('Give up');
    await sees('Give up this race?');
    const underFinger = await page.evaluate(
      ({ x, y, width, height }) =>
        document.elementsFromPoint(x + width / 2, y + height / 2).find((each) => each.matches('button'))?.textContent,
      place,
    );
    expect(underFinger).toBe('Cancel');
    await page.screenshot({ path: `screenshots/phone-race-give-up-${width}.png`, animations: 'disabled' });
    await passesAxe();
    await press('Cancel');
  }
  await press('Close');

  world.setOffline(true);
  await sees('Offline');
  await setDeviceClock(60 * 60_000);
  const before = await page.locator('.race-bar time').textContent();
  await expect.poll(() => page.locator('.race-bar time').textContent()).not.toBe(before);
  expect(await minutesLeft()).toBeGreaterThanOrEqual(4);
  for (const step of winningSteps(world.db)) await hand.play(step);
  await sees('It counts once the bot has your moves');
  expect(await page.locator('main').textContent()).not.toMatch(/Finished|You won/);
  await page.screenshot({ path: 'screenshots/phone-race-unconfirmed.png', animations: 'disabled' });
  world.setOffline(false);
  await saved();
  await sees('You were first');
  await page.getByRole('heading', { name: 'You won!' }).waitFor();

  const review = page.getByRole('button', { name: 'Review' });
  expect(await review.count()).toBe(0);
  await world.stop();
  await world.pass(60_000);
  await world.start();
  await sees(/paused/);
  await page.setViewportSize({ width: 320, height: 568 });
  await page.screenshot({ path: 'screenshots/phone-race-paused.png', animations: 'disabled' });
  await world.pass(10 * 60_000);
  await review.waitFor();
});
