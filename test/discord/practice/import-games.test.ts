import { expect, test } from 'vitest';
import { formatCard } from '../../../src/notation/card.ts';
import { formatBoard } from '../../../src/notation/format-board.ts';
import { numberedDeal, shuffledDeal } from '../../../src/rules/deal.ts';
import { altAfter, altOn, importText, solutionFor, TIGHT } from '../../support/board.ts';
import { startWorld } from '../../support/bot.ts';
import { seededPick } from '../../support/games.ts';

test('a board with two readings is shown both ways, and a second tap keeps the game', async () => {
  const { ann, db } = await startWorld();
  const deal = shuffledDeal(seededPick(7));
  const question = await importText(ann, deal.columns.flat().map(formatCard).join(' '));
  expect(question.text).toContain('Which position is it?');
  expect(question.attachments).toHaveLength(2);
  expect(db.prepare('SELECT count(*) FROM games').pluck().get()).toBe(0);

  expect(altOn(await ann.press(question, 'Play 1 (columns)').final())).toBe(altAfter(deal));
  await ann.run('/freecell move moves:1f').final();
  expect((await ann.press(question, 'Play 1 (columns)').final()).text).toContain('Moves 1');
  expect(altOn(await ann.press(question, 'Play 2 (rows)').final())).not.toBe(altAfter(deal));
});

test('the open daily is not offered, in either reading', async () => {
  const { ann, db } = await startWorld();
  await ann.run('/freecell daily').final();
  const { columns } = JSON.parse(db.prepare('SELECT layout FROM deals JOIN games ON deal_id = deals.id').pluck().get());
  const inRows = columns[0].flatMap((_, row) => columns.flatMap((column) => column.slice(row, row + 1)));
  expect((await importText(ann, columns.flat().map(formatCard).join(' '))).text).toContain('looks like the open daily');
  const question = await importText(ann, inRows.map(formatCard).join(' '));
  expect((await ann.press(question, 'Play 2 (rows)').final()).text).toContain('looks like the open daily');
});

test('a won export opens as a replay, which is never a win of the importer', async () => {
  const { ann, bob, cat, db } = await startWorld();
  await ann.run('/freecell new deal:617').final();
  const line = solutionFor(db, ann);
  const won = await ann.run('/freecell move', { moves: `#617 (2nd try) ${line} 1h` }).final();
  expect(won.text).toMatch(/left out 1 move after the win.*You won/s);
  const post = await ann.press(won, 'Share').final();

  const opened = await importText(bob, (await ann.run('/freecell export').final()).text);
  expect(opened.text).toMatch(/Deal 617.*Moves 0.*to replay/s);
  expect((await bob.run('/freecell replay').final()).attachments[0].name).toMatch(/gif$/);
  const end = await bob.run('/freecell redo count:500').final();
  expect(end.text).toContain('does not count as your win');
  expect(db.prepare('SELECT count(*) FROM games WHERE best_moves IS NOT NULL').pluck().get()).toBe(1);
  await bob.run('/freecell restart').final();
  await bob.press(post, 'Play this deal').final();
  expect((await bob.run('/freecell move', { moves: line }).final()).text).toContain('You won');

  await importText(cat, TIGHT);
  await cat.run('/freecell move', { moves: solutionFor(db, cat) }).final();
  const again = await importText(ann, (await cat.run('/freecell export').final()).text);
  expect(again.text).toMatch(/Imported board.*to replay/s);
});

test('options beside a Rules line are used, and said to be', async () => {
  const { ann } = await startWorld();
  const board = `Rules: FreeCell, 3 cells\n${TIGHT}`;
  const used = /Rules line says FreeCell, 3 cells, but I used FreeCell, as you asked/;
  expect((await ann.run('/freecell import cells:4', { board }).final()).text).toMatch(used);
  const { modal } = await ann.run('/freecell import cells:4');
  expect((await ann.submit(modal, { text: board }).final()).text).toMatch(used);
  expect((await importText(ann, board)).text).toContain('3 cells');
});

test('an opening shows its number, and a large deal is dealt only when asked for', async () => {
  const { ann, bob, db } = await startWorld();
  expect((await importText(ann, formatBoard(numberedDeal(987_654)))).text).toContain('Deal 987654');
  expect((await ann.run('/freecell move', { moves: '#617 a1' }).final()).text).toContain('are for deal 617');
  const large = await bob.run('/freecell new deal:8589934591').final();
  expect(altOn(large)).toBe(altAfter(numberedDeal(8_589_934_591)));
  const difficulty = db.prepare('SELECT difficulty FROM deals WHERE number = 8589934591').pluck().get();
  expect((await ann.run('/freecell new', { difficulty }).final()).text).toMatch(/Deal \d{1,7}\b/);
});
