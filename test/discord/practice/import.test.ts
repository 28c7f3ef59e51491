import { expect, test } from 'vitest';
import { formatCard } from '../../../src/notation/card.ts';
import { numberedDeal } from '../../../src/rules/deal.ts';
import { altAfter, altOn, buttonOn, deadEndLine, importText, solutionFor, TIGHT } from '../../support/board.ts';
import { startWorld } from '../../support/bot.ts';
import { solverOutput } from '../../support/solver-output.ts';

test('a board comes as text, a file or a paste, with the verdict, and stays out of the statistics', async () => {
  const { ann, db } = await startWorld();
  const typed = await importText(ann, TIGHT);
  expect(typed.text).toMatch(/Imported board.*Par \d+\n.*This board can be won/s);

  const saved = Buffer.from(`\ufeffMy board\r\n${TIGHT.toLowerCase().replaceAll('\n', '\r\n')}\r\n`, 'utf16le');
  const filed = await ann.run('/freecell import', { file: { name: 'board.txt', data: saved } }).final();
  expect(altOn(filed)).toBe(altOn(typed));

  const { columns } = numberedDeal(1);
  const rows = columns[0].map((_, row) =>
    columns.flatMap((cards) => (row in cards ? formatCard(cards[row]) : [])).join('\t'),
  );
  const { modal } = await ann.run('/freecell import');
  expect(altOn(await ann.submit(modal, { text: rows.join('\n') }).final())).toBe(altAfter(numberedDeal(1)));

  expect((await ann.run('/freecell move', { moves: solutionFor(db, ann) }).final()).text).toContain('You won');
  expect((await ann.run('/freecell stats').final()).text).toContain('\nGames 0\n');
});

test('an export imports back to the same position and rules', async () => {
  const { ann, bob, db } = await startWorld();
  await ann.run('/freecell new deal:2 cells:2').final();
  const board = await ann
    .run('/freecell move', { moves: solutionFor(db, ann).split(' ').slice(0, 9).join(' ') })
    .final();
  const { text } = await ann.run('/freecell export').final();
  expect(altOn(await importText(bob, text))).toBe(altOn(board));
});

test('a board that cannot be won is opened with that verdict, and the old game can be taken back', async () => {
  const { ann } = await startWorld();
  await ann.run('/freecell new deal:1').final();
  const stuck = await ann.run('/freecell move', { moves: deadEndLine(1) }).final();
  const board = await importText(ann, (await ann.run('/freecell export').final()).text);
  expect(board.text).toContain('proved impossible');
  expect(board.text).not.toMatch(/Par \d/);
  expect(altOn(board)).toBe(altOn(stuck));
  expect((await ann.press(board, 'Take back').final()).text).toContain('Deal 1');
});

test('a wrong board is refused with its cause, and the game in progress stays', async () => {
  const { ann, discord } = await startWorld();
  const board = await ann.run('/freecell new deal:1').final();
  const wrong = TIGHT.replace('7D', '7H');
  const { modal } = await ann.run('/freecell import');
  expect((await ann.submit(modal, { text: wrong }).final()).text).toMatch(/7♥ appears twice.*7♦ is missing/);
  expect((await ann.run('/freecell import')).modal.components[0].component.value).toBe(wrong);

  const before = discord.requests.length;
  const big = { name: 'big.txt', data: Buffer.from(TIGHT.padEnd(512 * 1024 + 1)) };
  expect((await ann.run('/freecell import', { file: big }).final()).text).toBe(
    'That is over 512 KB, the most that I read.',
  );
  expect(discord.requests.slice(before).map(({ route }) => route)).toEqual(['callback']);
  expect((await ann.run('/freecell import', { board: 'x', file: big }).final()).text).toContain('not both');
  expect((await importText(ann, 'Foundations: H-K C-K D-K S-K\n:\n:\n:\n:\n:\n:\n:\n:')).text).toContain(
    'home already',
  );
  expect(altOn(await ann.run('/freecell resume').final())).toBe(altOn(board));
});

test('a shared import can be played by others', async () => {
  const { ann, bob, db } = await startWorld();
  const start = await importText(ann, TIGHT);
  const won = await ann.run('/freecell move', { moves: solutionFor(db, ann) }).final();
  const post = await ann.press(won, 'Share').final();
  expect(buttonOn(post, 'Refresh')).toBeUndefined();
  expect(altOn(await bob.press(post, 'Play this deal').final())).toBe(altOn(start));
});

test("the bot's own alt text and a solver's long output are imported", { tags: ['slow'] }, async () => {
  const { ann, bob } = await startWorld();
  await ann.run('/freecell settings language:ja').final();
  await ann.run('/freecell new deal:2 cells:3 variant:baker').final();
  const board = await ann.run('/freecell move', { moves: '2b' }).final();
  const copied = await bob.run('/freecell import', { board: altOn(board) }).final();
  expect(altOn(copied)).toMatch(/^Baker's Game, 3 cells. Cell a: empty. Cell b: 5 spades./);

  const file = { name: 'out.txt', data: Buffer.from(solverOutput(numberedDeal(2)).padEnd(300_000, '\n')) };
  expect((await bob.run('/freecell import', { file }).final()).text).toMatch(/Deal 2.*moves to replay/s);
  const download = { name: 'freecell-data.txt', data: Buffer.alloc(600_000, ' ') };
  expect((await bob.run('/freecell import', { file: download }).final()).text).toContain('whole download');
});
