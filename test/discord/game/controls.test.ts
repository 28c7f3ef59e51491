import { expect, test } from 'vitest';
import { numberedDeal } from '../../../src/rules/deal.ts';
import { decode, inked } from '../../render/pixels.ts';
import { altAfter, altOn, buttonOn, importText, movesOn, ROOMY } from '../../support/board.ts';
import { startWorld } from '../../support/bot.ts';

const DEAL_1 = numberedDeal(1);
const enabledPlaces = (board) =>
  board.buttons.slice(0, 12).flatMap(({ disabled, label }) => (disabled ? [] : label[0]));

test('after a tap, one press swaps the move for another place', async () => {
  const { ann } = await startWorld();
  const board = await importText(ann, ROOMY);
  const tapped = await ann.press(board, '8').final();
  expect(altOn(tapped)).toMatch(/Column 6: [^.]*10 clubs, 9 hearts, 8 clubs\./);
  expect(tapped.rows[4].toSorted()).toEqual(['More', '→ 5', '→ 7', '→ cell']);
  const swapped = await ann.press(board, '→ cell').final();
  expect([movesOn(swapped), swapped.rows[0][1]]).toEqual([1, 'b · 8♣']);
  expect(swapped.rows[4]).toContain('→ 6');
  expect(altOn(await ann.press(board, 'Undo').final())).toBe(altOn(board));
});

test('Pick takes a source, a destination, and a count where there is a choice', async () => {
  const { ann } = await startWorld({ realPictures: true });
  const board = await importText(ann, ROOMY);
  await ann.press(board, 'Pick');
  const picked = await ann.press(board, '1').final();
  expect(enabledPlaces(picked)).toEqual(['b', 'c', 'd', '2', '5']);
  expect(picked.rows[4]).toEqual(['Home', 'Cancel']);
  expect(buttonOn(picked, 'Home').disabled).toBe(true);
  expect(picked.attachments[0].data).not.toEqual(board.attachments[0].data);

  const counting = await ann.press(board, '5').final();
  expect(counting.selects[0].options.map(({ label }) => label)).toEqual(['4 cards', '3 cards', '2 cards', '1 card']);
  expect(movesOn(counting)).toBe(0);
  const moved = await ann.choose(board, '2 cards').final();
  expect(altOn(moved)).toContain('Column 5: 9 spades, 8 hearts.');
  expect((await ann.run('/freecell export').final()).text).toContain('Moves: 15v2');

  await ann.press(board, 'Pick');
  await ann.press(board, '3');
  expect((await ann.press(board, 'Cancel').final()).rows).toEqual(moved.rows);
});

test('a setting makes Pick the default, and the Pick button turns it off for a move', async () => {
  const { ann } = await startWorld();
  await ann.press(await ann.run('/freecell settings').final(), 'Pick by default');
  const board = await ann.run('/freecell new deal:1').final();
  expect(movesOn(await ann.press(board, '3').final())).toBe(0);
  expect(altOn(await ann.press(board, 'c').final())).toBe(altAfter(DEAL_1, '3c'));
  await ann.press(board, 'Pick');
  expect(movesOn(await ann.press(board, '3').final())).toBe(2);
  expect((await ann.press(board, '1').final()).rows[4]).toEqual(['Home', 'Cancel']);
});

test('the box plays many moves as typed, and keeps a line that was refused', async () => {
  const { ann } = await startWorld();
  const board = await ann.run('/freecell new deal:1').final();
  const { modal } = await ann.press(board, 'Type');
  const refusal = await ann.submit(modal, { text: '3a, 3 to 2; 7a' }).final();
  expect(refusal.text).toContain('Move 3 (7a): Cell a already holds');
  expect(ann.current(board)).toEqual(board);

  const again = (await ann.press(board, 'Type')).modal;
  expect(again.components[0].component.value).toBe('3a, 3 to 2; 7a');
  const played = await ann.submit(again, { text: '`3A, 3 to 2;\n７→b.`' }).final();
  expect([played.id, altOn(played)]).toEqual([board.id, altAfter(DEAL_1, '3a 32 7b')]);
  expect((await ann.press(board, 'Type')).modal.components[0].component.value).toBeUndefined();
});

