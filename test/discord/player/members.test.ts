import { expect, test } from 'vitest';
import { notePresent } from '../../../src/play/player/departures.ts';
import { solutionFor } from '../../support/board.ts';
import { startWorld } from '../../support/bot.ts';
import { DAY, HOUR, MINUTE, sketchyAnalyse } from '../../support/club.ts';
import { startContest } from '../../support/contest.ts';
import { everythingIn } from '../../support/faults.ts';
import { startWorldWithTable } from '../../support/table.ts';

const SLOW = { tags: ['slow'] };

/** On Saturday 30 May Bob wins ahead of Cat and Ann. */
async function startWithPodium(options = {}, start = startWorld) {
  const club = await startContest(options, start);
  for (const [overPar, player] of [club.bob, club.cat, club.ann].entries()) club.score(player, overPar);
  const namesIn = (text: string) => club.rows(text).map((row) => row.split(' ')[1]);
  const shown = async (period = 'all') => namesIn((await club.board(`period:${period}`)).text);
  return Object.assign(club, {
    namesIn,
    shown,
    asksAbout: ({ user }) => club.requests('member').filter(({ params }) => params.user === user.id).length,
    /** Ann looks, and looks again once every answer of Discord's is old. */
    async shownAfterCheck() {
      await shown();
      await club.pass(15 * MINUTE);
      return shown();
    },
  });
}

test('someone who has left goes from every standing, and their first press brings all back', {
  tags: ['slow'],
}, async () => {
  const club = await startWithPodium();
  const { ann, bob, server } = club;
  await club.setUp();
  await club.pass(DAY);
  club.score(bob);
  const posted = await club.board('period:month public:true');
  const everything = async () => {
    await club.pass(MINUTE);
    const periods = ['today', 'yesterday', 'week', 'month', 'all'];
    return [
      ...(await Promise.all(periods.map(async (period) => (await club.board(`period:${period}`)).text))),
      ...[ann.current(posted), ...club.posts()].map(({ text }) => text),
      String((await club.admin('results period:all')).attachments[0].data),
    ];
  };
  const before = await everything();
  const stats = await club.stats(bob);
  expect(before.filter((text) => !text.includes('Bob'))).toEqual([]);

  server.leave(bob.user);
  expect(await club.shownAfterCheck()).toEqual(['Cat', 'Ann']);
  expect((await everything()).join()).not.toContain('Bob');
  expect((await club.standings(ann, 'all'))[0]).toBe('1. Cat · 8 points · 1 win');
  expect(await club.status()).not.toContain('Bob');

  server.join(bob.user);
  expect(await club.stats(bob)).toBe(stats);
  expect(await everything()).toEqual(before);
});

test('no closing post or role names someone who has left, and one who is back unseen gets their place', {
  tags: ['slow'],
}, async () => {
  const club = await startWithPodium();
  const { bob, cat, server, discord } = club;
  const { role, holders } = club.addPrize();
  await club.useRole(role);
  await club.setUp();
  await club.pass(DAY);
  await club.setTime('2026-05-31T23:58Z');
  server.leave(bob.user);
  discord.world.deleteUser(cat.user);
  await club.pass(2 * MINUTE);
  const sent = club.requests('post').at(-1).body.content;
  expect([club.namesIn(sent), holders()]).toEqual([['Ann', 'Ann'], ['Ann']]);

  server.join(bob.user);
  for (const wait of [HOUR, MINUTE]) await club.pass(wait);
  expect([club.namesIn(club.posts().at(-1).text), holders()]).toEqual([['Bob', 'Ann', 'Bob', 'Ann'], ['Bob']]);

  // The role goes with him, and he is back before it has moved.
  server.leave(bob.user);
  await club.status();
  await club.pass(15 * MINUTE);
  expect(await club.shown()).toEqual(['Ann']);
  server.join(bob.user);
  await club.stats(bob);
  await club.pass(MINUTE);
  expect(holders()).toEqual(['Bob']);
});

test('a gift that fails as its champion leaves hides them, and goes to the next', SLOW, async () => {
  const club = await startWithPodium();
  const { role, holders } = club.addPrize();
  await club.useRole(role, 'period:day');
  const gift = club.discord.faults.hold('give-role');
  const midnight = club.pass(DAY);
  await gift.reached;
  club.server.leave(club.bob.user);
  gift.release();
  await midnight;
  expect([holders(), await club.shown()]).toEqual([['Cat'], ['Cat', 'Ann']]);
});

