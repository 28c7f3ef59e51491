import { expect, test } from 'vitest';
import { altAfter, altOn, buttonOn, deadEndLine, movesOn } from '../../support/board.ts';
import { MINUTE, startClub } from '../../support/club.ts';
import { answerFor, missFor, onlyPuzzles, ratingOn, WIN_IN_2, WIN_IN_3 } from '../../support/puzzles.ts';
import { commands } from '../../support/screens.ts';

async function start(...puzzles) {
  const world = await startClub();
  onlyPuzzles(world.db, ...puzzles);
  const typed = (movesFor) => (player) => commands(player, `move moves:${movesFor(world.db, player.user.id)}`);
  return Object.assign(world, { solve: typed(answerFor), miss: typed(missFor) });
}

async function press(player, message, ...labels: string[]) {
  for (const label of labels) message = await player.press(message, label).final();
  return message;
}

test('a tap that could mean more than one place asks which, and the next puzzle is one press away', async () => {
  const { ann } = await start(WIN_IN_2, WIN_IN_3);
  const open = await commands(ann, 'puzzle');
  expect(open.text).toMatch(/Win in 2 · Moves 0 · Rating 1500/);
  expect(open.text).not.toMatch(/Par|Solved|Missed/);
  expect([altOn(open), open.rows.length]).toEqual([altAfter(WIN_IN_2.start), 5]);

  const asked = await press(ann, open, '8');
  expect([movesOn(asked), asked.rows[4]]).toEqual([0, ['Home', 'Cancel']]);
  expect((await press(ann, asked, '2')).text).toContain('Right. 1 move to go.');
  const howMany = await press(ann, open, '5', '6');
  const [menu] = howMany.components[4].components;
  const solved = await ann.pressId(howMany, menu.custom_id, [menu.options[0].value]).final();
  expect(solved.text).toContain('Solved');
  expect(ratingOn(solved)).toBeGreaterThan(1500);

  const next = await press(ann, solved, 'Next puzzle');
  expect([next.id, ratingOn(next), altOn(next)]).toEqual([open.id, ratingOn(solved), altAfter(WIN_IN_3.start)]);
  const again = await ann.pressId(next, buttonOn(solved, 'Next puzzle').custom_id).final();
  expect([altOn(again), altOn(await commands(ann, 'puzzle'))]).toEqual([altOn(next), altOn(next)]);
});

test('a tap with one meaning is played, and offers no other place', async () => {
  const { ann } = await start(WIN_IN_3);
  const moved = await press(ann, await commands(ann, 'puzzle'), '2');
  expect([altOn(moved), moved.rows[4]]).toEqual([altAfter(WIN_IN_3.start, '26'), ['Type', 'More']]);
});

test('a miss says why, Show animates the answer, and Retry is not rated', async () => {
  const { ann } = await start(WIN_IN_2);
  const { modal } = await ann.press(await commands(ann, 'puzzle'), 'Type');
  const missed = await ann.submit(modal, { [modal.fields[0].label]: '1a' }).final();
  expect(missed.text).toMatch(/Missed.*You played .*1 move/);
  expect(ratingOn(missed)).toBeLessThan(1500);
  expect(missed.rows.flat()).toEqual(expect.arrayContaining(['Next puzzle', 'Retry', 'Show']));

  const shown = await press(ann, missed, 'Show');
  expect([shown.id, shown.attachments.map(({ name }) => name)]).toEqual([missed.id, ['replay.gif']]);
  expect(shown.text).toContain('82 56');
  const retried = await press(ann, shown, 'Retry');
  expect([movesOn(retried), altOn(retried)]).toEqual([0, altAfter(WIN_IN_2.start)]);
  const solved = await commands(ann, 'move moves:82 56');
  expect(solved.text).toMatch(/Only your first try was rated[\s\S]*Solved/);
  expect(ratingOn(solved)).toBe(ratingOn(missed));
  expect((await press(ann, retried, 'Hint')).text).toContain('Solved');
});

test('commands act on the puzzle, and More leads back to the practice game', async () => {
  const { ann } = await start(WIN_IN_2);
  await commands(ann, 'new deal:1', 'move moves:3a', 'puzzle');
  expect((await commands(ann, 'move moves:1h')).text).toContain('No move was made');
  const more = await press(ann, await commands(ann, 'resume'), 'More');
  expect(['Next puzzle', 'Show'].map((label) => buttonOn(more, label).disabled)).toEqual([true, true]);
  const hinted = await press(ann, await commands(ann, 'hint'), 'Use a hint');
  expect(hinted.text).toMatch(/Help counted as a miss[\s\S]*`82`/);
  expect(ratingOn(hinted)).toBeLessThan(1500);
  expect((await press(ann, more, 'Practice')).text).toMatch(/Deal 1\b.*Moves 1/);
});

test('a share has the position and no answer, and whoever tries it is not rated', async () => {
  const { ann, bob, solve, server, pass } = await start(WIN_IN_2);
  await commands(ann, 'puzzle');
  const post = await press(ann, await solve(ann), 'Share');
  expect(post.text).toMatch(/Win in 2[\s\S]*Ann solved it at the first try/);
  expect([altOn(post), post.text.includes('82')]).toEqual([altAfter(WIN_IN_2.start), false]);

  const board = await press(bob, post, 'Try this puzzle');
  expect([board.id === post.id, altOn(board)]).toEqual([false, altOn(post)]);
  expect((await solve(bob)).text).toMatch(/Rating 1500 \(not at stake\)\n.*Solved/);

  await press(ann, await commands(ann, 'forget-me'), 'Delete everything');
  await pass(MINUTE);
  expect(server.general.messages().find(({ id }) => id === post.id).text).not.toContain('Ann');
});

