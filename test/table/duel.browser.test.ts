import { expect, test } from 'vitest';
import { replay } from '../../src/play/game/game.ts';
import { DAY, MINUTE } from '../support/club.ts';
import { duelLine, invite, winDuel } from '../support/duel.ts';
import { gameNow } from '../support/puzzles.ts';
import { pressStep } from '../support/race.ts';
import { commands } from '../support/screens.ts';
import { openTable, startTableWorld } from '../support/table-page.ts';

test('a table follows two duels from their invitations to their ends, online and off', {
  timeout: 300_000,
}, async () => {
  const world = await startTableWorld();
  const { ann, bob, cat } = world;
  const { page, hand, press, sees, saved, passesAxe, openTab } = await openTable(ann, 'phone');
  const look = async (name: string) => {
    await page.screenshot({ path: `screenshots/phone-duel-${name}.png`, animations: 'disabled' });
    await passesAxe();
  };
  const choose = (name: RegExp) => page.getByRole('dialog').getByRole('button', { name }).click();
  const banner = (tab = page) => expect.poll(() => tab.locator('.duel-bar').textContent());

  const post = await invite(ann, bob);
  await pressStep(cat, await invite(cat, ann), 'play');
  await winDuel(world, cat);
  await press('New');
  await sees('You are invited');
  await look('invited');
  await choose(/Bob/);
  await banner().toMatch(/^Bob2\d hours.* leftnot yet acceptedFirst win is final$/);
  const other = await openTab(page.url());
  await pressStep(bob, post, 'play');
  for (const tab of [page, other.page]) await banner(tab).toContain('still to finish');
  await other.page.close();
  await look('playing');

  const line = duelLine(world, ann);
  const steps = replay(gameNow(world.db, ann.user.id).deal.start, line);
  await commands(ann, `move moves:${line.slice(0, line.lastIndexOf(' '))}`);
  await sees(`Moves ${steps.length - 1}`);
  world.setOffline(true);
  await sees('Offline');
  await hand.play(steps.at(-1));
  await sees('It counts once the bot has your moves.');
  world.setOffline(false);
  await sees('Finished!');
  await winDuel(world, bob, 2);
  await sees('You won!');
  await sees(`${steps.length + 2} moves`);
  await look('won');
  await press('Replay · Bob');
  await sees(`in the duel: ${steps.length + 2} moves`);
  await press('Close');

  await press('New');
  await choose(/Cat/);
  await banner().toMatch(/^Cat.*finished/);
  await world.pass(DAY - 5000);
  await page.reload();
  await saved();
  await banner().toContain('1 minute left');
  world.setOffline(true);
  await sees("This duel's time is up");
  await look('late');
  await world.pass(MINUTE);
  world.setOffline(false);
  await banner().toContain('You lost the duel');
  await page.locator('.duel-bar').click();
  await sees("Rematch is on the duel's post");
  await look('lost');
  await press('Practice');

  await press('More');
  expect(await page.getByLabel('Invitations to duels').isChecked()).toBe(true);
  await press('History');
  await choose(/Bob/);
  await look('past');
  await press('Result');
  await sees('You won the duel');

  await bob.press(await commands(bob, 'forget-me'), 'Delete everything').final();
  await page.reload();
  await saved();
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(bob.user.id);
});
