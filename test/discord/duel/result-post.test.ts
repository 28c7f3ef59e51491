import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, said, startClub } from '../../support/club.ts';
import { invite, startDuel, winDuel } from '../../support/duel.ts';

const SLOW = { tags: ['slow'] };
const ALWAYS = Number.POSITIVE_INFINITY;

const INSTALLED = { installedApp: true };

/** An invitation tells only one. Mentions cannot be counted, as one stands in for a blocked name. */
const resultPosts = (player) => player.messages().filter(({ notified }) => notified.length > 1);

const PLACES = {
  channel: ({ server }) => server.general,
  thread: ({ server }) => server.addChannel('aside', { kind: 'thread' }),
  'group DM': ({ discord, ann, bob }) => discord.addGroupDm([ann.user, bob.user]),
  'server without the bot': ({ discord }) => discord.addServer('Elsewhere', { withBot: false }).general,
};

/** A duel that Ann has finished, and that Bob will win if he does. */
async function duelIn(place: keyof typeof PLACES = 'channel') {
  const world = await startClub();
  for (const { user } of [world.ann, world.bob]) Object.assign(user, INSTALLED);
  const channel = PLACES[place](world);
  const [ann, bob] = [world.ann, world.bob].map(({ user }) => world.discord.as(user, channel));
  const post = await startDuel(ann, bob);
  await winDuel(world, ann, 2);
  await world.pass(MINUTE);
  return {
    ...{ world, channel, ann, bob, post, faults: world.discord.faults },
    /** The tick waits for the post's tries. */
    async end() {
      await winDuel(world, bob);
      await world.heard();
      await world.pass(0);
    },
    /** No later tick, restart or press adds to them, and Result has the winner however many there are. */
    async expectPosts(count: number, winner = 'Bob') {
      await world.pass(MINUTE);
      await world.start();
      expect(await said(ann.press(post, 'Result'))).toContain(`${winner} wins the duel`);
      await expect.poll(() => resultPosts(ann)).toHaveLength(count);
      await world.pass(HOUR);
      const both = [ann.user.id, bob.user.id].toSorted();
      expect(resultPosts(ann).map(({ notified }) => notified.toSorted())).toEqual(Array(count).fill(both));
      expect(world.logged.filter(({ level }) => level === 'error')).toEqual([]);
    },
  };
}

describe('as the bot', () => {
  test('a post whose answer is lost goes again under its nonce', { tags: 'slow' }, async () => {
    const { world, faults, end, expectPosts } = await duelIn();
    faults.fail('post', { status: 'reset', after: true });
    await end();
    await expectPosts(1);
    expect([world.requests('post').length, world.requests('history').length]).toEqual([2, 0]);
  });

  test.for([
    { status: 500 },
    { status: 500, after: true },
    { status: 'reset' },
    { status: 429 },
    { status: 429, global: true },
    { status: 429, times: 4 },
    { status: 500, after: true, times: 4 },
  ] as const)('there is one post through %j', SLOW, async (failure) => {
    const { channel, faults, end, expectPosts } = await duelIn();
    channel.denyBot('ReadMessageHistory');
    const fault = faults.fail('post', failure);
    await end();
    await expectPosts(1);
    expect(fault.caught).toHaveLength(failure.times ?? 1);
  });

  describe.for(['outlasts the nonce', 'meets a restart'])('a doubt that %s', SLOW, (how) => {
    test.for([
      { after: true, mayRead: true, posts: 1 },
      { after: false, mayRead: true, posts: 1 },
      { after: true, mayRead: false, posts: 1 },
      { after: false, mayRead: false, posts: 0 },
    ])('with effect $after and history $mayRead, and then with history', async ({ after, mayRead, posts }) => {
      const { world, channel, faults, end, expectPosts } = await duelIn();
      if (!mayRead) channel.denyBot('ReadMessageHistory');
      const fault = faults.fail('post', { status: 'reset', after, times: ALWAYS });
      await end();
      if (how === 'meets a restart') await world.stop();
      fault.cancel();
      await (world.bot ? world.pass(4 * MINUTE) : world.start());
      await expectPosts(posts);
      channel.denyBot();
      await world.heard();
      await expectPosts(1);
    });
  });

  test("the invitation, which has Rematch too, and another duel's result are not taken for it", SLOW, async () => {
    const { world, ann, post, faults, end } = await duelIn();
    const fault = faults.fail('post', { status: 500, times: ALWAYS });
    await end();
    fault.cancel();
    await startDuel(ann, world.cat);
    for (const player of [ann, world.cat]) await winDuel(world, player);
    await world.pass(0);
    expect(ann.current(post).rows.flat()).toContain('Rematch');
    await world.pass(4 * MINUTE);
    expect(resultPosts(ann).map(({ text }) => text.includes(world.bob.user.id))).toContain(true);
    expect(resultPosts(ann)).toHaveLength(2);
  });

  test('a duel that ran out while the bot was down is announced at its start', SLOW, async () => {
    const { world, ann, expectPosts } = await duelIn();
    await world.stop();
    await world.pass(3 * DAY);
    await world.start();
    await expect.poll(() => resultPosts(ann)).toHaveLength(1);
    await expectPosts(1, 'Ann');
  });

  test('a deleted invitation does not keep the result back', SLOW, async () => {
    const { world, channel, ann, bob, post } = await duelIn();
    channel.deleteMessage(post.id);
    const board = await winDuel(world, bob);
    await world.pass(MINUTE);
    expect(resultPosts(ann)).toHaveLength(1);
    expect(await said(bob.press(board, 'Result'))).toContain('Bob wins the duel');
  });

  test('a deleted channel is tried once, and the board still has the result', SLOW, async () => {
    const { world, channel } = await duelIn('thread');
    channel.delete();
    const board = await winDuel(world, world.bob);
    for (const ms of [MINUTE, HOUR]) await world.pass(ms);
    expect([world.requests('post').map(({ status }) => status), resultPosts(world.bob)]).toEqual([[404], []]);
    expect(await said(world.bob.press(board, 'Result'))).toContain('Bob wins the duel');
  });

  test('without Send Messages it goes by a token', SLOW, async () => {
    const { world, channel, end, expectPosts } = await duelIn();
    channel.denyBot('SendMessages');
    await end();
    channel.denyBot();
    await expectPosts(1);
    expect(world.requests('post')).toEqual([]);
  });

  test.for(['archived', 'locked'] as const)('a thread that is %s gets it once it can', SLOW, async (state) => {
    const { world, channel, ann, expectPosts } = await duelIn('thread');
    channel.setThreadState(state);
    await world.heard();
    for (const ms of [DAY, MINUTE]) await world.pass(ms);
    expect(resultPosts(ann)).toHaveLength(state === 'locked' ? 0 : 1);
    channel.setThreadState('open');
    await world.heard();
    await expectPosts(1, 'Ann');
  });

  test('a post that AutoMod refuses whatever its names is given up', SLOW, async () => {
    const { world, end, expectPosts } = await duelIn();
    world.server.autoMod.words.push('score');
    await end();
    const tries = world.requests('post').length;
    await expectPosts(0);
    expect(world.requests('post')).toHaveLength(tries);
  });
});

