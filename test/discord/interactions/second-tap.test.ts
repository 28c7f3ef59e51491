import { expect, test } from 'vitest';
import { importText } from '../../support/board.ts';
import { startClub } from '../../support/club.ts';
import { layOut, rowsOf, wrappedRows } from '../../support/phone.ts';
import { commands, ONE_MOVE_LEFT } from '../../support/screens.ts';
import { actionOf, type Sight, startWorldToWalk, walk } from '../../support/walker.ts';

/** An action that is not listed here is taken to deal, restart or delete. */
const HARMLESS = `tap source destination count move swap show undo redo hint consent back type takeBack games turnTo
  share review replay results best standings period help set table launch reminder`.split(/\s+/);

function isHarmless(control): boolean {
  if (control.disabled || control.url || control.options) return true;
  const action = actionOf(control);
  // A rematch opens a lobby, and nothing is lost by it.
  if (action.do === 'race') return action.step !== 'giveUp';
  if (action.do === 'puzzle') return action.step === 'ratings';
  return action.do === 'forget' ? !action.sure : HARMLESS.includes(action.do);
}

/** What a second tap could land on: at the same row and index, and anywhere at the same height on a phone. */
function underFinger({ message, pressed }: Sight) {
  const { row, index } = pressed;
  const isReplaced = message.id === pressed.message.id;
  if (isReplaced && String(message.rows) === String(pressed.message.rows)) return [];
  const finger = layOut(pressed.message).find((box) => box.row === row && box.index === index);
  const height = (finger.bottom + finger.top) / 2;
  const sameHeight = layOut(message).filter(({ bottom, top }) => bottom <= height && height <= top);
  return [...sameHeight.map(({ control }) => control), ...((isReplaced && rowsOf(message)[row]) || [])];
}

test('on every screen a second tap is harmless, and every row fits a phone', {
  tags: ['slow'],
  timeout: 400_000,
}, async () => {
  const faults: string[] = [];
  const paths: string[] = [];
  for await (const sight of walk(await startWorldToWalk())) {
    paths.push(sight.path);
    const drastic = sight.pressed ? underFinger(sight).filter((control) => !isHarmless(control)) : [];
    faults.push(...drastic.map(({ label }) => `${sight.path}: a second tap presses ${label}`));
    faults.push(...wrappedRows(sight.message).map((labels) => `${labels.join(' | ')} is too wide`));
  }
  expect([...new Set(faults)]).toEqual([]);
  expect(paths).toEqual(
    expect.arrayContaining([
      'one move left > Hint > Play hint',
      'one move left > 1 · Q♠',
      'win undone > Redo',
      'dead end > Hint > More',
      'daily, one move left > Hint > Use a hint',
      'forget me > Delete everything',
    ]),
  );
});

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
  expect(help.rows.at(-1)).toContain('Tips');
  expect((await bob.press(help, 'Tips').final()).rows.at(-1)).toContain('Rules');
});
