import { expect, test } from 'vitest';
import { formatLine } from '../../src/notation/line.ts';
import { replay } from '../../src/play/game/game.ts';
import { chosenPuzzle } from '../../src/play/puzzle/open.ts';
import { choicesFrom } from '../../src/rules/choices.ts';
import { topCard } from '../../src/rules/position.ts';
import { applyMove } from '../../src/rules/step.ts';
import { playOf } from '../support/play.ts';
import {
  answerFor,
  gameNow,
  missFor,
  ONLY_MOVE,
  onlyPuzzles,
  STARTERS,
  WIN_IN_2,
  WIN_IN_3,
} from '../support/puzzles.ts';
import { openTable, startTableWorld } from '../support/table-page.ts';

const WITHIN = { timeout: 180_000 };

async function sitAtPuzzle(puzzles, device?: 'phone', options = {}) {
  const world = await startTableWorld();
  const { ann, db } = world;
  onlyPuzzles(db, ...puzzles);
  await ann.run('/freecell new deal:617').final();
  await ann.run('/freecell move moves:3a').final();
  const table = await openTable(ann, device, options);
  await table.press('New');
  await table.press('Puzzle');
  await table.sees('Rating 1500');
  const look = async (name: string) => {
    await table.page.screenshot({ path: `screenshots/puzzle-${name}.png`, animations: 'disabled' });
    await table.passesAxe();
  };
  const stepsOf = (line: string) => replay(gameNow(db, ann.user.id).deal.start, line);
  return { ...table, world, look, stepsOf, id: ann.user.id, db, played: () => gameNow(db, ann.user.id).moves };
}

test('a tap asks which place, a miss can be shown and retried, and the practice game stays', WITHIN, async () => {
  const { page, hand, press, sees, shows, look, stepsOf, db, id, played } = await sitAtPuzzle(
    [WIN_IN_2, WIN_IN_3],
    'phone',
  );
  await sees('Get every card home in 2 moves');
  await look('open');
  const [first, second] = stepsOf(answerFor(db, id));
  await hand.tap(first.cards[0]);
  await sees('Where to?');
  await look('asking');
  expect(played()).toBe('');
  await hand.tap(topCard(first.before, first.move.to));
  await sees('1 move to go');
  await hand.play(second);
  await sees(/Rating \d+ \(\+\d+\) · This puzzle/);
  await look('solved');

  await press('Next puzzle');
  await sees('Win in 3');
  await hand.play(stepsOf(missFor(db, id))[0]);
  await page.getByRole('heading', { name: 'Missed' }).waitFor();
  await page.locator('.verdict:not([inert])').waitFor();
  await look('missed');
  await press('Show');
  await sees('The answer:');
  await sees('Move 1:');
  await look('answer');
  await press('Close');
  await press('Retry');
  for (const step of stepsOf(answerFor(db, id))) await hand.play(step);
  await sees('Only your first try was rated');

  await press('More');
  await press('Standings');
  await page.locator('.standings').getByText(/\d+\?/).waitFor();
  await look('ratings');
  await press('Close');
  await press('More');
  await press('Practice');
  await shows(617, '3a');
});

test('offline, a rated try takes one move, shows nothing of where it leads, and keeps it', WITHIN, async () => {
  const { page, hand, sees, saved, stepsOf, db, id, world, played } = await sitAtPuzzle([WIN_IN_2]);
  const [first, last] = stepsOf(answerFor(db, id));
  const cardsHome = () => page.locator('[data-card][data-at="h"]').count();
  await hand.play(first);
  await sees('1 move to go');
  const before = await cardsHome();
  world.link.faults.isDown = true;
  world.link.cut();
  await sees('Offline');
  await hand.play(last);
  await sees('will be judged when the connection is back');
  await page.keyboard.type('u');
  await page.getByRole('button', { name: 'Restart' }).click({ force: true });
  await page.keyboard.type('1a');
  await sees('1 move not saved');
  expect(await cardsHome()).toBe(before);
  expect(await page.getByRole('button', { name: 'Undo' }).getAttribute('aria-disabled')).toBe('true');
  expect((await page.getByRole('status').allTextContents()).join()).not.toContain('home');
  world.link.faults.isDown = false;
  await page.getByRole('heading', { name: 'Solved' }).waitFor();
  await saved();
  expect([played(), await cardsHome()]).toEqual(['82 56', 52]);
});

test('moves made offline after a miss are dropped, and the miss is told', WITHIN, async () => {
  const { page, hand, press, sees, saved, stepsOf, db, id, world, played } = await sitAtPuzzle([WIN_IN_3]);
  const miss = missFor(db, id);
  const [wrong] = stepsOf(miss);
  const [onward] = [...'12345678abcd'].flatMap((from) => choicesFrom(wrong.after, from));
  await hand.play(wrong);
  await press('Retry');
  await sees('Get every card home');
  world.link.faults.isDown = true;
  world.link.cut();
  await sees('Offline');
  await hand.play(wrong);
  await hand.play(applyMove(wrong.after, onward));
  await sees('2 moves not saved');
  world.link.faults.isDown = false;
  await page.getByRole('heading', { name: 'Missed' }).waitFor();
  await saved();
  expect([played(), await page.locator('.problem').count()]).toEqual([miss, 0]);
});

