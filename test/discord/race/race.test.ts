import { expect, test } from 'vitest';
import { COUNTDOWN_MS, LOBBY_MS } from '../../../src/play/race/terms.ts';
import { altOn, movesOn } from '../../support/board.ts';
import { MINUTE, said, startClub } from '../../support/club.ts';
import { finishRace, openLobby, startRace } from '../../support/race.ts';

/** Longer than a race's message rests between edits. */
const REST_MS = 5000;

const racerLines = ({ text }) => text.split('\n').filter((line) => /\*\*\d+\.\*\*/.test(line));

/** Two people with the app on their own accounts, where the bot is not. */
function guestsIn({ discord }, place: 'server' | 'group') {
  const users = ['Gus', 'Hal'].map((name) => discord.addUser(name, { installedApp: true }));
  const channel = place === 'group' ? discord.addGroupDm(users) : discord.addServer('Away', { withBot: false }).general;
  return users.map((user) => discord.as(user, channel));
}

test('three race from the lobby to the podium, the replay and a rematch', { tags: 'slow' }, async () => {
  const world = await startClub();
  const { ann, bob, cat } = world;
  await ann.run('/freecell new deal:1').final();
  const practice = await ann.run('/freecell move moves:3a').final();
  const post = await ann.run('/freecell race minutes:5').final();
  expect([post.ephemeral, post.rows]).toEqual([false, [['Join', 'Leave', 'Start']]]);
  for (const rival of [bob, cat]) await rival.press(post, 'Join').final();
  expect(ann.current(post).text).toContain('Ann · Bob · Cat');
  expect(await bob.press(post, 'Start').final()).toMatchObject({
    ephemeral: true,
    text: expect.stringMatching(/Only the first player/),
  });
  const running = await ann.press(post, 'Start').final();
  expect([running.rows, running.attachments]).toEqual([[['Play', 'Standings']], []]);
  expect(running.text).toContain(`<t:${(world.now() + COUNTDOWN_MS + 5 * MINUTE) / 1000}:R>`);

  await world.pass(COUNTDOWN_MS);
  const [hers, his] = [await ann.press(post, 'Play').final(), await bob.press(post, 'Play').final()];
  expect([hers.ephemeral, altOn(hers)]).toEqual([true, altOn(his)]);
  expect([hers.buttons.find(({ label }) => label === 'Hint').disabled, hers.text.includes('Hints wait')]).toEqual([
    true,
    true,
  ]);
  for (const command of ['hint', 'export'])
    expect(await said(ann.run(`/freecell ${command}`))).toContain('the race has ended');
  await world.pass(83_000);
  const won = await finishRace(world, bob, post);
  expect(won.text).toContain('You were first, in 1:23.');
  await finishRace(world, cat, post, 1);
  await world.pass(REST_MS);
  expect(racerLines(ann.current(post))).toEqual([
    `\`████████\` **1.** Bob · 🏁 1:23 · ${movesOn(won)} moves`,
    expect.stringMatching(/\*\*2\.\*\* Cat · [1-4]?\d\/52$/),
    '`░░░░░░░░` **3.** Ann · 0/52',
  ]);
  expect(racerLines(await cat.press(post, 'Standings').final())).toEqual(racerLines(ann.current(post)));

  await world.pass(5 * MINUTE);
  const ended = ann.current(post);
  expect(ended.text).toContain('Bob won in 1:23.');
  expect(altOn(ended)).toContain('podium: Bob and Cat.');
  expect((await ann.press(post, 'Replay').final()).attachments[0].name).toMatch(/\.gif$/);
  expect(await world.stats(bob)).toContain('Races 1 · Races won 1');
  expect(await world.stats(cat)).toContain('Races 1 · Races won 0');
  expect(altOn(await ann.run('/freecell resume game:practice').final())).toBe(altOn(practice));

  const rematch = await cat.press(post, 'Rematch').final();
  expect([rematch.ephemeral, rematch.id === post.id, /5 min/.test(rematch.text)]).toEqual([false, false, true]);
  expect(await said(bob.press(post, 'Rematch'))).toContain('You are in the rematch');
  await world.pass(REST_MS);
  expect(ann.current(rematch).text).toContain('Cat · Bob');
});

