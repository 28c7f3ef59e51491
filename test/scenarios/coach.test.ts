import { describe, expect, test } from 'vitest';
import { quickVerdict } from '../../src/solver/quick-verdict.ts';
import { gate, movesOn } from '../support/board.ts';
import { startClub } from '../support/club.ts';
import { commands } from '../support/screens.ts';
import { CLIENTS } from './clients.ts';

// In deal 1, each after the one before.
const [STILL_WINNABLE, LOSING, INTO_DEAD_END] = ['1d 7b 5a 87 3c', '52', 'd8 5d'];

const solve = async (position, { known }) => quickVerdict(position, 15_000, known);
const solving = (verdict = solve) => ({ verdict, expectVerdicts() {} });

describe.each(CLIENTS)('%s', (_, start) => {
  test('a first loss offers the coach, which then follows every position, in practice alone', async () => {
    const { ann } = await start(solving());
    const tells = (says?: string, canGoBack = false) => expect.poll(ann.coach).toMatchObject({ says, canGoBack });
    await ann.deal(1);
    await ann.play(`${STILL_WINNABLE} ${LOSING}`);
    expect(ann.coach()).toEqual({ says: undefined, canGoBack: false, isOffered: false });
    await ann.hint();
    expect(ann.coach().isOffered).toBe(true);
    await ann.play(INTO_DEAD_END);
    expect(ann.coach().isOffered).toBe(true);

    expect((await ann.acceptCoach()).state).toBe('dead end');
    await tells('Cannot be won', true);
    expect(ann.coach().isOffered).toBe(false);
    expect((await ann.goBack()).moves).toBe(5);
    await tells('Still winnable');
    await ann.redo();
    await tells('Cannot be won', true);
    await ann.undo();
    await tells('Still winnable');
    await ann.restart();
    await ann.tap('2');
    await tells('Still winnable');

    await ann.daily();
    await tells('The coach works only in practice games');
    await ann.practice();
    await ann.setCoach(false);
    await ann.undo();
    await tells(undefined);
  });

  test('a move does not wait for a slow verdict, and one for a position that was left is never shown', async () => {
    const { held, open, calls } = gate(async () => ({ verdict: calls.length === 1 ? 'impossible' : 'unknown' }));
    const { ann } = await start(solving(held));
    await ann.deal(1);
    await ann.setCoach(true);
    await ann.play(`${STILL_WINNABLE} ${LOSING}`);
    expect(ann.coach().says).toBe('Checking');
    await expect.poll(() => calls.length).toBe(1);
    await ann.undo();
    await expect.poll(() => calls.length).toBe(2);
    open();
    await expect.poll(ann.coach).toMatchObject({ says: 'Not sure', canGoBack: false });
  });
});

test('a review that finds the loss offers the coach, and stays in sight once that is taken', async () => {
  const { ann } = await startClub({ workers: solving() });
  const review = await commands(ann, 'new deal:1', `move moves:${STILL_WINNABLE} ${LOSING}`, 'review');
  expect(review.text).toContain('Turn on the coach. Games with the coach count as assisted.');
  const board = await ann.press(review, 'Start coach').final();
  expect(board.text).toMatch(/The coach is on[\s\S]*Cannot be won/);
  expect(ann.current(review).text).toBe(review.text);
  const settings = await commands(ann, 'settings');
  expect((await ann.press(settings, 'Coach: on').final()).text).toMatch(/Coach\W* is off.*counts as help/);
});

test('a late edit keeps the mode and the buttons of its board, and never covers a later one', {
  tags: ['slow'],
}, async () => {
  let search = gate(solve);
  const { ann, bob, cat } = await startClub({ workers: solving((...args) => search.held(...args)) });
  const later = (player, { id }, text: string) =>
    player.waitForMessage((message) => message.id === id && message.text.includes(text));
  const lose = async (player, options = '') => {
    search = gate(solve);
    await player.run('/freecell settings coach:true').final();
    await commands(player, `new deal:1 ${options}`);
    return player.run('/freecell move', { moves: `${STILL_WINNABLE} ${LOSING}` }).final();
  };

  const waiting = await lose(ann, 'public:true');
  search.open();
  const edited = await later(ann, waiting, 'Cannot be won');
  expect([waiting.rows[4], edited.rows[4]]).toEqual([
    ['Type', 'More'],
    ['Type', 'More', 'Back to winnable'],
  ]);
  expect(movesOn(await ann.press(waiting, 'Undo', { stale: true }).final())).toBe(5);

  const more = await bob.press(await lose(bob), 'More').final();
  search.open();
  expect((await later(bob, more, 'Cannot be won')).rows).toEqual(more.rows);
  const picking = await bob.press(await bob.press(more, 'Cancel').final(), 'Pick').final();
  expect([picking.text, picking.rows[4].at(-1)]).toEqual([
    expect.stringContaining('Cannot be won'),
    'Back to winnable',
  ]);

  const left = await lose(cat);
  const asPosted = await cat.press(await cat.press(left, 'More').final(), 'Restart').final();
  search.open();
  await commands(cat, 'stats');
  expect(cat.current(left).text).toBe(asPosted.text);
  expect(asPosted.text).toMatch(/Moves 0[\s\S]*Still winnable/);
});