test('a double tap on Hint only asks', WITHIN, async () => {
  const { page, sees, press, db } = await sitAtPuzzle([WIN_IN_3], 'phone', { viewport: { width: 320, height: 568 } });
  const outcome = () => db.prepare('SELECT outcome FROM puzzle_tries').pluck().get();
  const hint = page.getByRole('button', { name: 'Hint' });
  const { x, y, width, height } = await hint.boundingBox();
  await hint.tap();
  await sees('lowers your rating');
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  expect(await page.locator('dialog[open]').count()).toBe(1);
  expect(outcome()).toBeNull();
  await press('Use a hint');
  await expect.poll(outcome).toBe('helped');
});

test('a verdict covers no card, on any screen', WITHIN, async () => {
  const longest = ({ start }) => Math.max(...start.columns.map(({ length }) => length));
  const [puzzle] = STARTERS.filter(({ goal }) => goal.kind === 'win').sort((a, b) => longest(b) - longest(a));
  const { page, hand, look, stepsOf, db, id } = await sitAtPuzzle([puzzle], 'phone');
  await hand.play(stepsOf(missFor(db, id))[0]);
  await page.locator('.verdict:not([inert])').waitFor();
  const hiddenCards = () =>
    page.evaluate(() => {
      const { top } = document.querySelector('.verdict').getBoundingClientRect();
      const isHidden = (box) => box.top + 0.45 * box.width > top;
      return [...document.querySelectorAll('[data-card]')].filter((card) => isHidden(card.getBoundingClientRect()))
        .length;
    });
  for (const [width, height] of [
    [320, 568],
    [390, 844],
    [568, 320],
    [844, 390],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    await look(`verdict-${width}`);
    await expect.poll(hiddenCards).toBe(0);
  }
});

test('a typed move into an empty column waits for its count', WITHIN, async () => {
  const countsFrom = ({ start }, from) =>
    choicesFrom(start, from).filter(({ to }) => start.columns[to - 1]?.length === 0);
  const sourceIn = (puzzle) => [...'12345678'].find((from) => countsFrom(puzzle, from).length > 1);
  const puzzle = STARTERS.find((each) => each.goal.kind === 'win' && sourceIn(each));
  const moves = countsFrom(puzzle, sourceIn(puzzle));
  const single = moves.find(({ count }) => count === 1);
  const { page, sees, look, played } = await sitAtPuzzle([puzzle], 'phone', { viewport: { width: 320, height: 568 } });
  await page.keyboard.type(single.from + single.to);
  await sees('How many cards');
  await look('count');
  expect(played()).toBe('');
  await page.keyboard.type('v1');
  await expect.poll(played).toBe(formatLine([applyMove(puzzle.start, single)]));
});

test('a typed move goes to the very cell that it names, and the same place twice only asks', WITHIN, async () => {
  const { page, sees, played } = await sitAtPuzzle([WIN_IN_2]);
  await page.keyboard.type('88');
  await sees('Where to?');
  expect(played()).toBe('');
  await page.keyboard.type('8 8d');
  await expect.poll(played).toBe('8d');
});

test('an Only move ends with its cards in sight, on a phone on its side', WITHIN, async () => {
  const world = await startTableWorld();
  const { ann, db } = world;
  const [, id] = onlyPuzzles(db, WIN_IN_2, ONLY_MOVE);
  chosenPuzzle(playOf(world), { playerId: ann.user.id, guildId: null, venueId: 'dm' }, id);
  const { page, hand, sees, passesAxe } = await openTable(ann, 'phone', { viewport: { width: 568, height: 320 } });
  await sees('All moves but one lose this game');
  await hand.play(applyMove(ONLY_MOVE.start, ONLY_MOVE.line[0]));
  await page.locator('.verdict:not([inert])').waitFor();
  await page.getByRole('heading', { name: 'Solved' }).waitFor();
  await page.screenshot({ path: 'screenshots/puzzle-sideways.png', animations: 'disabled' });
  await passesAxe();
});

test(
  'on a small phone a warm-up explains itself, and its miss is gentle and leads to the lessons',
  WITHIN,
  async () => {
    const { ann, db } = await startTableWorld();
    await ann.run('/freecell puzzle').final();
    const small = { viewport: { width: 320, height: 568 } };
    const { page, hand, press, sees, passesAxe } = await openTable(ann, 'phone', small);
    const look = async (name: string) => {
      await page.screenshot({ path: `screenshots/warm-up-${name}.png`, animations: 'disabled' });
      await passesAxe();
    };
    await sees('Cards that go home by themselves are free');
    await look('open');
    await hand.play(replay(gameNow(db, ann.user.id).deal.start, missFor(db, ann.user.id))[0]);
    await page.locator('.verdict:not([inert], .stern)').waitFor();
    await sees('2 warm-ups left');
    await look('missed');
    await press('Learn');
    await sees('Lesson 1 of');
  },
);
