import { expect, test } from 'vitest';
import { formatCard } from '../../src/notation/card.ts';
import { formatLine } from '../../src/notation/line.ts';
import { replay } from '../../src/play/game/game.ts';
import { LESSONS } from '../../src/play/learn/course/course.ts';
import { legalMoves } from '../../src/rules/move.ts';
import { applyMove } from '../../src/rules/step.ts';
import { wordsFor } from '../../src/words/languages.ts';
import { hintedSteps, wrongTurns } from '../support/lesson-lines.ts';
import { gameNow } from '../support/puzzles.ts';
import { commands } from '../support/screens.ts';
import { openTable, startTableWorld } from '../support/table-page.ts';

const WITHIN = { timeout: 300_000 };
const SMALL_PHONE = { viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' };
const { tell, spoken } = wordsFor('en');
const heading = (number: number) => `Lesson ${number} of ${LESSONS.length}`;

test('a newcomer takes the offer, and plays the course through to a first deal', WITHIN, async () => {
  const { ann, db } = await startTableWorld();
  const { page, hand, press, sees, passesAxe } = await openTable(ann, 'phone', SMALL_PHONE);
  const key = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).last().press('Enter');
  const status = () => page.getByRole('status').textContent();
  const look = async (name: string) => {
    await page.screenshot({ path: `screenshots/learn/${name}.png` });
    await passesAxe();
  };
  await sees(/from ace to king.*New to FreeCell/);
  await look('offer');
  await press('Learn');
  await sees('Stuck? Hint shows a move.');
  await look('first');

  for (const [index, lesson] of LESSONS.slice(0, -1).entries()) {
    await sees(heading(index + 1));
    expect(await status()).toContain(spoken.tell(lesson.goal));
    const marked = await page.$$eval('.marked', (cards) => cards.map(({ dataset }) => dataset.card));
    expect(marked.sort()).toEqual(lesson.marks.map(formatCard).sort());
    await page.screenshot({ path: `screenshots/learn/${index + 1}.png` });
    const [first, ...rest] = hintedSteps(lesson);
    if (index === 0) {
      await page
        .getByRole('button', { name: /Marked: / })
        .first()
        .waitFor();
      await key('Hint');
      await key('Play hint');
    } else await hand.play(first);
    for (const step of rest) await hand.play(step);
    await page.getByRole('heading', { name: 'Lesson done' }).waitFor();
    expect(await status()).toContain(spoken.tell(lesson.takeaway));
    if (index === 0) await look('done');
    await key('Next lesson');
  }

  await sees(heading(LESSONS.length));
  expect(await page.locator('header').textContent()).not.toMatch(/Par|Assisted/i);
  await page.screenshot({ path: 'screenshots/learn/whole-deal.png' });
  const { start, solution } = LESSONS.at(-1);
  await commands(ann, `move moves:${formatLine(replay(start, solution))}`);
  await page.locator('.win').getByText('Lesson done').waitFor();
  await look('last');
  await key('New');
  await key('Lessons');
  await expect.poll(() => page.getByRole('button', { name: /Lesson done$/ }).count()).toBe(LESSONS.length);
  await look('list');
  await key('Close');
  await key('Easy game');
  await sees(/Easy · Par/);
  expect(gameNow(db, ann.user.id).kind).toBe('practice');
  expect(await page.getByText('New to FreeCell').count()).toBe(0);
});

test('the offer goes with a move, and a wrong turn outlasts a reload and loses nothing offline', WITHIN, async () => {
  const { ann, setOffline } = await startTableWorld();
  const { page, hand, press, sees, saved, passesAxe } = await openTable(ann, 'phone', SMALL_PHONE);
  await sees('New to FreeCell');
  await page.keyboard.type('1a');
  await press('Undo');
  await saved();
  expect(await page.getByText('New to FreeCell').count()).toBe(0);

  const lesson = LESSONS.find((each) => wrongTurns(each)[0]?.length === 1);
  const [[wrong]] = wrongTurns(lesson);
  await press('More');
  await press('How to play');
  await page.getByRole('button', { name: 'Lessons' }).press('Enter');
  await page.getByRole('button', { name: tell(lesson.title) }).press('Enter');
  await sees(tell(lesson.goal));
  await page.locator('[data-place="1"]').focus();
  await page.keyboard.type(`${formatLine([wrong])} `);
  await page.locator('.verdict h2:focus').waitFor();
  await page.screenshot({ path: 'screenshots/learn/wrong.png' });
  await passesAxe();
  await page.reload();
  await press('Retry');
  await saved();

  setOffline(true);
  await sees('will be checked when it is back');
  await hand.play(wrong);
  await hand.play(applyMove(wrong.after, legalMoves(wrong.after)[0]));
  await page.getByRole('button', { name: 'Restart' }).press('Enter');
  for (const step of hintedSteps(lesson)) await hand.play(step);
  setOffline(false);
  await page.getByRole('heading', { name: 'Lesson done' }).waitFor();
});

test('the cells have their name at first, and their letters once a text may give one', async () => {
  const { ann } = await startTableWorld();
  await commands(ann, 'learn lesson:7');
  const { page, press, sees } = await openTable(ann, 'phone', SMALL_PHONE);
  const label = () => page.$eval('[data-place="c"]', (cell) => getComputedStyle(cell, '::before').content);
  expect(await label()).toBe('"cells"');
  await press('Hint');
  await sees('to cell c');
  expect(await label()).toBe('"c"');
  await page.getByRole('button', { name: 'Play hint' }).press('Enter');
  await sees('Moves 1');
  expect(await label()).toBe('"c"');
});

test.for([3, LESSONS.length])('a refusal leaves the way on from lesson %i in sight', async (number) => {
  const { ann, setOffline } = await startTableWorld();
  const lesson = LESSONS[number - 1];
  const steps = lesson.solution ? replay(lesson.start, lesson.solution) : hintedSteps(lesson);
  await commands(ann, `learn lesson:${number}`);
  const { page, sees } = await openTable(ann, 'phone', SMALL_PHONE);
  await commands(ann, `move moves:${formatLine(steps)}`);
  const button = page.locator(':is(.verdict, .win) .main');
  await button.waitFor();
  setOffline(true);
  await sees('Offline');
  await button.press('Enter');
  await sees('That needs a connection');
  for (const [width, height] of [
    [320, 568],
    [390, 664],
    [568, 320],
    [1200, 860],
  ]) {
    await page.setViewportSize({ width, height });
    await page.screenshot({ path: `screenshots/learn/refused-${number}-${width}.png` });
    const [pressed, refusal] = [await button.boundingBox(), await page.locator('.note > .problem').boundingBox()];
    expect(pressed.y + pressed.height, `${width} px`).toBeLessThanOrEqual(refusal.y);
  }
});
