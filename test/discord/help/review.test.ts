import { expect, test, vi } from 'vitest';
import { numberedDeal } from '../../../src/rules/deal.ts';
import {
  altAfter,
  altOn,
  buttonOn,
  deadEndLine,
  gate,
  importText,
  movesOn,
  solutionFor,
  TIGHT,
} from '../../support/board.ts';
import { startWorld } from '../../support/bot.ts';
import { realWorkers, thriftyWorkers } from '../../support/workers.ts';

/** A slow review shows progress first. */
async function reviewed(player, pending) {
  const { id } = await pending.final();
  return player.waitForMessage((message) => message.id === id && message.attachments.length > 0, 30_000);
}

test('the review of a lost game finds the losing move, and retries from before it', { tags: 'slow' }, async () => {
  const { ann } = await startWorld();
  const line = deadEndLine(1).split(' ');
  await ann.run('/freecell new deal:1').final();
  const stuck = await ann.run('/freecell move', { moves: line.join(' ') }).final();
  const review = await reviewed(ann, ann.press(stuck, 'Review'));
  const [, number, better] = /Move (\d+) lost the game[\s\S]*Better: .*\(`(\w+)`\)/.exec(review.text);
  expect(review.id).not.toBe(stuck.id);
  expect(review.text).toContain('best found, not the best possible');
  expect(review.text).toContain('A line is a series of moves');
  expect(altOn(review)).toBe(altAfter(numberedDeal(1), line.slice(0, number - 1).join(' ')));

  // The retry still works after a new deal has taken the game's place.
  await ann.run('/freecell new deal:24').final();
  const board = await ann.press(review, 'Retry from here').final();
  expect([movesOn(board), altOn(board)]).toEqual([number - 1, altOn(review)]);
  expect(board.text).toContain('Assisted');
  await ann.press(board, 'Redo');
  expect((await ann.press(board, 'Hint').final()).text).toContain('can no longer be won');
  await ann.run('/freecell undo').final();
  await ann.run('/freecell move', { moves: better }).final();
  expect((await ann.run('/freecell hint').final()).text).toContain('Hint:');
});

test('the review of a win shows the three costliest moves, and marks only later lines', async () => {
  const { ann, db } = await startWorld();
  await importText(ann, TIGHT);
  const solution = solutionFor(db, ann);
  const won = await ann.run('/freecell move', { moves: `ab bc cd da ${solution}` }).final();
  const review = await reviewed(ann, ann.press(won, 'Review'));
  expect(review.text).toContain(`You won in ${movesOn(won)} moves; the best found is ${movesOn(won) - 4}`);
  expect(review.text.match(/\*\*Move [1-4]\*\* cost 1 move/g)).toHaveLength(3);
  const turned = await ann.press(review, review.rows[0][1]).final();
  expect(turned.id).toBe(review.id);
  expect(altOn(turned)).not.toBe(altOn(review));

  expect((await ann.run('/freecell resume').final()).text).not.toContain('Assisted');
  await ann.run('/freecell restart').final();
  expect((await ann.run('/freecell move', { moves: solution }).final()).text).toContain('Assisted');
});

test('a slow review shows progress, works under harder rules, and marks an unfinished game', {
  tags: ['slow'],
}, async () => {
  const { held, open } = gate(realWorkers.review);
  const review = (start, moves, solution, onProgress) => {
    onProgress(0.4);
    return held(start, moves, solution, onProgress);
  };
  const { ann, db } = await startWorld({ workers: { review } });
  await ann.run('/freecell new deal:2 cells:2').final();
  expect((await ann.run('/freecell review').final()).text).toContain('no moves to review');
  await ann.run('/freecell move', { moves: solutionFor(db, ann).split(' ').slice(0, 3).join(' ') }).final();
  const pending = ann.run('/freecell review');
  expect((await pending.final()).text).toContain('▰▰▰▰▱▱▱▱▱▱ 40%');
  open();
  expect((await reviewed(ann, pending)).text).toContain('can still be won');
  expect((await ann.run('/freecell resume').final()).text).toContain('Assisted');
});

test('a review says lost only when that is proved', async () => {
  const winnable = { played: 0, moves: [{ from: '3', to: 'a', count: 1 }] };
  const review = async () => ({
    movesNeeded: [40, null],
    mistakes: [{ index: 0, cost: null, better: winnable.moves, reason: null }],
    finding: { kind: 'unsure', lastWinnable: winnable, lostBy: null },
  });
  const { ann } = await startWorld({ workers: { review } });
  await ann.run('/freecell new deal:1').final();
  await ann.run('/freecell move moves:8d').final();
  const { text } = await ann.run('/freecell review').final();
  expect(text).toContain('I could not tell');
  expect(text).not.toContain('lost');
});

test("replay animates your line, and the solver's marks an unfinished game", async () => {
  const animate = vi.fn(thriftyWorkers.animate).mockImplementationOnce(realWorkers.animate);
  const { ann, db } = await startWorld({ workers: { animate } });
  await ann.run('/freecell new deal:1').final();
  await ann.run('/freecell move moves:3a 32').final();
  const mine = await ann.run('/freecell replay').final();
  expect(mine.text).toContain('3a 32');
  expect(Buffer.from(mine.attachments[0].data).toString('latin1', 0, 6)).toBe('GIF89a');
  expect((await ann.run('/freecell resume').final()).text).not.toContain('Assisted');

  expect(buttonOn(mine, "Solver's line").label).toContain('counts as a hint');
  expect((await ann.press(mine, "Solver's line").final()).text).toContain(solutionFor(db, ann));
  expect((await ann.run('/freecell resume').final()).text).toContain('Assisted');
});

test('a closed daily is studied as its best win, and stays in reach on the next day', { tags: 'slow' }, async () => {
  const world = await startWorld();
  const { ann, db } = world;
  await ann.run('/freecell daily').final();
  const line = solutionFor(db, ann);
  const trying = await ann.press(await ann.run('/freecell move', { moves: line }).final(), 'Try shorter').final();
  expect(trying.text).toContain(`Best ${line.split(' ').length}`);
  await ann.press(trying, '1').final();

  await world.pass(12.5 * 3_600_000);
  expect((await ann.run('/freecell resume').final()).text).toContain('Closed; your result stands');
  expect((await ann.run('/freecell replay').final()).text).toContain(line);
  await ann.run('/freecell daily').final();
  await ann.run('/freecell move moves:1a').final();
  const refusal = await ann.run('/freecell review').final();
  expect((await reviewed(ann, ann.press(refusal, "Review yesterday's game"))).text).toContain('You won in');
});

test("an outdated button on a private message adds no board to a public game's channel", async () => {
  const { ann, server } = await startWorld();
  await ann.run('/freecell new deal:1 public:true').final();
  await ann.run('/freecell move', { moves: deadEndLine(1) }).final();
  const review = await reviewed(ann, ann.run('/freecell review'));
  await ann.run('/freecell restart').final();
  await ann.run('/freecell move moves:3a 32').final();
  const posts = server.general.messages().length;
  expect(movesOn(await ann.press(review, 'Retry from here').final())).toBe(2);
  expect(server.general.messages()).toHaveLength(posts);
});
