import { expect, test } from 'vitest';
import { duelLine, resultPosts, startDuel } from '../../support/duel.ts';
import { reading, watchedInstallation } from '../../support/faults.ts';

const WITHIN = { timeout: 180_000 };

/** Where each duel is played, whether Discord has taken its post at the kill, and how many posts it ends up with. */
const CASES = [
  { place: 'channel', after: false, posts: 1 },
  { place: 'channel', after: true, posts: 1 },
  { place: 'channel without history', after: false, posts: 0 },
  { place: 'channel without history', after: true, posts: 1 },
  { place: 'group DM', after: false, posts: 0 },
  { place: 'group DM', after: true, posts: 1 },
];

test('a result is never posted twice through kills, and once where the channel can be read', WITHIN, async () => {
  const { host, discord, server, expectCleanRun } = await watchedInstallation();
  const { faults } = discord;
  await host.start();
  const win = (player) =>
    player.run('/freecell move', { moves: reading(host.databasePath, (db) => duelLine({ db }, player)) }).final();

  /** Its post is on its way, and will get no answer. */
  async function endDuel({ place, after }) {
    const users = ['Ann', 'Bob'].map((name) => discord.addUser(name, { installedApp: true }));
    const channel = place === 'group DM' ? discord.addGroupDm(users) : server.addChannel('duel');
    if (place === 'channel without history') channel.denyBot('ReadMessageHistory');
    const [ann, bob] = users.map((user) => discord.as(user, channel));
    await startDuel(ann, bob);
    const board = await win(ann);
    const hold = faults.hold(place === 'group DM' ? 'follow-up' : 'post', { after });
    await win(bob);
    await hold.reached;
    return { ann, board };
  }

  const duels = [];
  for (const each of CASES) duels.push(await endDuel(each));
  await host.bot.kill('SIGKILL');
  expectCleanRun();

  // The one post that goes again is in doubt a second time.
  const again = faults.hold('post', { after: true });
  await host.start();
  await again.reached;
  await host.restart('SIGKILL');

  for (const { ann, board } of duels) expect((await ann.press(board, 'Result').final()).text).toContain('Score:');
  const recorded = (db) => db.prepare("SELECT count(*) FROM posts WHERE kind = 'duel result'").pluck().get();
  await expect.poll(() => reading(host.databasePath, recorded)).toBe(2);
  // A stop waits for whatever is on its way.
  await host.bot.kill('SIGTERM');
  expect(duels.map(({ ann }) => resultPosts(ann).length)).toEqual(CASES.map(({ posts }) => posts));
  expect(discord.requests.filter(({ route }) => route === 'post')).toHaveLength(5);
  expectCleanRun();
});
