import { expect, test } from 'vitest';
import { numberedDeal } from '../../../src/rules/deal.ts';
import {
  altAfter,
  altOn,
  buttonOn,
  deadEndLine,
  importText,
  movesOn,
  parOn,
  solutionFor,
  TIGHT,
} from '../../support/board.ts';
import { startWorld } from '../../support/bot.ts';

const DEAL_1 = numberedDeal(1);

test('a new board is private, has five rows and says what three stars allow', async () => {
  const { ann, bob } = await startWorld();
  const board = await ann.run('/freecell new deal:1').final();
  expect(board.ephemeral).toBe(true);
  expect(bob.messages()).toEqual([]);
  expect(board.rows).toEqual([
    ['a', 'b', 'c', 'd'],
    ['1 · 6♠', '2 · 9♣', '3 · 2♥', '4 · 6♥'],
    ['5 · 6♣', '6 · 3♦', '7 · 8♣', '8 · 10♣'],
    ['Undo', 'Redo', 'Pick', 'Hint'],
    ['Type', 'More', 'Learn'],
  ]);
  const disabled = board.buttons.filter((button) => button.disabled).map((button) => button.label);
  expect(disabled).toEqual(['a', 'b', 'c', 'd', 'Undo', 'Redo']);
  expect(board.text).toMatch(/Deal 1\b.*(Easy|Medium|Hard) · Moves 0 · Par \d+/);
  expect(board.text).toContain(`Three stars within ${Math.ceil(1.5 * parOn(board))} moves`);
  expect(altOn(board)).toContain('Column 1: jack diamonds, king diamonds, 2 spades, 4 clubs, 3 spades, 6 diamonds');
});

test('an ace that is free at the opening stays until the first move', async () => {
  const { ann } = await startWorld();
  const board = await ann.run('/freecell new deal:24').final();
  expect(board.text).toContain('A♠ goes home by itself after the first move');
  expect(altOn(board)).toContain('Home: empty');
  expect((await ann.run('/freecell move moves:8a').final()).text).toContain('A♠ went home');
});

test('undo, redo and restart walk the line, and a new move drops what was undone', async () => {
  const { ann } = await startWorld();
  await ann.run('/freecell new deal:1').final();
  const at = async (command: string) => altOn(await ann.run(`/freecell ${command}`).final());
  expect(await at('move moves:3a 32 7b 3c')).toBe(altAfter(DEAL_1, '3a 32 7b 3c'));
  expect(await at('undo')).toBe(altAfter(DEAL_1, '3a 32 7b'));
  expect(await at('undo count:2')).toBe(altAfter(DEAL_1, '3a'));
  expect(await at('restart')).toBe(altAfter(DEAL_1));
  expect((await ann.run('/freecell undo').final()).text).toContain('nothing to undo');
  expect(await at('redo count:99')).toBe(altAfter(DEAL_1, '3a 32 7b 3c'));
  expect(await at('undo count:99')).toBe(altAfter(DEAL_1));
  expect(await at('move moves:1d')).toBe(altAfter(DEAL_1, '1d'));
  expect((await ann.run('/freecell redo').final()).text).toContain('nothing to redo');
});

test('an illegal move gets its reason, and none of its line is played', async () => {
  const { ann } = await startWorld();
  const board = await importText(ann, TIGHT);
  const refusal = async (moves: string) => (await ann.run('/freecell move', { moves }).final()).text;
  expect(await refusal('12')).toContain('That run is 5 cards; you have room to move 4');
  expect(await refusal('3b 4b')).toBe('Move 2 (4b): Cell b already holds Q♣. No move was made.');
  expect(await refusal('3b 9x')).toMatch(/^Move 2 \(9x\)/);
  expect(await refusal('ab ba '.repeat(251))).toContain('500');
  expect(altOn(await ann.run('/freecell resume').final())).toBe(altOn(board));
});