test('stats draw the rating, and the leaderboard ranks the server without those hidden or forgotten', async () => {
  const world = await start(WIN_IN_2);
  const { ann, bob, cat, server } = world;
  expect((await commands(ann, 'leaderboard period:puzzles')).text).toContain('Nobody here');
  for (const player of [ann, bob, cat]) await commands(player, 'puzzle');
  const [low, high] = [ratingOn(await world.miss(ann)), ratingOn(await world.solve(bob))];
  const stats = await commands(bob, 'stats');
  expect(stats.text).toContain(`Puzzle rating ${high}? · Still finding the level · 1 of 1`);
  expect(altOn(stats)).toContain(`from 1500 to ${high}`);
  const rows = [`1. Bob · ${high}? · 1 solved`, `2. Ann · ${low}? · 0 solved`];
  expect(await world.standings(cat, 'puzzles')).toEqual(rows);
  expect(await world.standings(world.addServer('Other').ann, 'puzzles')).toEqual([]);
  expect((await commands(ann, 'leaderboard period:puzzles date:yesterday')).text).toContain('Leave out the date');

  const { id } = await commands(cat, 'leaderboard period:puzzles public:true');
  const posted = async () => {
    await world.pass(MINUTE);
    return world.rows(server.general.messages().find((message) => message.id === id).text);
  };
  expect(await posted()).toEqual(rows);
  await ann.run('/freecell-admin exclude', { player: bob.user }).final();
  expect(await posted()).toEqual([`1. Ann · ${low}? · 0 solved`]);
  await press(ann, await commands(ann, 'forget-me'), 'Delete everything');
  expect(await posted()).toEqual([]);
});

test('the daily post has a puzzle of the day, and counts who solved it here', async () => {
  const world = await start();
  const { ann, bob } = world;
  await world.setUp();
  await world.pass(0);
  const [post] = world.posts();
  expect(post.text).toContain('Nobody here has solved the puzzle of the day');
  const [hers, his] = [await press(ann, post, 'Puzzle of the day'), await press(bob, post, 'Puzzle of the day')];
  expect([hers.text, altOn(hers)]).toEqual([expect.stringMatching(/Puzzle of the day.*Win in/), altOn(his)]);
  await world.solve(ann);
  await world.miss(bob);
  await world.pass(MINUTE);
  expect(world.posts()[0].text).toContain('1 player here has solved the puzzle of the day');
});

test('a review offers the position before the losing move as an unrated puzzle', { tags: ['slow'] }, async () => {
  const world = await start();
  const { ann, bob } = world;
  const line = deadEndLine(1).split(' ');
  const review = await commands(ann, 'new deal:1', `move moves:${line.join(' ')}`, 'review');
  const [, number, better] = /Move (\d+) lost the game[\s\S]*Better: .*\(`(\w+)`\)/.exec(review.text);
  const puzzle = await press(ann, review, 'Solve as a puzzle');
  expect([puzzle.text, altOn(puzzle)]).toEqual([expect.stringMatching(/Only move.*not at stake/), altOn(review)]);
  const missed = await commands(ann, `move moves:${line[number - 1]}`);
  expect([missed.text, ratingOn(missed)]).toEqual([expect.stringContaining('Missed'), 1500]);
  await press(ann, missed, 'Retry');
  const solved = await commands(ann, `move moves:${better}`);
  expect(solved.text).toContain('Solved');
  expect(movesOn(await commands(ann, 'resume game:practice'))).toBe(line.length);

  // It comes from her game, so it goes when she does, even from someone who is trying it.
  const post = await press(ann, solved, 'Share');
  const his = await press(bob, post, 'Try this puzzle');
  await press(ann, await commands(ann, 'forget-me'), 'Delete everything');
  expect((await press(bob, his, 'Hint')).text).toContain('no longer');
  expect((await commands(bob, 'puzzle')).text).toContain('Win in');
});

test('the suggestions of move tell nothing of where a move leads', async () => {
  const { ann } = await start(WIN_IN_2);
  await commands(ann, 'puzzle');
  const suggest = async (typed: string) =>
    (await ann.autocomplete(`/freecell move moves:${typed}`)).choices.map(({ value }) => value);
  expect(await suggest('8')).toContain('82');
  for (const move of ['82', '1a']) expect(await suggest(move)).toEqual([move]);
  for (const line of ['82 5', '82 56', '1a 56', '82 13']) expect(await suggest(line)).toEqual([]);
});

test('a first miss shows no cross and no minus, warm-up or rated, and offers the lessons', async () => {
  const { ann, db } = await startClub();
  let board = await commands(ann, 'puzzle');
  expect(board.text).toMatch(/Puzzle warm-up 1 of 3.*Win in 2.*Rating 1500/);
  for (const says of ['2 warm-ups left', '1 warm-up left', 'next puzzle is rated', '1460 (finding your level)']) {
    const missed = await commands(ann, `move moves:${missFor(db, ann.user.id)}`);
    for (const part of ['Missed', says]) expect(missed.text).toContain(part);
    expect(missed.text).not.toMatch(/❌|−/);
    expect(missed.rows.flat()).toEqual(expect.arrayContaining(['Next puzzle', 'Retry', 'Show', 'Learn']));
    board = await press(ann, missed, 'Next puzzle');
  }
  expect((await commands(ann, 'stats')).text).toMatch(/Puzzle rating 1460\? · Still finding the level$/m);
});
