import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Database } from '../../../src/db/sqlite.ts';
import { saveDailyChannel } from '../../../src/play/daily/channels.ts';
import { blankMessage } from '../../../src/playground/model/message.ts';
import { solutionFor } from '../../support/board.ts';
import { startWorld } from '../../support/bot.ts';
import { DAY, HOUR, MINUTE, startClub } from '../../support/club.ts';
import { install } from '../../support/process.ts';

const FOREVER = Number.POSITIVE_INFINITY;

/** A real process that is killed with its first post on the wire. Its nonce is ignored, as if long forgotten. */
async function killWhilePosting(sent: boolean, ...denied) {
  const { discord, server, ann, host } = await install();
  server.general.denyBot(...denied);
  await host.start();
  await ann.run('/freecell daily').final(60_000);
  const held = discord.faults.hold('post', { after: sent });
  const setUp = ann.run('/freecell-admin daily').catch(() => {});
  await held.reached;
  await host.bot.kill();
  held.drop();
  await setUp;
  await host.start();
  const db = new Database(host.databasePath, { readonly: true });
  const state = db.prepare('SELECT state FROM daily_posts').pluck();
  await discord.waitFor('the post to be settled', () => ['sent', 'unknown'].includes(state.get()));
  db.close();
  return {
    posts: server.general.messages().length,
    tries: discord.requests.filter(({ route }) => route === 'post').length,
  };
}

test.each([
  [true, [], { posts: 1, tries: 1 }],
  [false, [], { posts: 1, tries: 2 }],
  [true, ['ReadMessageHistory'], { posts: 1, tries: 1 }],
  [false, ['ReadMessageHistory'], { posts: 0, tries: 1 }],
])(
  'a kill between intent and record (sent: %s, denied: %j) gives %j',
  async (sent, denied, expected) => {
    expect(await killWhilePosting(sent, ...denied)).toEqual(expected);
  },
  120_000,
);

test('a kill during an edit loses nothing', async () => {
  const { discord, server, ann, host } = await install();
  await host.start();
  await ann.run('/freecell daily').final(60_000);
  await ann.run('/freecell-admin daily').final();
  const db = new Database(host.databasePath, { readonly: true });
  const moves = solutionFor(db, ann);
  db.close();
  const held = discord.faults.hold('edit-message');
  await ann.run('/freecell move', { moves });
  await held.reached;
  await host.bot.kill();
  held.drop();
  await host.start();
  await discord.waitFor('the standings', () => server.general.messages()[0].text.includes('1 winner'), 40_000);
  expect(discord.violations).toEqual([]);
}, 120_000);

/** So many more servers, each due as the next day opens. */
async function addServers(club, count: number) {
  const servers = Array.from({ length: count }, (_, index) => club.discord.addServer(`Server ${index}`));
  await club.heard();
  await club.stop();
  for (const { id, general } of servers)
    saveDailyChannel(club.db, { guildId: id, channelId: general.id, roleId: null, time: null, timezone: null }, '');
  await club.setTime(club.now() + DAY);
  return { counts: () => new Set(servers.map(({ general }) => general.messages().length)) };
}

test('a stop in the middle of a round is prompt, and the next start completes it', async () => {
  const club = await startClub();
  const { counts } = await addServers(club, 90);
  const held = club.discord.faults.hold('post', { after: true, times: 3 });
  const starting = club.start();
  await club.discord.waitFor('some posts', () => club.requests('post').length >= 10);
  await club.stop();
  await starting;
  const sent = club.requests('post').length;
  await sleep(300);
  expect(club.requests('post')).toHaveLength(sent);
  expect(club.db.prepare("SELECT count(*) FROM daily_posts WHERE state = 'intended'").pluck().get()).toBe(3);

  held.release();
  await club.pass(HOUR);
  await club.start();
  expect(counts()).toEqual(new Set([1]));
  expect(club.discord.statusCounts[429]).toBeUndefined();
  const times = club.requests('post').map(({ at }) => at);
  expect(times.at(-1) - times[sent]).toBeGreaterThan((times.length - sent) * 25);
});

test("an admin's set-up does not wait for a round of posts", async () => {
  const club = await startClub();
  const { counts } = await addServers(club, 150);
  const starting = club.start();
  await club.discord.waitFor('some posts', () => club.requests('post').length > 0);
  expect(await club.setUp()).toContain("Today's deal is posted");
  expect(counts()).toEqual(new Set([0, 1]));
  await starting;
});

test('while Discord is down sending slows to a trickle, and afterwards every server gets its post', async () => {
  const club = await startClub();
  const { counts } = await addServers(club, 60);
  const down = club.discord.faults.fail(({ params }) => Boolean(params.channel), { status: 503, times: FOREVER });
  const starting = club.start();
  await club.discord.waitFor('failures', () => down.caught.length >= 20);
  await sleep(3000);
  expect(down.caught.length).toBeLessThan(35);
  down.cancel();
  await starting;
  await club.pass(10 * MINUTE);
  expect(counts()).toEqual(new Set([1]));
});

test.each([true, false])('a 5xx that outlasts the nonce is settled by the history (sent: %s)', async (after) => {
  const club = await startClub();
  const { general } = club.server;
  const { world, faults } = club.discord;
  await club.setUp('time:13:00');
  await club.setTime('2026-03-05T12:59Z');
  for (let count = 0; count < 250; count++) general.save(blankMessage(world, general, 0));
  const down = faults.fail('post', { status: 502, after, times: FOREVER });
  await club.pass(MINUTE);
  expect(await club.status()).toMatch(/as soon as I can[\s\S]*Last error.*502/);
  down.cancel();
  await club.pass(HOUR);
  expect(club.requests('history')).toHaveLength(3);
  expect(club.posts().filter(({ text }) => text.includes('5 Mar'))).toHaveLength(1);
});

test('a long 429 is waited out, and holds up no other server', async () => {
  const club = await startClub();
  const pub = club.addServer('Pub');
  await club.setUp();
  await club.setUp('', {}, pub.ann);
  const limit = club.discord.faults.fail(({ params }) => params.channel === club.server.general.id, {
    status: 429,
    retryAfter: 2,
  });
  await club.pass(DAY);
  const [first, other, again] = club.requests('post').slice(2);
  expect([first, other.params.channel]).toEqual([limit.caught[0], pub.server.general.id]);
  expect(again.at - first.at).toBeGreaterThanOrEqual(2000);
  expect(club.posts()).toHaveLength(2);
});

test('a server that is in an outage as the bot starts is not taken for one that it has left', async () => {
  const club = await startClub();
  await club.setUp();
  await club.stop();
  club.server.setAvailable(false);
  await club.pass(DAY);
  await club.start();
  club.server.setAvailable(true);
  await club.heard();
  await club.pass(MINUTE);
  expect(club.posts()).toHaveLength(2);
  expect(await club.status()).toContain('Last error: none');
});

test('with the real solver, a week goes from easy to hard', async () => {
  const world = await startWorld({ at: '2026-03-02T12:00:00Z' });
  for (let day = 1; day < 7; day++) await world.pass(DAY);
  const week = world.db.prepare('SELECT score, difficulty FROM dailies JOIN deals ON id = deal_id ORDER BY day').all();
  expect(week).toEqual(week.toSorted((a, b) => a.score - b.score));
  expect([week[0], week[5], week[6]].map(({ difficulty }) => difficulty)).toEqual(['easy', 'hard', 'hard']);
}, 180_000);
