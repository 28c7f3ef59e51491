import { expect, test } from 'vitest';
import { numberedDeal } from '../../../src/rules/deal.ts';
import { altOn, buttonOn, importText, movesOn, solutionFor, TIGHT } from '../../support/board.ts';
import { padded, said, startClub } from '../../support/club.ts';
import { commands, finished, winDeal } from '../../support/screens.ts';

test('Share, Replay and Review on an old win are about that win, whatever has been played since', {
  tags: ['slow'],
}, async () => {
  const { ann, db } = await startClub();
  await importText(ann, TIGHT);
  const line = `ab bc cd da ${solutionFor(db, ann)}`;
  const won = await commands(ann, `move moves:${line}`);
  await commands(ann, 'undo count:3');
  expect((await ann.press(won, 'Share').final()).ephemeral).toBe(false);
  const replay = await ann.press(won, 'Replay').final();
  expect(replay.text).toContain(line);
  await commands(ann, 'redo');
  expect(await said(ann.press(won, 'Share'))).toContain('just shared');
  const review = await finished(ann, await ann.press(won, 'Review').final());
  expect(review.text).toContain(`You won in ${movesOn(won)} moves`);

  await commands(ann, 'restart', 'move moves:ac');
  const page = review.buttons.find(({ disabled }) => !disabled).label;
  const turned = await ann.press(review, page).final();
  expect([turned.id, altOn(turned) === altOn(review)]).toEqual([review.id, false]);
  expect(await said(ann.press(replay, "Solver's line"))).toContain(solutionFor(db, ann));
});

test('Replay of moves that are gone shows the board instead', async () => {
  const world = await startClub();
  await winDeal(world.ann, world);
  const longer = await commands(
    world.ann,
    'restart',
    `move moves:${padded(numberedDeal(1), solutionFor(world.db, world.ann), 2)}`,
  );
  await commands(world.ann, 'restart', 'move moves:8c');
  const board = await world.ann.press(longer, 'Replay').final();
  expect([board.text.includes('out of date'), movesOn(board)]).toEqual([true, 1]);
});

test('Next deal on an old win deals only while the game is won and in its place', async () => {
  const world = await startClub();
  const { ann } = world;
  const won = await winDeal(ann, world);
  const next = () => ann.pressId(won, buttonOn(won, 'Next deal').custom_id).final();
  await commands(ann, 'undo');
  expect((await next()).text).toContain('out of date');
  await commands(ann, 'redo');
  const dealt = await next();
  expect([dealt.text.includes('out of date'), movesOn(dealt)]).toEqual([false, 0]);
  expect(altOn(await next())).toBe(altOn(dealt));
});
