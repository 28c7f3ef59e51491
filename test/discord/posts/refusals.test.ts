import { expect, test } from 'vitest';
import { altOn, solutionFor } from '../../support/board.ts';
import { HOUR, MINUTE, said, startClub } from '../../support/club.ts';
import { finishRace, openLobby, startRace } from '../../support/race.ts';

const REST_MS = 20_000;
const RUDE = 'Darn_it';

const blocked = ({ discord }) => discord.requests.filter(({ code }) => code === 200_000);
const complaints = ({ logged }) => logged.filter(({ level }) => ['warn', 'error', 40, 50].includes(level));

async function win(world, player) {
  await player.run('/freecell new deal:1').final();
  return player.run('/freecell move', { moves: solutionFor(world.db, player) }).final();
}

/** Bob's nickname is one that the server's AutoMod blocks. */
async function moderatedClub() {
  const world = await startClub();
  world.server.autoMod.words = ['darn'];
  world.server.nicks.set(world.bob.user, RUDE);
  return Object.assign(world, { bobsMention: `<@${world.bob.user.id}>` });
}

test('a name that AutoMod blocks becomes a mention, and the race and the standings go on', {
  tags: 'slow',
}, async () => {
  const world = await moderatedClub();
  const { ann, bob, cat, bobsMention } = world;
  const post = await startRace(world, ann, bob, cat);
  await finishRace(world, bob, post);
  await world.pass(REST_MS);
  expect(ann.current(post).text).toMatch(new RegExp(`${bobsMention} has won.*Ann.*Cat`, 's'));
  await world.pass(10 * MINUTE);
  expect(ann.current(post)).toMatchObject({ pinged: [], text: expect.stringContaining(`${bobsMention} won in`) });
  expect(blocked(world)).toHaveLength(1);

  await world.win(bob);
  await world.start();
  await world.setUp();
  await world.win(ann);
  await world.pass(REST_MS);
  for (const { text } of [world.posts().at(-1), await cat.run('/freecell leaderboard public:true').final()])
    expect([text.includes(bobsMention), text.includes('Ann')]).toEqual([true, true]);

  world.server.nicks.set(bob.user, 'Bobby');
  await bob.run('/freecell stats').final();
  await world.pass(REST_MS);
  expect(world.posts().at(-1).text).toContain('Bobby');
  expect(complaints(world)).toEqual([]);
});

test.for([false, true])(
  'what AutoMod lets nobody see is taken back (made private: %s)',
  { tags: 'slow' },
  async (hidesAnswers) => {
    const world = await moderatedClub();
    const { ann, bob, server, db } = world;
    const won = await win(world, bob);
    server.autoMod.hidesAnswers = hidesAnswers;
    server.autoMod.words = ['darn', 'race', 'challenge', 'won'];
    for (const act of [() => bob.press(won, 'Share'), () => ann.run('/freecell race')]) {
      const { interactionId } = await act();
      const isTold = ({ origin, text }) => origin.id === interactionId && text.includes('AutoMod');
      await expect.poll(() => [...ann.messages(), ...bob.messages()].some(isTold)).toBe(true);
    }
    expect([server.general.messages(), db.prepare('SELECT * FROM posts').all()]).toEqual([[], []]);

    server.autoMod.words = ['darn'];
    expect((await openLobby(ann)).ephemeral).toBe(false);
    await bob.press(won, 'Share');
    await ann.waitForMessage(({ text }) => text.includes(`${world.bobsMention} won`));
    expect(complaints(world)).toEqual([]);
  },
);

test('an edit that AutoMod blocks whatever the names waits for the next change', { tags: 'slow' }, async () => {
  const world = await startClub();
  const { ann, bob, server, discord } = world;
  const post = await startRace(world, ann, bob);
  server.autoMod.words = ['has won'];
  await finishRace(world, bob, post);
  await world.pass(REST_MS);
  const tries = blocked(world).length;
  await world.pass(REST_MS);
  expect(blocked(world)).toHaveLength(tries);
  await finishRace(world, ann, post);
  await world.pass(REST_MS);
  expect(altOn(ann.current(post))).toContain('podium');

  // Even private answers may be refused.
  discord.faults.fail('callback', { status: 400, code: 200_000 });
  expect(await said(ann.run('/freecell help'))).toContain('AutoMod');
  expect(complaints(world)).toEqual([]);
});