async function countingDown(leftMs: number) {
  const world = await startClub();
  const post = await world.ann.press(await openLobby(world.ann, world.bob), 'Start').final();
  await world.pass(COUNTDOWN_MS - leftMs);
  return { world, post };
}

test('Play is refused if the countdown has not run out after its wait', { tags: 'slow' }, async () => {
  const { world, post } = await countingDown(150);
  expect(await world.bob.press(post, 'Play').final()).toMatchObject({
    attachments: [],
    text: expect.stringMatching(/about to start/),
  });
});

test('Play during the countdown shows nothing until it has run out', { tags: 'slow' }, async () => {
  // The bot waits for this long in real time, within which the clock must move.
  const leftMs = 2000;
  const { world, post } = await countingDown(leftMs);
  const waiting = world.bob.press(post, 'Play');
  await world.heard();
  expect(world.db.prepare('SELECT * FROM games').all()).toEqual([]);
  await world.pass(leftMs);
  await waiting;
  expect(movesOn(await world.bob.waitForMessage(({ attachments }) => attachments.length > 0))).toBe(0);
});

test('a lobby lapses by itself, and its old buttons say so', async () => {
  const world = await startClub();
  const { ann, bob } = world;
  const post = await openLobby(ann);
  await world.heard();
  await world.pass(LOBBY_MS);
  expect(ann.current(post)).toMatchObject({ rows: [], text: expect.stringMatching(/closed without a start/) });
  expect(await said(bob.press(post, 'Join', { stale: true }))).toContain('That lobby has closed');
});

test('a racer who lost the message finds their board, and can give up', { tags: 'slow' }, async () => {
  const world = await startClub();
  const { ann, bob, server } = world;
  server.general.deleteMessage((await startRace(world, ann, bob)).id);
  const refused = await ann.run('/freecell race').final();
  expect([refused.ephemeral, refused.rows.flat()]).toEqual([true, ['Play', 'Give up']]);
  const board = await ann.press(refused, 'Play').final();
  await ann.press(board, 'More').final();
  const question = await ann.press(board, 'Give up').final();
  expect(question.rows[0]).toEqual(['Cancel']);
  const left = await ann.press(question, 'Give up').final();
  expect(await said(ann.press(left, 'Standings'))).toContain('Ann · 0/52 · gave up');
  await world.pass(REST_MS);
  expect((await ann.run('/freecell race').final()).ephemeral).toBe(false);
});

test('an edit that hangs delays no press, and many moves make one edit', { tags: 'slow' }, async () => {
  const world = await startClub();
  const { ann, bob, discord } = world;
  const post = await startRace(world, ann, bob);
  await finishRace(world, ann, post, 1);
  const hold = discord.faults.hold('edit-message');
  const passing = world.pass(REST_MS);
  await hold.reached;
  const edits = world.requests('edit-message').length;
  await finishRace(world, bob, post, 2);
  for (const command of ['undo count:99', 'redo count:99']) await bob.run(`/freecell ${command}`).final();
  hold.release();
  await passing;
  await world.pass(REST_MS);
  await world.pass(REST_MS);
  expect(world.requests('edit-message')).toHaveLength(edits + 1);
  expect(ann.current(post).text).not.toContain(' 0/52');
});

test('25 long names that look like markup all fit, and ping nobody', { tags: 'slow' }, async () => {
  const world = await startClub();
  const { discord, server } = world;
  const [host, ...rivals] = Array.from({ length: 25 }, (_, index) =>
    discord.as(discord.addUser(`@everyone${'_*'.repeat(10)}#${10 + index}`), server.general),
  );
  const post = await startRace(world, host, ...rivals);
  await finishRace(world, host, post);
  for (const wait of [REST_MS, 10 * MINUTE]) {
    await world.pass(wait);
    expect(racerLines(await host.press(post, 'Standings').final())).toHaveLength(25);
    expect(host.current(post).pinged).toEqual([]);
  }
  expect(host.current(post).attachments).toHaveLength(1);
});