test.for(['channel', 'server without the bot'] as const)(
  'a name that AutoMod blocks in a %s is left off the text and the buttons',
  SLOW,
  async (place) => {
    const { channel, ann, end, expectPosts } = await duelIn(place);
    channel.server.autoMod.words.push('bob');
    await end();
    await expectPosts(1);
    const [{ text, rows }] = resultPosts(ann);
    expect([text, ...rows.flat()].join()).not.toContain('Bob');
    expect(rows[1]).toHaveLength(2);
  },
);

describe.for([
  ['group DM', {}],
  ['server without the bot', SLOW],
] as const)('in a user install, in a %s', ([place, speed]) => {
  test("the invitation follows Play, and the result goes at once by the finisher's token", speed, async () => {
    const { world, ann, bob, post, expectPosts } = await duelIn(place);
    expect(ann.current(post).rows).toEqual([['Play', 'Result']]);
    await world.pass(HOUR);
    await winDuel(world, bob);
    await expect.poll(() => resultPosts(ann).map(({ origin }) => origin.user)).toEqual([bob.user]);
    await expectPosts(1);
  });

  test('a duel that ran out is announced at the next press, once', SLOW, async () => {
    const { world, ann, bob, post, expectPosts } = await duelIn(place);
    for (const ms of [DAY, HOUR]) await world.pass(ms);
    expect(resultPosts(ann)).toEqual([]);
    await Promise.all([ann, bob].map((player) => player.press(post, 'Result').final()));
    await expect.poll(() => resultPosts(ann)).toHaveLength(1);
    await expectPosts(1, 'Ann');
  });
});

describe('by a token', SLOW, () => {
  test.for([
    [{ status: 500 }, 0],
    [{ status: 500, after: true }, 1],
    [{ status: 'reset' }, 0],
    [{ status: 'reset', after: true }, 1],
    [{ status: 429 }, 1],
    [{ status: 429, times: 4 }, 1],
    [{ status: 404, code: 10_015 }, 1],
    [{ status: 401, code: 50_027, times: 2 }, 1],
  ] as const)('%j leaves %i, as a follow-up has no nonce', async ([failure, posts]) => {
    const { faults, end, expectPosts } = await duelIn('group DM');
    const fault = faults.fail('follow-up', failure);
    await end();
    expect(fault.caught).not.toEqual([]);
    fault.cancel();
    await expectPosts(posts);
  });

  test('more results than one token may send wait for the next press', async () => {
    const world = await startClub();
    const { discord } = world;
    const users = Array.from({ length: 7 }, (_, index) => discord.addUser(`Player ${index}`, INSTALLED));
    const channel = discord.addGroupDm(users);
    const [host, ...guests] = users.map((user) => discord.as(user, channel));
    for (const guest of guests) await guest.press(await invite(host, guest), 'Play').final();
    await world.pass(DAY);
    for (const count of [5, 6]) {
      await host.run('/freecell settings').final();
      await expect.poll(() => resultPosts(host)).toHaveLength(count);
      await world.pass(MINUTE);
    }
    expect(discord.violations.splice(0)).toEqual([expect.stringContaining('maximum number of follow up')]);
  });
});
