import { expect, test, vi } from 'vitest';
import { altOn, buttonOn, deadEndLine, followHints, gate, movesOn, parOn } from '../../support/board.ts';
import { startWorld } from '../../support/bot.ts';
import { realWorkers } from '../../support/workers.ts';

/** Leaves the stored line of deal 1, and keeps it winnable. */
const WANDER = '1a ab bc cd';

async function wandered(workers = {}) {
  const world = await startWorld({ workers });
  await world.ann.run('/freecell new deal:1').final();
  return { ...world, board: await world.ann.run('/freecell move', { moves: WANDER }).final() };
}

test('hints from the start win in par, with no search', { tags: ['slow'] }, async () => {
  const hint = vi.fn(realWorkers.hint);
  const { ann } = await startWorld({ workers: { hint } });
  const board = await ann.run('/freecell new deal:1').final();
  const won = (await followHints(ann, board)).at(-1);
  expect(movesOn(won)).toBe(parOn(board));
  expect(won.text).toContain('Assisted');
  expect(hint).not.toHaveBeenCalled();
});

test('off the line, one search serves every later hint, through a restart too, and none circles', {
  tags: ['slow'],
}, async () => {
  const hint = vi.fn(realWorkers.hint);
  const { ann, board, start } = await wandered({ hint });
  const hinted = await ann.press(board, 'Hint').final();
  expect(hinted.text).toMatch(/Hint:\*\* .+ \(`[1-8a-d][1-8a-dh]`\)/);
  expect([hinted.rows[4], movesOn(hinted)]).toEqual([['Play hint', 'Type', 'More'], 4]);
  await start();
  const boards = await followHints(ann, board);
  expect(new Set(boards.map(altOn)).size).toBe(boards.length);
  expect(hint).toHaveBeenCalledTimes(1);
});

test('a hint marks the deal through undo, restart and dealing it again, and another starts clean', async () => {
  const { ann, board } = await wandered();
  expect(board.text).not.toContain('Assisted');
  for (const command of ['hint', 'undo', 'restart', 'new deal:1']) {
    expect((await ann.run(`/freecell ${command}`).final()).text).toContain('Assisted');
  }
  expect((await ann.run('/freecell new deal:2').final()).text).not.toContain('Assisted');
});

test('a lost game says so, and goes back to the last winnable position', async () => {
  const { ann } = await startWorld();
  await ann.run('/freecell new deal:1').final();
  const board = await ann.run('/freecell move', { moves: deadEndLine(1) }).final();
  expect((await ann.press(board, 'Hint').final()).text).toContain('can no longer be won');
  const back = await ann.press(board, 'Back to winnable').final();
  expect(movesOn(back)).toBeLessThan(movesOn(board));
  expect(buttonOn(await ann.press(board, 'Hint').final(), 'Play hint')).toBeDefined();
  await ann.press(board, 'Redo').final();
  expect((await ann.press(board, 'Hint').final()).text).toContain('can no longer be won');
});

test('an undecided search is never called lost', async () => {
  const { ann, board } = await wandered({ hint: async () => ({ verdict: 'unknown' }), lastWinnable: async () => null });
  const { text } = await ann.press(board, 'Hint').final();
  expect(text).toContain('I could not tell');
  expect(text).not.toContain('no longer');
  expect(movesOn(await ann.press(board, 'Back to winnable').final())).toBeLessThanOrEqual(1);
});

test('a slow hint is deferred, and never paints over a newer board', { tags: 'slow' }, async () => {
  const { held, open } = gate(realWorkers.hint);
  const { ann, board } = await wandered({ hint: held });
  expect((await ann.press(board, 'Hint')).kind).toBe('deferred-update');
  const newer = await ann.press(board, 'Undo').final();
  open();
  await vi.waitFor(
    async () => expect((await ann.run('/freecell hint').final()).text).not.toContain('still working'),
    20_000,
  );
  expect(ann.current(board)).toEqual(newer);
});

test('a player has one search at a time, and a double press on Hint is not scolded', async () => {
  const { held, calls, open } = gate(realWorkers.hint);
  const { ann, bob, board } = await wandered({ hint: held });
  const first = ann.press(board, 'Hint');
  await expect.poll(() => calls).toHaveLength(1);
  expect((await ann.press(board, 'Hint')).kind).toBe('deferred-update');
  expect((await ann.run('/freecell hint').final()).text).toContain('still working');
  await bob.run('/freecell new deal:1').final();
  expect(buttonOn(await bob.run('/freecell hint').final(), 'Play hint')).toBeDefined();
  open();
  expect(buttonOn(await first.final(), 'Play hint')).toBeDefined();
  expect(calls).toHaveLength(1);
});
