import { expect, test, vi } from 'vitest';
import { replay } from '../../../src/play/game/game.ts';
import { numberedDeal } from '../../../src/rules/deal.ts';
import { altAfter, altOn, buttonOn, deadEndLine, importText, solutionFor, TIGHT } from '../../support/board.ts';
import { startWorld } from '../../support/bot.ts';
import { gameNow } from '../../support/puzzles.ts';
import { commands } from '../../support/screens.ts';
import { thriftyWorkers } from '../../support/workers.ts';

/** A slow review shows progress first. */
async function reviewOf(player) {
  const { id } = await player.run('/freecell review').final();
  return player.waitForMessage((message) => message.id === id && message.attachments.length > 0, 30_000);
}

const moveOn = ({ text }) => /`(\w+)`/.exec(text)[1];

test('a lost game says why, and its line goes on to the win through a restart and other play', {
  tags: 'slow',
}, async () => {
  const review = vi.fn(thriftyWorkers.review);
  const world = await startWorld({ workers: { review } });
  const { ann } = world;
  const press = (message, label) => ann.press(message, label).final();
  await commands(ann, 'new deal:1', `move moves:${deadEndLine(1)}`);
  const shown = await reviewOf(ann);
  const [{ index, better }] = (await review.mock.results[0].value).mistakes;
  const played = deadEndLine(1).split(' ').slice(0, index);

  const first = await press(shown, 'Show the line');
  expect([first.id, altOn(first), buttonOn(first, 'Back').disabled]).toEqual([shown.id, altOn(shown), true]);
  const next = buttonOn(first, 'Next').custom_id;
  await ann.pressId(first, next).final();
  let step = await ann.pressId(first, next).final();
  expect(step.text).toContain(`Step 2 of ${better.length}`);
  expect(altOn(await press(step, 'Back'))).toBe(altOn(shown));

  await commands(ann, 'restart', 'move moves:3a 32');
  await world.start();
  step = await ann.pressId(first, next).final();
  expect((await press(step, 'Watch the rest')).text).toContain(`${better.length - 1} moves`);
  played.push(moveOn(first));
  while (!buttonOn(step, 'Next').disabled) {
    expect(altOn(step)).toBe(altAfter(numberedDeal(1), played.join(' ')));
    played.push(moveOn(step));
    step = await press(step, 'Next');
    expect(step.rows.map((row) => row.length)).toEqual([2, 2]);
  }
  expect(step.text).toContain(`wins in ${better.length} moves`);
  expect(review).toHaveBeenCalledOnce();

  await ann.press(step, 'Return to review');
  const again = await ann.waitForMessage(({ id, text }) => id === shown.id && text.includes('lost the game'), 30_000);
  expect(altOn(again)).toBe(altOn(shown));
  expect((await commands(ann, 'export')).text).toContain('Moves: 3a 32');
});

test('each costly move has its own line, and its reason leads to a lesson in a new message', async () => {
  const { ann, db } = await startWorld();
  await importText(ann, TIGHT);
  await commands(ann, `move moves:ab bc cd da ${solutionFor(db, ann)}`);
  const review = await reviewOf(ann);
  const second = await ann.press(review, review.rows[0][1]).final();
  const line = await ann.press(second, 'Show the line').final();
  expect(altOn(line)).toBe(altOn(second));
  const back = await ann.press(line, 'Return to review').final();
  expect(back.text).toBe(second.text);

  const lesson = await ann.press(back, 'Lesson: ').final();
  expect(lesson.id).not.toBe(review.id);
  expect(lesson.text).toMatch(/Lesson \d+ of/);
  expect((await commands(ann, 'resume game:practice')).text).toContain('You won');
});

test("a closed daily's line starts from its best win, whatever is on its board", { tags: 'slow' }, async () => {
  const { ann, db, pass } = await startWorld();
  await commands(ann, 'daily');
  const { start, solution } = gameNow(db, ann.user.id).deal;
  const steps = replay(start, solution);
  const at = steps.findIndex(({ before: { cells } }) => cells.includes(null) && cells.some((card) => card !== null));
  const { cells } = steps[at].before;
  const [from, to] = [cells.findIndex((card) => card !== null), cells.indexOf(null)].map((cell) => 'abcd'[cell]);
  const moves = solution.split(' ').toSpliced(at, 0, from + to, to + from);
  await commands(ann, `move moves:${moves.join(' ')}`, 'restart', 'move moves:1a');
  await pass(13 * 3_600_000);
  const review = await reviewOf(ann);
  const line = await ann.press(review, 'Show the line').final();
  expect(altOn(line)).toBe(altAfter(start, moves.slice(0, at).join(' ')));
  expect((await ann.press(line, 'Next').final()).text).toContain('Step 2 of');
});
