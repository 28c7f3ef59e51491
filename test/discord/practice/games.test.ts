import { expect, test } from 'vitest';
import { buttonOn, movesOn, solutionFor } from '../../support/board.ts';
import { startWorld } from '../../support/bot.ts';

const LAST_WINNABLE = { played: 0, moves: [{ from: '3', to: 'a', count: 1 }] };
/** The real ones take seconds, and these tests read only the words around them. */
const workers = {
  review: async () => ({
    movesNeeded: [40, null],
    mistakes: [{ index: 0, cost: null, better: LAST_WINNABLE.moves, reason: null }],
    finding: { kind: 'lost', lastWinnable: LAST_WINNABLE },
  }),
  animate: async () => new TextEncoder().encode('GIF89a'),
};

const run = (player, command: string) => player.run(`/freecell ${command}`).final();
const win = (player, db) => player.run('/freecell move', { moves: solutionFor(db, player) }).final();

test('unfinished games are offered by name and progress, from More and from resume', async () => {
  const { ann, db } = await startWorld();
  expect((await run(ann, 'resume game:choose')).text).toContain('no game yet');
  await run(ann, 'new deal:617');
  await run(ann, 'move moves:1a 2b 3c');
  await run(ann, 'new deal:1');
  await win(ann, db);
  const board = await run(ann, 'new deal:2 cells:2');
  const menu = await ann.press(await ann.press(board, 'More').final(), 'My games').final();
  expect(menu.id).not.toBe(board.id);
  const { options } = menu.components[0].components[0];
  expect(options.map(({ label, description }) => `${label}: ${description}`)).toEqual([
    'Deal 2 · FreeCell, 2 cells: 0 moves · 0 of 52 cards home',
    expect.stringMatching(/^Deal 617 · \w+: 3 moves · \d of 52 cards home$/),
    expect.stringMatching(/^Deal 1 · \w+: Won in \d+ moves$/),
  ]);
  const back = await ann.choose(await run(ann, 'resume game:choose'), options[1].label).final();
  expect([back.text.includes('Deal 617'), movesOn(back)]).toEqual([true, 3]);
  expect(movesOn(await run(ann, 'undo'))).toBe(2);
});

test.each(['2', 'Type', 'More'])('commands act on the board that an old %s brought up', async (label) => {
  const { ann } = await startWorld();
  const old = await run(ann, 'new deal:617');
  await run(ann, 'move moves:1a');
  await run(ann, 'daily');
  expect((await ann.press(old, label).final()).text).toContain('This is the current one');
  expect((await run(ann, 'move moves:2b')).text).toContain('Deal 617');
});

test("Play this deal on someone else's board resumes it the second time", async () => {
  const { ann, bob } = await startWorld();
  const watched = await run(ann, 'new deal:1 public:true');
  const takeUp = async () => bob.press(await bob.press(watched, '1').final(), 'Play this deal').final();
  await takeUp();
  await run(bob, 'move moves:1a');
  expect(movesOn(await takeUp())).toBe(1);
});

test("Retry leaves the review, which names a variant's rules, and keeps a public game public", async () => {
  const { ann } = await startWorld({ workers });
  await run(ann, 'new deal:2 cells:2 public:true');
  await run(ann, 'move moves:1a');
  const review = await run(ann, 'review');
  expect(review.text).toContain('**Review · Deal 2** · FreeCell, 2 cells');
  const board = await ann.press(review, 'Retry from here').final();
  expect([board.ephemeral, movesOn(board)]).toEqual([false, 0]);
  expect((await ann.press(review, 'Retry from here').final()).ephemeral).toBe(true);
  expect(ann.current(review).text).toBe(review.text);
});

test('a game that is lost with moves left offers Review, and says what it costs', async () => {
  const { ann } = await startWorld({ workers });
  await run(ann, 'new deal:1');
  const more = await ann.press(await run(ann, 'move moves:1a 1b 1c'), 'More').final();
  expect(more.text).toContain('Review counts as a hint');
  expect((await ann.press(more, 'Review').final()).text).toContain('This game now counts as assisted');
});

test('a win warns of what help would cost, and the next game says why it is marked', async () => {
  const { ann, db } = await startWorld({ workers });
  await run(ann, 'new deal:1');
  const won = await win(ann, db);
  expect(won.text).toContain('Review counts as a hint for later tries');
  const mine = await ann.press(won, 'Replay').final();
  expect(mine.text).toContain("the solver's line counts as a hint for later tries");
  expect((await ann.press(mine, "Solver's line").final()).text).toContain('Later wins of this deal count as assisted');
  expect((await run(ann, 'new deal:1')).text).toContain('Assisted: you had');
  expect((await win(ann, db)).text).toContain('Assisted: you had');
});

test("just after a new deal, the solver's replay is of the game before", async () => {
  const { ann, db } = await startWorld({ workers });
  await run(ann, 'new deal:1');
  await ann.press(await win(ann, db), 'Next deal').final();
  expect((await run(ann, 'replay line:solver')).text).toContain('Replay · Deal 1**');
  expect((await run(ann, 'resume')).text).not.toContain('Assisted');
});

test("yesterday's best line is the solver's when the winner followed hints", { tags: ['slow'] }, async () => {
  const world = await startWorld({ workers });
  const { ann, db, server } = world;
  await ann.run('/freecell-admin daily').final();
  await ann.press(await ann.press(await run(ann, 'daily'), 'Hint').final(), 'Use a hint').final();
  await win(ann, db);
  await world.pass(14 * 3_600_000);
  const post = server.general.messages().at(-1);
  const { text } = await ann.press(post, buttonOn(post, 'Yesterday').label).final();
  expect(text).toMatch(/by the solver\n\S+ led this server with \d+ moves, using hints\./);
});