test('a dead end says so, and Undo leads out of it', async () => {
  const { ann } = await startWorld();
  await ann.run('/freecell new deal:1').final();
  const stuck = await ann.run('/freecell move', { moves: deadEndLine(1) }).final();
  expect(stuck.text).toContain('Dead end');
  expect(stuck.rows[4]).toEqual(['Restart', 'Review', 'New', 'Start coach']);
  expect(stuck.buttons.slice(0, 12).every((button) => button.disabled)).toBe(true);
  const back = await ann.press(stuck, 'Undo').final();
  expect(back.text).not.toContain('Dead end');
  expect(movesOn(back)).toBe(movesOn(stuck) - 1);
});

test('a win shows stars, moves against par and playing time, and offers the next deal', async () => {
  const world = await startWorld();
  const { ann, db } = world;
  const board = await ann.run('/freecell new deal:1').final();
  const [first, ...rest] = solutionFor(db, ann).split(' ');
  await world.pass(65_000);
  await ann.run('/freecell move', { moves: first }).final();
  await world.pass(5 * 3_600_000);
  const won = await ann.run('/freecell move', { moves: rest.join(' ') }).final();
  expect(won.text).toContain(`**You won!** ⭐⭐⭐ ${parOn(board)} moves, level with par, in 11:05.`);
  expect(won.rows).toEqual([
    ['More', 'Undo'],
    ['Next deal', 'Share', 'Review', 'Replay'],
  ]);
  expect((await ann.run('/freecell move moves:1a').final()).text).toContain('already won');

  const next = await ann.press(won, 'Next deal').final();
  expect([next.id, movesOn(next)]).toEqual([won.id, 0]);
  expect(next.text).toMatch(/Deal 2\b/);
  expect((await ann.run('/freecell replay').final()).text).toContain('Replay · Deal 1*');
  await ann.press(next, 'More');
  expect((await ann.press(next, 'Take back').final()).text).toBe(won.text);
});

test('stars fall at one and a half times par, and at twice par', async () => {
  const { ann, db } = await startWorld();
  const par = parOn(await importText(ann, TIGHT));
  const solution = solutionFor(db, ann);
  const starsWith = async (extra: number) => {
    await ann.run('/freecell restart').final();
    const detour = extra % 2 === 0 ? 'ab ba '.repeat(extra / 2) : `ab bc ca ${'ab ba '.repeat((extra - 3) / 2)}`;
    const won = await ann.run('/freecell move', { moves: detour + solution }).final();
    return won.text.match(/⭐/g).length;
  };
  const three = Math.ceil(1.5 * par) - par;
  const stars = [];
  for (const extra of [three, three + 1, par, par + 1]) stars.push(await starsWith(extra));
  expect(stars).toEqual([3, 2, 2, 1]);
});

test('a new deal over a game in progress can be taken back, even after dealing twice', async () => {
  const { ann } = await startWorld();
  await ann.run('/freecell new deal:1').final();
  const old = await ann.run('/freecell move moves:3a 32').final();
  expect((await ann.run('/freecell new deal:24').final()).text).toContain('Deal 1 is set aside');
  const board = await ann.run('/freecell new deal:617').final();
  expect((await ann.press(old, 'Undo').final()).text).toMatch(/Deal 617.*Moves 0/);

  expect((await ann.press(board, 'More').final()).rows[0]).toEqual(['Restart', 'New', 'Take back last game']);
  expect(altOn(await ann.press(board, 'Take back').final())).toBe(altAfter(DEAL_1, '3a 32'));
  expect(buttonOn(await ann.press(board, 'More').final(), 'Take back')).toBeUndefined();
  expect(movesOn(await ann.run('/freecell undo').final())).toBe(1);
});