test.for([400, 429] as const)(
  'edits of old messages, limited with %i, land in turn',
  { tags: 'slow' },
  async (oldEditStatus) => {
    const world = await startClub({ standIn: { oldEditStatus } });
    const { ann, cat, server, discord } = world;
    await world.win(ann);
    const elsewhere = discord.as(cat.user, server.addChannel('elsewhere'));
    const post = (player) => player.run('/freecell leaderboard public:true').final();
    for (let count = 0; count < 7; count++) await post(cat);
    await post(elsewhere);
    await world.pass(2 * HOUR);
    await post(cat);
    await ann.press(await ann.run('/freecell forget-me').final(), 'Delete').final();
    const current = ({ channel }) => channel.messages().filter(({ text }) => !text.includes('Ann')).length;
    const seen = [];
    for (let turn = 0; turn < 3; turn++) {
      await world.pass(REST_MS);
      seen.push([current(cat), current(elsewhere)]);
    }
    expect(seen.join(' ')).toBe('4,1 7,1 8,1');
    expect(discord.requests.filter(({ code }) => code === 30_046)).toHaveLength(1);
    expect(complaints(world)).toEqual([]);
  },
);

test('a press whose old message may not be edited just now is taken, and shown after', { tags: 'slow' }, async () => {
  const world = await startClub();
  const { ann, discord } = world;
  const board = await ann.run('/freecell new deal:1 public:true').final();
  for (const [label, failure] of [
    ['3', { status: 400 }],
    ['Undo', { status: 429, retryAfter: 5 }],
  ] as const) {
    discord.faults.fail('callback', { ...failure, code: 30_046 });
    expect(await ann.press(board, label).final()).toMatchObject({ id: board.id });
  }
  expect(complaints(world)).toEqual([]);
});

test('status says that AutoMod blocks the daily post or its thread, which go out once it lets them', {
  tags: 'slow',
}, async () => {
  const world = await startClub();
  const { server, discord } = world;
  const refused = () => discord.requests.filter(({ code }) => code === 200_000 || code === 200_001).length;
  server.autoMod.words = ['daily'];
  await world.setUp('thread:true');
  await world.pass(MINUTE);
  expect([await world.status(), refused()]).toEqual([expect.stringMatching(/Paused.*AutoMod.*try again/), 1]);

  server.autoMod.words = ['FreeCell daily ·'];
  await world.pass(HOUR);
  await world.pass(MINUTE);
  expect([await world.status(), refused()]).toEqual([expect.stringMatching(/could not be opened.*AutoMod/), 2]);

  server.autoMod.words = [];
  await world.pass(HOUR);
  expect([world.posts().length, server.general.threads.length]).toEqual([1, 1]);
  expect(complaints(world)).toEqual([]);
});

test("a refused edit keeps no other post of its channel waiting, once the bot's way is clear", {
  tags: 'slow',
}, async () => {
  const world = await startClub();
  const { ann, bob, cat, server, discord } = world;
  const challenge = await ann.press(await win(world, ann), 'Share').final();
  await world.setUp();
  async function failEdit(code: number) {
    const fault = discord.faults.fail(({ params }) => params.message === challenge.id, { status: 403, code });
    server.nicks.set(ann.user, `Ann ${code}`);
    await ann.run('/freecell stats').final();
    await world.pass(2 * HOUR);
    expect(fault.caught).toHaveLength(1);
  }
  async function dailyPostAfterWin(player) {
    await world.win(player);
    await world.pass(REST_MS);
    return world.posts()[0].text;
  }

  // As after a move to another bot's token.
  await failEdit(50_005);
  expect.soft(await dailyPostAfterWin(bob)).toContain('Bob');

  // The channel is hidden from the bot while an edit is on its way, and then shown again.
  await failEdit(50_001);
  server.general.denyBot('ViewChannel');
  server.general.denyBot();
  expect(await dailyPostAfterWin(cat)).toContain('Cat');
});
