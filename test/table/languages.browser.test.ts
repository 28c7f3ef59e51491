import { expect, test } from 'vitest';
import { formatLine } from '../../src/notation/line.ts';
import { judgeLesson, LESSONS } from '../../src/play/learn/course/course.ts';
import { languages, wordsFor } from '../../src/words/languages.ts';
import { deadEndLine } from '../support/board.ts';
import { wrongTurns } from '../support/lesson-lines.ts';
import { missFor, withoutWarmUps } from '../support/puzzles.ts';
import { commands } from '../support/screens.ts';
import { linkFor, openAt, startTableWorld } from '../support/table-page.ts';

const SMALL_PHONE = { viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' };

const WRONG_TURNS = LESSONS.flatMap((lesson, index) =>
  wrongTurns(lesson).map((steps) => ({ index, steps, texts: [lesson.goal, judgeLesson(lesson, steps).cost] })),
);

const choose = (language: string) => `settings language:${language.replace(/^en$/, 'en-US').replace(/^es$/, 'es-ES')}`;

/** The one with the most to read. */
function longestWrongTurn({ tell }) {
  const lengthOf = ({ texts }) => texts.map(tell).join('').length;
  return WRONG_TURNS.toSorted((a, b) => lengthOf(b) - lengthOf(a))[0];
}

test('in every language, no word is cut short on the smallest phone', { timeout: 300_000 }, async () => {
  const { ann, db } = await startTableWorld();
  withoutWarmUps(db);
  await commands(ann, 'puzzle');
  await commands(ann, `move moves:${missFor(db, ann.user.id)}`);
  const { page, press, saved } = await openAt(await linkFor(ann), 'phone', SMALL_PHONE);
  await saved();
  const faults: string[] = [];
  async function look(name: string) {
    await page.screenshot({ path: `screenshots/table-${name}.png` });
    const cut = await page.$$eval(':is(h1, h2, p, .button, .tool span, .kind span):not(.unseen)', (elements) =>
      elements
        .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.getBoundingClientRect().right > innerWidth)
        .map(({ textContent }) => textContent),
    );
    const dropped = await page.$$eval('.kind span', (parts) =>
      parts.filter(({ offsetTop }) => offsetTop > parts[0].offsetTop).map(({ textContent }) => textContent),
    );
    faults.push(...[...cut, ...dropped].map((text) => `${name}: ${text}`));
  }

  for (const language of languages()) {
    const { say } = wordsFor(language);
    await commands(ann, choose(language));
    await page.getByRole('heading', { name: say('puzzle.missed') }).waitFor();
    await look(`${language}-puzzle`);
    await press(say('button.more'));
    await look(`${language}-more`);
    await press(say('button.standings'));
    await page.locator('.standings').waitFor();
    await look(`${language}-standings`);
    await press(say('table.button.close'));
    await press(say('button.new'));
    await look(`${language}-new`);
    await press(say('button.playToday'));
    await page.locator('.score .stars').waitFor();
    await look(`${language}-daily`);
    await press(say('button.new'));
    await page.getByRole('button', { name: say('button.lessons'), exact: true }).press('Enter');
    const { index, steps } = longestWrongTurn(wordsFor(language));
    await page.locator('.lessons .button').nth(index).press('Enter');
    await page.locator('.goal').waitFor();
    await commands(ann, 'restart', `move moves:${formatLine(steps)}`);
    await page.locator('.verdict').waitFor();
    await look(`${language}-lesson`);
    expect(await page.locator('.board').getAttribute('data-panel'), language).toBe('bottom');
    await press(say('button.new'));
    await press(say('button.openPuzzle'));
    await page.locator('.goal').waitFor({ state: 'detached' });
    await commands(ann, `move moves:${missFor(db, ann.user.id)}`);
  }
  expect(faults).toEqual([]);
});

test("in every language, a warm-up's header shows a detail or the player's name whole, or not at all", async () => {
  const { ann } = await startTableWorld();
  await commands(ann, 'puzzle');
  const { page, saved, sees } = await openAt(await linkFor(ann), 'phone', SMALL_PHONE);
  await saved();
  for (const language of languages()) {
    await commands(ann, choose(language));
    await sees(wordsFor(language).say('table.link.saved'));
    await page.screenshot({ path: `screenshots/table-${language}-warm-up.png` });
    const shown = await page.$$eval('.kind span, .player bdi', (parts) =>
      parts.map((part) => {
        const [own, line] = [part, part.parentElement].map((each) => each.getBoundingClientRect());
        if (own.top > line.bottom - 1) return 'none';
        return part.scrollWidth > part.clientWidth ? 'cut' : 'whole';
      }),
    );
    expect(shown[0], language).toBe('whole');
    expect(shown, language).not.toContain('cut');
  }
});

test("in every language, a review's words and tools fit the smallest phone", { timeout: 120_000 }, async () => {
  const { ann } = await startTableWorld();
  await commands(ann, 'new deal:1', `move moves:${deadEndLine(1)}`);
  const { page, press, sees } = await openAt(await linkFor(ann), 'phone', SMALL_PHONE);
  await press('Review');
  await sees('lost the game');
  async function look(name: string) {
    await page.screenshot({ path: `screenshots/table-${name}.png` });
    const cut = await page.$$eval('.note p:not(.unseen), .note .button, .tool span', (elements) =>
      elements
        .filter((each) => {
          const { right, bottom } = each.getBoundingClientRect();
          return each.scrollWidth > each.clientWidth + 1 || right > innerWidth || bottom > innerHeight;
        })
        .map(({ textContent }) => textContent),
    );
    expect.soft(cut, name).toEqual([]);
    expect(await page.locator('.note').textContent()).not.toContain('。 ');
  }

  for (const language of languages()) {
    const { say } = wordsFor(language);
    const button = (key) => page.getByRole('button', { name: say(key), exact: true });
    await commands(ann, choose(language));
    await button('table.button.nextMistake').waitFor();
    await look(`${language}-review`);
    await button('button.showLine').press('Enter');
    await sees(say('review.terms'));
    await look(`${language}-line`);
    await button('button.toReview').press('Enter');
  }
});