test('no other failure hides anyone, and nobody is asked about again and again', SLOW, async () => {
  const club = await startWithPodium();
  const { bob, cat, discord } = club;
  for (const failure of [{ status: 403, code: 50001 }, { status: 404, code: 10004 }, { status: 404 }]) {
    const fault = discord.faults.fail('member', { ...failure, times: Number.POSITIVE_INFINITY });
    await club.shownAfterCheck();
    expect([await club.shownAfterCheck(), fault.caught.length]).toEqual([['Bob', 'Cat', 'Ann'], 1]);
    fault.cancel();
    await club.pass(HOUR);
  }
  for (const status of [502, 429]) discord.faults.fail('member', { status });
  expect(await club.shownAfterCheck()).toEqual(['Bob', 'Cat', 'Ann']);

  club.server.leave(cat.user);
  const [ofBob, ofCat] = [bob, cat].map(club.asksAbout);
  for (let minute = 0; minute < 5; minute++) await Promise.all([club.shown(), club.pass(MINUTE)]);
  expect(club.asksAbout(bob)).toBe(ofBob);
  await club.pass(10 * MINUTE);
  for (let hour = 0; hour < 10; hour++) await club.pass(HOUR);
  // Cat's absence is confirmed after 1, 2, 4 and 8 hours.
  expect([club.asksAbout(bob) - ofBob, club.asksAbout(cat) - ofCat]).toEqual([1, 5]);
});

test('neither a late answer, a late press nor an old table overturns what is newer', SLOW, async () => {
  const club = await startWithPodium({}, startWorldWithTable);
  const { bob, server, discord } = club;
  const table = await club.sit(bob);
  server.leave(bob.user);
  const answer = discord.faults.hold('member', { after: true });
  const checked = club.shownAfterCheck();
  await answer.reached;
  server.join(bob.user);
  await club.stats(bob);
  answer.release();
  expect(await checked).toEqual(['Bob', 'Cat', 'Ann']);

  server.leave(bob.user);
  expect(await club.shownAfterCheck()).toEqual(['Cat', 'Ann']);
  notePresent(club.play, { playerId: bob.user.id, venueId: server.id }, club.now() - MINUTE);
  await table.ask({ do: 'daily' });
  await club.stats(club.addServer('Pub').bob);
  const { value } = await table.ask({ do: 'standings', span: 'all' });
  expect(JSON.stringify(value)).toMatch(/^(?!.*Bob).*Cat.*Ann/);
  server.join(bob.user);
  await club.pass(15 * MINUTE);
  expect(await club.shown()).toEqual(['Bob', 'Cat', 'Ann']);
});

test('leaving undoes no exclusion or strike, and is forgotten with its player', SLOW, async () => {
  const club = await startWithPodium();
  const { bob, cat, server, discord } = club;
  const exclude = () => club.admin('exclude', { player: bob.user });
  for (const { user } of [bob, cat]) server.leave(user);
  expect(await club.shownAfterCheck()).toEqual(['Ann']);
  await club.strike(cat);
  expect((await exclude()).text).toContain('Bob');
  expect((await club.board('')).text).toContain('1 player');
  for (const player of [bob, cat]) {
    server.join(player.user);
    await club.stats(player);
  }
  expect(await club.shown()).toEqual(['Ann']);
  await exclude();
  expect(await club.shown()).toEqual(['Bob', 'Ann']);

  server.leave(bob.user);
  expect(await club.shownAfterCheck()).toEqual(['Ann']);
  for (let times = 0; times < 2; times++) await exclude();
  expect(await club.shown()).toEqual(['Ann']);
  expect(await club.forget(discord.as(bob.user))).not.toContain('hidden');
  expect(JSON.stringify(everythingIn(club.db))).not.toContain(bob.user.id);
});

test(
  'a challenge and the puzzle ratings lose who has left, but not where the bot is not in the server',
  SLOW,
  async () => {
    const club = await startWithPodium({ workers: { analyse: sketchyAnalyse } });
    const { ann, bob, server, discord, db } = club;
    const abroad = discord.addServer('Abroad', { withBot: false, commandsOnly: true });
    const challenges = [];
    for (const place of [server, abroad]) {
      const player = discord.as(bob.user, place.general);
      await player.run('/freecell new deal:1').final();
      const won = await player.run('/freecell move', { moves: solutionFor(db, player) }).final();
      challenges.push(await player.press(won, 'Share').final());
      place.leave(bob.user);
    }
    db.exec(`INSERT INTO puzzle_ratings VALUES ('${bob.user.id}', 1600, 60, 0.06, 9, 9);
           INSERT INTO puzzlers VALUES ('${server.id}', '${bob.user.id}', 101600)`);
    const ratings = await club.board('period:puzzles public:true');
    expect([challenges[0].text, ratings.text]).toEqual([
      expect.stringContaining('Bob'),
      expect.stringContaining('Bob'),
    ]);
    for (const wait of [MINUTE, MINUTE]) await club.pass(wait);
    expect([challenges[0], ratings].map((post) => ann.current(post).text).join()).not.toContain('Bob');
    expect([abroad.general.message(challenges[1].id).text, club.asksAbout(bob)]).toEqual([challenges[1].text, 1]);
  },
);
