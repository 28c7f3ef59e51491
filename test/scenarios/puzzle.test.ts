import { describe, expect, test } from 'vitest';
import { answerFor, missFor, onlyPuzzles, WIN_IN_2, WIN_IN_3 } from '../support/puzzles.ts';
import { CLIENTS } from './clients.ts';

describe.each(CLIENTS)('%s', (_, start) => {
  async function startPuzzle(which: 'rated' | 'of the day') {
    const { world, ann } = await start();
    const { db, server } = world;
    onlyPuzzles(db, WIN_IN_3, WIN_IN_2);
    if (which === 'of the day') await world.ann.run('/freecell-admin daily', { channel: server.general }).final();
    const post = () => server.general.messages().find(({ text }) => text.includes('puzzle of the day'));
    if (which === 'of the day') await expect.poll(post).toBeDefined();
    const opened = await (which === 'rated' ? ann.puzzle() : ann.dayPuzzle(post()));
    return {
      ann,
      opened,
      solve: () => ann.play(answerFor(db, world.ann.user.id)),
      miss: () => ann.play(missFor(db, world.ann.user.id)),
      column: (sql: string) => db.prepare(sql).pluck().all(),
    };
  }

  test('a hint on a rated puzzle asks first, however often it is pressed, and then counts as a miss', async () => {
    const { ann, solve, column } = await startPuzzle('rated');
    expect([await ann.hint(), await ann.hint()]).toEqual([{ asked: true }, { asked: true }]);
    expect(column('SELECT outcome FROM puzzle_tries')).toEqual([null]);
    expect((await ann.hint({ agree: true })).says).toMatch(/Rating \d+ \(finding your level\)/);
    expect(await ann.hint()).not.toHaveProperty('asked');
    expect((await solve()).says).toContain('Solved with help');
    expect(column('SELECT solved FROM puzzle_ratings')).toEqual([0]);
  });

  test.for(['Hint', 'Show'])('a puzzle of the day that is finished after %s says so everywhere', async (help) => {
    const { ann, opened, solve, miss, column } = await startPuzzle('of the day');
    if (help === 'Hint') await ann.hint();
    else for (const step of [miss, ann.showAnswer, ann.restart]) await step();
    const over = await solve();
    for (const { says } of [opened, over]) expect(says).toContain('Rating 1500 (not at stake)');
    expect(over.says).toContain('Solved with help');
    expect(await ann.shared()).toMatch(/needed help|with help/);
    expect(column('SELECT player_id FROM day_puzzle_solvers')).toEqual([]);
  });

  test('a puzzle that was solved without help stays so after its answer is seen', async () => {
    const { ann, solve, miss } = await startPuzzle('rated');
    for (const step of [miss, ann.restart, solve, ann.showAnswer, ann.restart]) await step();
    expect((await solve()).says).toMatch(/Solved(?! with)/);
    expect(await ann.shared()).not.toMatch(/help|first try/);
  });

  test('a miss stands, though it is undone and the answer played', async () => {
    const { ann, solve, miss, column } = await startPuzzle('rated');
    for (const step of [miss, () => ann.restart(), solve]) await step();
    expect(column('SELECT outcome FROM puzzle_tries')).toEqual(['missed']);
  });
});
