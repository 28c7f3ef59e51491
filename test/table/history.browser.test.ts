import { expect, test } from 'vitest';
import { deadEndLine, solutionFor } from '../support/board.ts';
import { MINUTE } from '../support/club.ts';
import { commands } from '../support/screens.ts';
import { openTable, startTableWorld, storedLine } from '../support/table-page.ts';

test('history, statistics and wins in a row at the table leave the game in hand alone', async () => {
  const world = await startTableWorld();
  const { ann, db } = world;
  const lost = deadEndLine(1);
  await commands(ann, 'new deal:1', `move moves:${lost}`, 'new');
  for (const minutes of [3, 5]) {
    await world.pass(minutes * MINUTE);
    await commands(ann, `move moves:${solutionFor(db, ann)}`, 'new');
  }
  await commands(ann, 'move moves:1a');
  const { page, press, sees, shows, passesAxe } = await openTable(ann, 'phone', { reducedMotion: 'reduce' });
  const look = async (name: string) => {
    await passesAxe();
    await page.screenshot({ path: `screenshots/table-${name}.png` });
  };
  const key = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).last().press('Enter');

  await sees('Wins in a row 2');
  await look('run');
  await press('More');
  await key('Statistics');
  await sees('2 wins in a row');
  await sees('4:00 average time');
  await page.getByRole('img', { name: /last 2 wins without help/ }).waitFor();
  await look('statistics');
  await key('Close');

  await key('More');
  await key('History');
  await sees('3 games');
  await look('history');
  await page.getByLabel('Result').selectOption('Lost');
  await sees('1 game');
  await key(/^Deal 1 /);
  await sees('Review counts as a hint');
  await look('past-game');
  await key('Review');
  await sees('lost the game');
  await page.getByRole('heading', { name: 'Deal 1', exact: true }).waitFor();
  await page.getByRole('slider').fill('0');
  await page.keyboard.type('3a ');
  await sees('Still winnable');
  await key('Return to review');
  await key('Close');
  expect(await storedLine(ann)).toBe('1a');

  await key('New');
  await key('Easy');
  await sees('ends your run of 2 wins');
  await look('run-at-stake');
  await key('Deal anyway');
  await sees('Moves 0');

  await key('More');
  await key('History');
  await key(/^Deal 1 /);
  await key('Play again');
  await shows(1, '');
  await sees('Assisted');
});