test('a box that was opened on an older board plays nothing', async () => {
  const { ann } = await startWorld();
  const board = await ann.run('/freecell new deal:1').final();
  const { modal } = await ann.press(board, 'Type');
  await ann.run('/freecell move moves:1a').final();
  expect(altOn(await ann.submit(modal, { text: '3b' }).final())).toBe(altAfter(DEAL_1, '1a'));
});

test('move autocompletes the legal moves in words', async () => {
  const { ann } = await startWorld();
  const suggest = async (typed: string) => (await ann.autocomplete(`/freecell move moves:${typed}`)).choices;
  expect(await suggest('')).toEqual([]);
  await ann.run('/freecell new deal:1').final();
  expect(await suggest('')).toContainEqual({ name: '3a · 2♥ to cell a', value: '3a' });
  expect((await suggest('3a 3')).map(({ value }) => value)).toEqual(['3a 32', '3a 3b', '3a 3c', '3a 3d']);
  expect((await suggest('3A'))[0].value).toBe('3a');
  expect((await suggest('9♣')).map(({ value }) => value)).toEqual(['2a']);
  expect(await suggest('nonsense')).toEqual([]);
  expect((await suggest('3a · 2♥ to cell a 3'))[0].value).toBe('3a 32');
  const edited = await ann.run('/freecell move', { moves: '3a · 2♥ to cell a, 32' }).final();
  expect(altOn(edited)).toBe(altAfter(DEAL_1, '3a 32'));
});

test('each look changes the picture, and the text board gives the position in words', async () => {
  const { ann, bob } = await startWorld({ realPictures: true });
  const pictures = new Set<string>();
  await ann.run('/freecell new deal:1').final();
  for (const setting of ['', 'four-colour:true', 'high-contrast:true', 'four-colour:false']) {
    await ann.run(`/freecell settings ${setting}`).final();
    pictures.add(Buffer.from((await ann.run('/freecell resume').final()).attachments[0].data).toString('base64'));
  }
  expect(pictures.size).toBe(4);

  await ann.run('/freecell settings text-board:true').final();
  const board = await ann.run('/freecell move moves:3a').final();
  expect(board.text).toContain('2 hearts to cell a');
  expect(board.text).toContain('jack diamonds, king diamonds, 2 spades');
  expect(board.rows[0][0]).toBe('a · 2 hearts');
  expect((await bob.run('/freecell new deal:1').final()).text).not.toContain('jack diamonds');
});

test('the yellow marks are on until their button turns them off', { tags: ['slow'] }, async () => {
  const { ann } = await startWorld({ realPictures: true });
  const yellowIn = ({ attachments }) => inked(decode(Buffer.from(attachments[0].data)), 'neededPaper').length;
  expect(yellowIn(await ann.run('/freecell new deal:1').final())).toBeGreaterThan(1000);
  const settings = await ann.press(await ann.run('/freecell settings').final(), 'Yellow marks: on').final();
  expect(settings.text).toContain('**Yellow marks** are off');
  for (const shown of [settings, await ann.run('/freecell resume').final()]) expect(yellowIn(shown)).toBeLessThan(100);
});

test('help teaches the game with a picture, and opens beside a board', async () => {
  const { ann } = await startWorld();
  const help = await ann.run('/freecell help').final();
  expect(help.text).toContain('alternating colours');
  expect((await ann.press(help, 'Tips').final()).text).toMatch(/supermove[\s\S]*Notation[\s\S]*Strategy/);
  expect(help.attachments).toHaveLength(1);
  expect((await ann.press(help, 'Buttons').final()).text).toContain('Pick');
  expect((await ann.press(help, 'Daily and more').final()).text).toContain('crown');

  const board = await ann.run('/freecell new deal:1').final();
  await ann.press(board, 'More');
  expect((await ann.press(board, 'Help').final()).id).not.toBe(board.id);
});