test('a practice game and the daily stand side by side, in servers and DMs', async () => {
  const { ann, discord } = await startWorld();
  const inDm = discord.as(ann.user);
  expect((await inDm.run('/freecell resume').final()).text).toContain('no game yet');
  await ann.run('/freecell new deal:1').final();
  await inDm.run('/freecell move moves:3a').final();
  const daily = await inDm.run('/freecell daily').final();
  expect(altOn(await ann.run('/freecell resume').final())).toBe(altOn(daily));
  expect(altOn(await ann.run('/freecell resume game:practice').final())).toBe(altAfter(DEAL_1, '3a'));
  expect(movesOn(await ann.run('/freecell move moves:32').final())).toBe(2);
  await inDm.press(daily, '1').final();
  expect((await ann.run('/freecell undo').final()).text).toMatch(/Daily.*Moves 0/);
  expect(altOn(await ann.run('/freecell resume game:daily').final())).toBe(altOn(daily));
});

test('a double press makes one move, and an outdated board shows the current one', async () => {
  const { ann } = await startWorld();
  const board = await ann.run('/freecell new deal:1').final();
  const press = (label: string) => ann.press(board, label, { stale: true });
  await Promise.all([press('3'), press('3')]);
  expect(altOn(ann.current(board))).toBe(altAfter(DEAL_1, '3a'));

  // Back at the same position, but not at the same revision.
  await ann.run('/freecell undo').final();
  const shown = await press('1').final();
  expect([shown.id, movesOn(shown)]).toEqual([board.id, 0]);
  expect(shown.text).toContain('out of date');
});

test("a press on someone else's board changes nothing and offers the deal", async () => {
  const { ann, bob } = await startWorld();
  const board = await ann.run('/freecell new deal:1 public:true').final();
  expect([board.ephemeral, board.pinged]).toEqual([false, []]);
  for (const label of ['3', 'Hint', 'Type', 'More']) {
    const { ephemeral, rows } = await bob.press(board, label).final();
    expect([ephemeral, rows[0]]).toEqual([true, ['Play this deal']]);
  }
  expect(ann.current(board)).toEqual(board);
  const own = await bob.press(bob.messages().at(-1), 'Play this deal').final();
  expect([own.ephemeral, altOn(own)]).toEqual([true, altAfter(DEAL_1)]);
  expect((await ann.run('/freecell resume').final()).text).not.toContain('Assisted');
});

test('an old public board never shows the private game that replaced it', async () => {
  const { ann } = await startWorld();
  const board = await ann.run('/freecell new deal:1 public:true').final();
  await ann.run('/freecell new deal:24').final();
  const shown = await ann.press(board, '3').final();
  expect([shown.ephemeral, shown.text.includes('Deal 24')]).toEqual([true, true]);
  expect(ann.current(board)).toEqual(board);
});

test('an impossible deal is never dealt, and the next is offered', async () => {
  const { ann } = await startWorld();
  const refusal = await ann.run('/freecell new deal:11982').final();
  expect(refusal.text).toContain('Deal 11982 is proved impossible');
  expect((await ann.run('/freecell resume').final()).text).toContain('no game yet');
  expect(altOn(await ann.press(refusal, 'Play deal 11983').final())).toBe(altAfter(numberedDeal(11983)));
});

test('export gives the deal, the position and the moves, and a file when they are too many', async () => {
  const { ann } = await startWorld();
  await ann.run('/freecell new deal:1').final();
  await ann.run('/freecell move moves:3a 32 7b').final();
  await ann.run('/freecell undo').final();
  const { text } = await ann.run('/freecell export').final();
  expect(text).toMatch(/^```\nDeal 1\n[\s\S]*Freecells: 2H - - -\n[\s\S]*\nMoves: 3a 32\n```$/);

  for (let line = 0; line < 2; line++) await ann.run('/freecell move', { moves: 'ab ba '.repeat(250) }).final();
  const long = await ann.run('/freecell export').final();
  expect(long.text).toContain('Freecells: 2H - - -');
  expect(Buffer.from(long.attachments[0].data).toString()).toContain(`Moves: 3a 32${' ab ba'.repeat(500)}\n`);
});
