import { expect, test } from 'vitest';
import { solutionFor } from '../../support/board.ts';
import { MINUTE, said, startClub } from '../../support/club.ts';
import { finishRace, startRace } from '../../support/race.ts';
import { startWorldWithTable } from '../../support/table.ts';

const REST_MS = 20_000;

/** Ann, Bob and Cat in a new thread or channel of the server. */
function gather(world, kind: 'thread' | 'privateThread' | 'text') {
  const channel = world.server.addChannel('aside', { kind });
  const [ann, bob, cat] = [world.ann, world.bob, world.cat].map(({ user }) => {
    channel.invite(user);
    return world.discord.as(user, channel);
  });
  return { channel, ann, bob, cat };
}

async function win(world, player, deal: number | null = 1) {
  if (deal) await player.run(`/freecell new deal:${deal}`).final();
  return player.run('/freecell move', { moves: solutionFor(world.db, player) }).final();
}

const forget = async (player) => said(player.press(await player.run('/freecell forget-me').final(), 'Delete'));
const forbidden = ({ discord }) => discord.requests.filter(({ status }) => status === 403);

test('a race in a private thread goes on by tokens, and as the bot once that is let in', async () => {
  const world = await startClub();
  const { channel, ann, bob } = gather(world, 'privateThread');
  const post = await ann.run('/freecell race minutes:60').final();
  expect(post.text).toContain('press **Standings**');
  await bob.press(post, 'Join').final();
  await ann.press(post, 'Start').final();
  // The first tick waits for the call to go out, and its two minutes run from then.
  for (const minutes of [1, 9]) await world.pass(minutes * MINUTE);
  expect(channel.messages().map(({ pinged }) => pinged.length)).toEqual([0]);
  expect(world.requests('follow-up')).toHaveLength(1);

  // The press at ten minutes carries the message past the end of the token that started the race.
  await bob.press(post, 'Play').final();
  await world.pass(10 * MINUTE);
  const line = solutionFor(world.db, bob).split(' ');
  await bob.run('/freecell move', { moves: line.slice(0, -1).join(' ') }).final();
  await world.pass(REST_MS);
  expect(ann.current(post).text).not.toContain('Bob · 0/52');

  await world.pass(10 * MINUTE);
  await bob.run('/freecell move', { moves: line.at(-1) }).final();
  await world.pass(REST_MS);
  expect(ann.current(post).text).not.toContain('Bob has won');
  channel.invite(world.discord.bot);
  await world.heard();
  await world.pass(REST_MS);
  expect(ann.current(post).text).toContain('Bob has won');
  expect(ann.current(post).text).not.toContain('press **Standings**');
  expect(forbidden(world)).toEqual([]);
});

test.for(['privateThread', 'text'] as const)(
  'a challenge that the bot cannot see, in a %s',
  { tags: 'slow' },
  async (kind) => {
    const world = await startClub();
    const { channel, ann, bob, cat } = gather(world, kind);
    if (kind === 'text') channel.denyBot('ViewChannel');
    const post = await ann.press(await win(world, ann), 'Share').final();
    for (const rival of [bob, cat]) {
      await world.pass(20 * MINUTE);
      await rival.press(post, 'Play this deal').final();
      await win(world, rival, null);
      await world.pass(REST_MS);
      expect(ann.current(post).text).toContain(rival.user.name);
    }
    expect(await forget(cat)).toContain('taking your name off 1 post');
    await world.pass(REST_MS);
    expect(ann.current(post).text).not.toContain('Cat');

    await world.start();
    expect(await forget(bob)).toContain('I cannot edit 1 post');
    await world.pass(REST_MS);
    await ann.press(post, 'Play this deal').final();
    await world.heard();
    await world.pass(REST_MS);
    expect(ann.current(post).text).not.toContain('Bob');
    expect(forbidden(world)).toEqual([]);
  },
);

test('a bot that is put out of a thread unawares asks once, and goes on by the token', { tags: 'slow' }, async () => {
  const world = await startClub();
  const { channel, ann, bob } = gather(world, 'privateThread');
  channel.invite(world.discord.bot);
  channel.invited.delete(world.discord.bot);
  const post = await startRace(world, ann, bob);
  expect(channel.messages().map(({ pinged }) => pinged.length)).toEqual([0, 2]);
  await finishRace(world, bob, post);
  await world.pass(REST_MS);
  expect(ann.current(post).text).toContain('Bob has won');
  expect(forbidden(world)).toHaveLength(1);
});

