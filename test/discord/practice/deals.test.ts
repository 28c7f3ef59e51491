import { expect, test, vi } from 'vitest';
import { altOn, parOn, solutionFor, TIGHT } from '../../support/board.ts';
import { startWorld } from '../../support/bot.ts';
import { realWorkers } from '../../support/workers.ts';

test('each difficulty comes from a pool that refills in the background', { tags: 'slow' }, async () => {
  const analyse = vi.fn((position, _effort, urgency) => realWorkers.analyse(position, 'par', urgency));
  const { ann, db } = await startWorld({ workers: { analyse } });
  const pooled = db.prepare('SELECT count(*) FROM deal_pool').pluck();
  const full = () => vi.waitFor(() => expect(pooled.get()).toBe(12), 50_000);
  await full();
  analyse.mockClear();
  for (const name of ['Easy', 'Medium', 'Hard']) {
    const board = await ann.run(`/freecell new difficulty:${name.toLowerCase()}`).final();
    expect(board.text).toContain(`· ${name} ·`);
  }
  await full();
  expect(new Set(analyse.mock.calls.map(([, , urgency]) => urgency))).toEqual(new Set(['background']));
});

test('a deal is analysed once, so a later solver changes no par', async () => {
  const { ann, bob, db } = await startWorld();
  const par = parOn(await ann.run('/freecell new deal:1').final());
  db.prepare('UPDATE deals SET par = par + 5 WHERE number = 1').run();
  expect(parOn(await bob.run('/freecell new deal:1').final())).toBe(par + 5);
});

test.each([
  ['cells:2', 'FreeCell, 2 cells', 'Cell'],
  ['cells:0', 'FreeCell, no cells', 'No cells'],
  ['variant:baker', "Baker's Game", 'Cells: 4'],
])('%s gives a winnable game with its own par and statistics', async (options, name, cells) => {
  const { ann, db } = await startWorld();
  const board = await ann.run(`/freecell new ${options}`).final();
  expect(board.text).toContain(`· ${name} ·`);
  expect(board.text).not.toMatch(/Easy|Medium|Hard/);
  expect(altOn(board)).toContain(cells);
  expect(parOn(board)).toBe(solutionFor(db, ann).split(' ').length);
  await ann.press(board, 'Hint').final();
  await ann.press(board, 'Play hint').final();
  const won = await ann.run('/freecell move', { moves: solutionFor(db, ann).replace(/^\S+ /, '') }).final();

  const { text } = await ann.run('/freecell stats').final();
  expect(text).toContain('\nGames 1 · Wins 1 (1 assisted) · Win rate 100%\n');
  expect(text).toContain(`**${name}:** Games 1 · Wins 1 (1 assisted)`);
  expect((await ann.press(won, 'Next deal').final()).text).toContain(`· ${name} ·`);
});

test('a missing cell cannot be used, and Baker builds by suit', async () => {
  const { ann } = await startWorld();
  await ann.run('/freecell new deal:2 cells:2').final();
  expect((await ann.run('/freecell move moves:1c').final()).text).toContain('no cell c');
  await ann.run('/freecell import variant:baker', { board: TIGHT.replaceAll('\n', ' ') }).final();
  expect((await ann.run('/freecell move moves:87').final()).text).toContain('which takes only 8♦');
  expect((await ann.run('/freecell move moves:32').final()).text).toContain('Moves 1');
});

test('a numbered deal that harder rules make impossible offers the next winnable one', async () => {
  const { ann } = await startWorld();
  const refusal = await ann.run('/freecell new deal:1 cells:1').final();
  expect(refusal.text).toContain('Deal 1 (FreeCell, 1 cell) is proved impossible');
  expect((await ann.press(refusal, 'Play the next').final()).text).toMatch(/Deal \d\d?\*\* · FreeCell, 1 cell/);
});

test('what cannot be dealt gets a plain refusal', async () => {
  const { ann } = await startWorld({ workers: { firstWinnable: async () => null } });
  const refusal = async (options: string) => (await ann.run(`/freecell new ${options}`).final()).text;
  expect(await refusal('cells:0 variant:baker')).toContain("no winnable deal of Baker's Game, no cells");
  expect(await refusal('cells:2 difficulty:easy')).toContain('Leave out difficulty');
  expect(await refusal('deal:5 difficulty:easy')).toContain('either deal or difficulty');
});
