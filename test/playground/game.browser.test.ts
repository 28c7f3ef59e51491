import { expect, test } from 'vitest';
import { DEVICES, openPlayground } from '../support/browser.ts';

const MOST_HINTS = 150;

const button = (message, start) => message.getByRole('button', { name: new RegExp(`^${start}( |$)`) }).first();
const showsMoves = (message, count) =>
  message
    .getByText(new RegExp(`Moves ${count}\\b`))
    .first()
    .waitFor();

test.for(Object.keys(DEVICES))('a game is played to a win on a %s', { timeout: 240_000 }, async (device) => {
  const { page, box, messages, last, dialog, run, pick, playAs, screenshot, problems } = await openPlayground(device, {
    PLAYER_RATE_LIMIT: '0',
  });
  const daily = messages.first();
  await button(daily, 'Play').waitFor();
  await screenshot('1-daily-post');

  await box.fill('/new');
  await pick('/freecell new');
  await pick('deal');
  await box.pressSequentially('1 public:t');
  await pick('True');
  await box.press('Enter');
  const board = messages.nth(1);
  await showsMoves(board, 0);
  const picture = board.locator('figure img');
  expect(await picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  expect((await picture.boundingBox()).width).toBeGreaterThan(330);
  expect(await board.locator('.row').count()).toBe(5);
  const opening = await picture.getAttribute('alt');
  await screenshot('2-new-game');

  await button(board, '6').click();
  await showsMoves(board, 1);
  expect(await picture.getAttribute('alt')).not.toBe(opening);
  await button(board, 'Undo').click();
  await showsMoves(board, 0);
  expect(await picture.getAttribute('alt')).toBe(opening);

  await button(board, 'Type').click();
  await dialog.getByRole('textbox').fill('6a 6b');
  await screenshot('3-typing');
  await dialog.getByRole('button', { name: 'Submit' }).click();
  await showsMoves(board, 2);

  await playAs(1);
  await button(board, '1').click();
  await last.getByText('Only you can see this').waitFor();
  await screenshot('4-another-players-board');
  await showsMoves(board, 2);
  await button(daily, 'Play').click();
  await showsMoves(last, 0);
  await screenshot('5-daily-game');

  await playAs(0);
  await expect.poll(() => messages.count()).toBe(2);
  await run('/freecell undo count:2');
  await showsMoves(messages.nth(2), 0);
  const won = last.getByText('You won');
  for (let moves = 0; moves < MOST_HINTS && !(await won.isVisible()); moves++) {
    await button(last, 'Hint').click();
    await button(last, 'Play hint').waitFor();
    if (moves === 10) await screenshot('6-hint');
    await button(last, 'Play hint').click();
    await button(last, 'Play hint').waitFor({ state: 'detached' });
  }
  expect(await won.isVisible()).toBe(true);
  await screenshot('7-won');

  const widest = await page.locator('html, #messages').evaluateAll((all) => Math.max(...all.map((e) => e.scrollWidth)));
  expect(widest).toBeLessThanOrEqual(DEVICES[device].viewport.width);
  expect([...problems, ...(await page.locator('.error:visible').allTextContents())]).toEqual([]);
});

test('a duel is fought from the list of members to its result', { timeout: 60_000 }, async () => {
  const { page, messages, last, dialog, run, playAs, screenshot, problems } = await openPlayground('phone');
  await button(messages.first(), 'Play').waitFor();
  await page.getByRole('button', { name: 'Members' }).click();
  await dialog.getByRole('group', { name: 'Ben' }).getByRole('button', { name: 'Duel at FreeCell' }).click();
  const invitation = messages.nth(1);
  await invitation.getByText('Ann challenges you').waitFor();
  await screenshot('duel-invitation');
  for (const player of [0, 1]) {
    await playAs(player);
    await expect.poll(() => messages.count()).toBe(2);
    await button(invitation, 'Play').click();
    await showsMoves(last, 0);
    await screenshot('duel-board');
    const board = messages.nth(2);
    await button(board, '1').click();
    await showsMoves(board, 1);
    await button(board, 'More').click();
    await button(board, 'Give up').click();
    await board.getByText('Give up this duel?').waitFor();
    await button(board, 'Give up').click();
    await showsMoves(board, 1);
  }
  await button(last, 'Replay · Ben').waitFor();
  await button(invitation, 'Rematch').waitFor();
  await run('/freecell stats');
  await last.getByText('Duels 1').waitFor();
  await messages.getByText('Score: Ann').last().scrollIntoViewIfNeeded();
  await screenshot('duel-result');
  expect(problems).toEqual([]);
});