test('a post in a locked thread is said to be out of reach, and is edited once the thread opens', {
  tags: 'slow',
}, async () => {
  const world = await startClub();
  const { channel, ann } = gather(world, 'thread');
  const post = await ann.press(await win(world, ann), 'Share').final();
  await world.pass(20 * MINUTE);
  channel.setThreadState('locked');
  expect(await forget(world.ann)).toContain('I cannot edit 1 post');
  await world.pass(REST_MS);
  await world.start();
  await world.pass(120 * MINUTE);
  await world.pass(120 * MINUTE);
  expect(forbidden(world).length).toBeLessThanOrEqual(1);
  channel.setThreadState('open');
  await world.heard();
  await world.pass(REST_MS);
  expect(ann.current(post).text).not.toContain('Ann');
});

test('a share from the table goes by Send Messages in Threads, and by the token in a private thread', {
  tags: 'slow',
}, async () => {
  const world = await startWorldWithTable();
  const { server, discord } = world;
  async function isPosted(player) {
    await world.pass(2 * MINUTE);
    const table = await world.sit(player);
    const before = player.channel.messages().length;
    const { value } = await table.ask({ do: 'share', game: table.ref() });
    expect(player.channel.messages().length - before).toBe(Number(value.posted));
    return value.posted;
  }
  const [open, closed] = [gather(world, 'thread'), gather(world, 'privateThread')];
  for (const player of [world.ann, world.bob, world.cat]) await win(world, player);

  server.general.overwrite(server.everyone, { deny: ['SendMessages', 'AttachFiles'] });
  expect([await isPosted(open.ann), await isPosted(closed.bob)]).toEqual([true, true]);
  for (const barred of [world.cat.user, discord.bot]) {
    server.general.overwrites.clear();
    server.general.overwrite(barred, { deny: ['SendMessagesInThreads'] });
    expect(await isPosted(open.cat)).toBe(false);
  }
  await forget(world.bob);
  await world.pass(REST_MS);
  expect(closed.channel.messages()[0].text).not.toContain('Bob');
  expect(forbidden(world)).toEqual([]);
});

test('a share by token that AutoMod makes private is taken back, and sent with a mention', {
  tags: 'slow',
}, async () => {
  const world = await startWorldWithTable();
  const { channel, bob } = gather(world, 'privateThread');
  Object.assign(world.server.autoMod, { words: ['bob'], hidesAnswers: true });
  await win(world, bob);
  const table = await world.sit(bob);
  expect((await table.ask({ do: 'share', game: table.ref() })).value.posted).toBe(true);
  expect(bob.messages().filter(({ text }) => text.includes('Challenge'))).toEqual(channel.messages());
  expect(channel.messages()[0].text).toContain(`<@${bob.user.id}> won`);
});

test('nothing is shared, raced or dealt in public where Discord would make it private', { tags: 'slow' }, async () => {
  const world = await startClub();
  const { discord } = world;
  const server = discord.addServer('Away', { withBot: false });
  const user = discord.addUser('Gus', { installedApp: true });
  const [inChannel, inThread] = [server.general, server.addChannel('aside', { kind: 'thread' })].map((channel) =>
    discord.as(user, channel),
  );
  const won = await win(world, inChannel);
  for (const [player, denied] of [
    [inChannel, 'UseExternalApps'],
    [inChannel, 'SendMessages'],
    [inThread, 'SendMessagesInThreads'],
  ]) {
    server.general.overwrite(user, { deny: [denied] });
    const board = await player.run('/freecell resume').final();
    for (const answer of [player.press(board, 'Share'), player.run('/freecell race')])
      expect(await said(answer)).toContain('Nobody else would see');
  }
  expect(world.db.prepare('SELECT * FROM posts').all()).toEqual([]);
  expect((await inChannel.press(won, 'Share').final()).ephemeral).toBe(false);
  expect(await said(inThread.run('/freecell new deal:2 public:true'))).toMatch(/Nobody else would see/);
  expect(world.db.prepare('SELECT * FROM games WHERE is_public').all()).toEqual([]);
});
