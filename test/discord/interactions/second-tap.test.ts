import { expect, test } from 'vitest';
import { importText } from '../../support/board.ts';
import { startClub } from '../../support/club.ts';
import { commands, ONE_MOVE_LEFT } from '../../support/screens.ts';

test('More twice only closes the menu', async () => {
  const { ann } = await startClub();
  const board = await commands(ann, 'new deal:1', 'move moves:3a');
  const menu = await ann.press(board, 'More').final();
  expect([board.rows[4], menu.rows[4]]).toEqual([
    ['Type', 'More'],
    ['Type', 'Cancel'],
  ]);
  expect(menu.rows[0]).toEqual(['Restart', 'New']);
});

test.for([
  [['a'], 1],
  [['1'], 0],
  [['Hint', 'Play hint'], 0],
] as const)('a win by %j has Next deal in row %i, away from the finger', async ([labels, row]) => {
  const { ann } = await startClub();
  let board = await importText(ann, ONE_MOVE_LEFT);
  for (const label of labels) board = await ann.press(board, label).final();
  expect(board.rows[row][0]).toBe('Next deal');
  expect(board.rows[1 - row]).toEqual(['More', 'Undo']);
});

test('help opened from the foot of a message does not bring New game under the finger', async () => {
  const { ann, bob } = await startClub();
  const offer = await bob.press(await commands(ann, 'new deal:1 public:true'), 'Hint').final();
  expect(offer.rows).toEqual([['Play this deal'], ['Help']]);
  const help = await bob.press(offer, 'Help').final();
  expect(help.rows.at(-1)).toContain('Commands');
  expect((await bob.press(help, 'Commands').final()).rows.at(-1)).toContain('Daily and more');
});

test('New game is not where Hint will be, whichever row a daily win puts it in', async () => {
  const club = await startClub();
  const { ann } = club;
  await club.win(ann);
  let board = await commands(ann, 'undo');
  for (const label of ['Hint', 'Use a hint', 'Play hint']) board = await ann.press(board, label).final();
  expect(board.rows[0]).toEqual(['New game', 'Try shorter', 'Share']);
  const dealt = await ann.press(board, 'New game').final();
  expect(dealt.rows[3]).toEqual(['Undo', 'Redo', 'Pick', 'Hint']);
  expect((await ann.press(dealt, 'Hint').final()).rows[4]).toContain('Play hint');
});

test('a Hint that comes under the finger keeps its place, and in practice needs no second press', async () => {
  const { ann } = await startClub();
  const old = await commands(ann, 'new deal:1');
  await commands(ann, 'new deal:2');
  const board = await ann.press(old, 'Hint').final();
  expect(board.rows[3]).toEqual(['Undo', 'Redo', 'Pick', 'Hint']);
  const hinted = await ann.press(board, 'Hint').final();
  expect([hinted.rows[4][0], hinted.text]).toEqual(['Play hint', expect.stringContaining('Assisted')]);
});