test('without Attach Files the end is told in words', { tags: 'slow' }, async () => {
  const world = await startClub();
  const { ann, bob, server } = world;
  server.general.denyBot('AttachFiles');
  const post = await startRace(world, ann, bob);
  await world.pass(10 * MINUTE);
  expect(ann.current(post)).toMatchObject({ attachments: [], text: expect.stringMatching(/Nobody finished/) });
  expect((await ann.press(post, 'Standings').final()).attachments).toHaveLength(1);
});

test('forget-me takes a racer off the text and the picture', async () => {
  const world = await startClub({ realPictures: true });
  const { ann, bob, db } = world;
  const post = await startRace(world, ann, bob);
  for (const racer of [bob, ann]) await finishRace(world, racer, post);
  await world.pass(REST_MS);
  const before = ann.current(post);
  await bob.press(await bob.run('/freecell forget-me').final(), 'Delete').final();
  await world.pass(REST_MS);
  const after = ann.current(post);
  expect([before, after].map((shown) => [shown.text, altOn(shown)].map((text) => text.includes('Bob')))).toEqual([
    [true, true],
    [false, false],
  ]);
  expect(after.attachments[0].data.equals(before.attachments[0].data)).toBe(false);
  expect(after.rows.flat()).toEqual(['Standings', 'Rematch']);
  expect(db.prepare('SELECT player_id FROM racers').pluck().all()).toEqual([ann.user.id]);
});

test.for(['server', 'group'] as const)('user-installed, a race in a %s is kept up by its token', async (place) => {
  const world = await startClub();
  const [gus, hal] = guestsIn(world, place);
  const post = await startRace(world, gus, hal);
  expect(post.text).toContain('not installed here');
  expect(gus.channel.messages().map(({ pinged }) => pinged.length)).toEqual([0, 2]);
  await finishRace(world, hal, post);
  await world.pass(REST_MS);
  expect(gus.current(post).text).toContain('Hal has won');
  await world.pass(10 * MINUTE);
  expect(gus.current(post)).toMatchObject({
    text: expect.stringMatching(/Hal won in/),
    attachments: [{ name: 'race.png' }],
  });
  expect(world.requests('edit-message')).toEqual([]);
});

test('user-installed, a message that has stopped is brought up to date by Standings', { tags: 'slow' }, async () => {
  const world = await startClub();
  const [gus, hal] = guestsIn(world, 'server');
  const post = await startRace(world, gus, hal);
  await world.start();
  await hal.press(post, 'Play');
  await hal.waitForMessage('Moves 0');
  await finishRace(world, hal, post);
  await world.pass(30 * MINUTE);
  expect(await world.stats(hal)).toContain('Races won 1');
  expect(gus.current(post).rows.flat()).not.toContain('Rematch');
  await gus.press(post, 'Standings').final();
  await gus.waitForMessage(({ ephemeral, text }) => ephemeral && text.includes('Hal won'));
  expect(gus.current(post).rows.flat()).toContain('Rematch');

  await world.pass(30 * MINUTE);
  const forgotten = await hal.press(await hal.run('/freecell forget-me').final(), 'Delete').final();
  expect(forgotten.text).toContain('pressing **Standings**');
  await gus.press(post, 'Standings').final();
  expect(gus.current(post).text).not.toContain('Hal');
});

test('no race is opened where nobody else could see it', { tags: 'slow' }, async () => {
  const world = await startClub();
  const [gus] = guestsIn(world, 'server');
  gus.channel.overwrite(gus.user, { deny: ['UseExternalApps'] });
  expect(await said(gus.run('/freecell race'))).toContain('Use External Apps');
  expect(await said(world.discord.as(gus.user).run('/freecell race'))).toContain('Nobody could join');
  expect(world.db.prepare('SELECT * FROM races').all()).toEqual([]);
});
