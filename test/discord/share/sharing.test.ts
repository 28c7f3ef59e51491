import { expect, test } from 'vitest';
import { numberedDeal } from '../../../src/rules/deal.ts';
import { altAfter, altOn, buttonOn, solutionFor } from '../../support/board.ts';
import { startWorld } from '../../support/bot.ts';

async function win(world, player, deal?: number) {
  if (deal) await player.run(`/freecell new deal:${deal}`).final();
  return player.run('/freecell move', { moves: solutionFor(world.db, player) }).final();
}

test("a challenge has no spoilers and keeps this server's best results", async () => {
  const world = await startWorld();
  const { ann, bob, cat, discord, server } = world;
  const won = await win(world, ann, 1);
  const post = await ann.press(won, 'Share').final();
  expect([post.ephemeral, post.pinged]).toEqual([false, []]);
  expect(post.text).toContain('Ann won ⭐⭐⭐');
  expect(post.text).not.toContain(solutionFor(world.db, ann).slice(0, 5));
  expect((await ann.press(won, 'Share').final()).text).toContain('just shared');

  const board = await bob.press(post, 'Play this deal').final();
  expect([board.ephemeral, altOn(board)]).toEqual([true, altAfter(numberedDeal(1))]);
  const asked = await bob.press(board, 'Hint').final();
  expect(asked.text).toContain('This deal is a challenge');
  await bob.press(asked, 'Use a hint').final();
  // Bob took up the challenge here, so his win counts from a DM. Cat's, in another server, does not.
  await win(world, discord.as(bob.user));
  await win(world, discord.as(cat.user, discord.addServer('Elsewhere').general), 1);
  await world.pass(20_000);
  const rows = () => server.general.messages()[0].text.match(/^\*\*\d.*/gm);
  expect(rows()).toEqual([
    expect.stringMatching(/1\..*Ann · \d+ moves · 0:00$/),
    expect.stringMatching(/2\..*Bob.*assisted$/),
  ]);

  // Dealing it again does not hide Bob's hint. Cat's win counts here once she takes up the challenge.
  await bob.press(post, 'Play this deal').final();
  await win(world, bob);
  await cat.press(post, 'Play this deal').final();
  await world.pass(20_000);
  expect(rows().map((row) => row.slice(0, 6))).toEqual(['**1.**', '**1.**', '**3.**']);
  expect(rows()[2]).toMatch(/Bob.*assisted$/);
  expect(server.general.messages()).toHaveLength(1);
});

test.each(['a group DM', 'a server without the bot'])('a user install plays and challenges in %s', async (where) => {
  const world = await startWorld();
  const { discord } = world;
  const users = ['Dee', 'Eli'].map((name) => discord.addUser(name, { installedApp: true }));
  const channel =
    where === 'a group DM' ? discord.addGroupDm(users) : discord.addServer('Far', { withBot: false }).general;
  const [dee, eli] = users.map((user) => discord.as(user, channel));

  const post = await dee.press(await win(world, dee, 1), 'Share').final();
  await eli.press(post, 'Play this deal').final();
  await win(world, eli);
  await world.pass(20_000);
  const refreshed = await eli.press(post, 'Refresh').final();
  expect([refreshed.id, refreshed.text.includes('Eli')]).toEqual([post.id, true]);
  expect(discord.requests.filter(({ route }) => route === 'edit-message')).toEqual([]);

  expect(buttonOn(await dee.run('/freecell daily').final(), 'Hint')).toBeDefined();
  expect((await dee.run('/freecell leaderboard').final()).text).toContain('a server that has installed FreeCell');
});
