import { expect, test } from 'vitest';
import { altOn, buttonOn, movesOn } from '../../support/board.ts';
import { DAY, HOUR, MINUTE, said, startClub } from '../../support/club.ts';
import { invite, resultPosts, startDuel, winDuel } from '../../support/duel.ts';

const ids = (...players) => players.map(({ user }) => user.id);

test('two duel from the invitation to the result, both replays and a rematch', async () => {
  const world = await startClub();
  const { ann, bob, cat, named } = world;
  const post = await ann.userCommand('Duel at FreeCell', bob).final();
  expect([post.ephemeral, post.notified, post.rows]).toEqual([false, ids(bob), [['Play', 'Decline']]]);
  expect(await said(cat.press(post, 'Play'))).toContain('between two other players');

  const hers = await ann.press(post, 'Play').final();
  const won = await winDuel(world, ann, 2);
  const count = movesOn(won);
  expect(won.text).toContain(`Your result is final: ${count} moves · Opponent: not yet accepted`);
  await world.pass(20 * HOUR);
  const his = await bob.press(post, 'Play').final();
  expect([his.ephemeral, altOn(his)]).toEqual([true, altOn(hers)]);
  await world.pass(23 * HOUR);
  expect(ann.current(post).rows).toEqual([['Play', 'Result']]);
  for (const text of [his.text, ann.current(post).text, await said(bob.press(post, 'Result'))]) {
    expect(text).toContain('finished');
    expect(text).not.toContain(`${count} moves`);
  }

  expect((await winDuel(world, bob)).text).toContain(`You won the duel · Opponent: ${count} moves`);
  await world.pass(MINUTE);
  const [result, ...others] = resultPosts(cat);
  expect([result.notified.toSorted(), others]).toEqual([ids(ann, bob).toSorted(), []]);
  expect(named(result.text).split('\n').slice(1)).toEqual([
    '🏆 Bob wins the duel.',
    `Ann · ${count} moves`,
    `Bob · ${count - 2} moves`,
    'Score: Ann **0 – 1** Bob',
  ]);
  expect(result.rows).toEqual([['Rematch'], ['Replay · Ann', 'Replay · Bob']]);
  expect(await said(cat.press(post, 'Result'))).toBe(named(result.text));
  expect(await said(cat.press(result, 'Replay · Ann'))).toContain(`Ann in the duel: ${count} moves`);
  expect(await world.stats(bob)).toMatch(/Games 0.*Duels 1 · 1 won, 0 lost, 0 drawn/s);

  expect(await said(cat.press(result, 'Rematch'))).toContain('between two other players');
  const rematch = await ann.press(result, 'Rematch').final();
  expect([rematch.notified, rematch.rows]).toEqual([ids(bob), [['Play', 'Decline']]]);
  const refused = await bob.press(post, 'Rematch').final();
  expect([refused.ephemeral, refused.text]).toEqual([true, expect.stringContaining('has invited you already')]);
  expect(altOn(await bob.press(refused, 'Play').final())).not.toBe(altOn(hers));
  expect(await said(ann.run('/freecell resume game:duel'))).toContain('Moves 0');
  for (const player of [ann, bob]) await winDuel(world, player);
  await world.pass(MINUTE);
  expect(resultPosts(cat)[1].text).toMatch(/It is a draw\..*Score: Ann \*\*0 – 1\*\* Bob · 1 draw$/s);
});

test('oneself, a bot, and whoever cannot see the channel are refused in private', async () => {
  const world = await startClub();
  const { ann, bob, cat, discord, server } = world;
  server.general.overwrite(cat.user, { deny: ['ViewChannel'] });
  const thread = server.addChannel('Back room', { kind: 'privateThread' });
  for (const user of [discord.bot, ann.user]) thread.invite(user);
  const inThread = discord.as(ann.user, thread);
  for (const [host, user, why] of [
    [ann, ann.user, 'cannot duel yourself'],
    [ann, discord.bot, 'Bots do not duel'],
    [ann, cat.user, 'cannot see this channel'],
    [ann, discord.addUser('Stranger'), 'cannot see this channel'],
    [inThread, bob.user, 'cannot see this channel'],
    [discord.as(ann.user), bob.user, 'Nobody else can see'],
  ]) {
    expect(await invite(host, { user })).toMatchObject({ ephemeral: true, text: expect.stringContaining(why) });
  }
  expect(world.db.prepare('SELECT count(*) FROM duels').pluck().get()).toBe(0);
  thread.invite(bob.user);
  expect((await invite(inThread, bob)).notified).toEqual(ids(bob));
});

test('a rematch is refused once the other cannot see the channel, or the asker may not write in it', async () => {
  const world = await startClub();
  const { ann, bob, server } = world;
  const post = await startDuel(ann, bob);
  await world.pass(DAY);
  server.general.overwrite(bob.user, { deny: ['SendMessages'] });
  expect(await said(bob.press(post, 'Rematch'))).toContain('You may not send messages here');
  server.leave(bob.user);
  expect(await said(ann.press(post, 'Rematch'))).toContain('cannot see this channel');
});

test('the guest declines, and the host can only withdraw, before seeing the cards', async () => {
  const world = await startClub();
  const { ann, bob, cat } = world;
  const post = await invite(ann, bob);
  await ann.press(post, 'Play').final();
  expect(await said(ann.press(post, 'Decline'))).toContain('your invitation stands');
  for (const _ of ['tap', 'second tap']) {
    const declined = await bob.press(post, 'Decline', { stale: true }).final();
    expect([declined.id, declined.rows, declined.text]).toEqual([post.id, [], expect.stringContaining('was declined')]);
  }
  expect(await said(bob.press(post, 'Play', { stale: true }))).toContain('was declined');
  expect(buttonOn(await ann.run('/freecell resume').final(), 'Hint').disabled).toBe(false);
  expect(await said(ann.run('/freecell duel player:@Bob'))).toContain('again in 24 hours');

  const other = await invite(ann, cat);
  const asked = await ann.press(other, 'Decline').final();
  expect([asked.ephemeral, ann.current(other).rows]).toEqual([true, [['Play', 'Decline']]]);
  await ann.press(asked, 'Withdraw').final();
  await world.pass(MINUTE);
  expect(ann.current(other).text).toContain('was withdrawn');
});

test('an invitation that Discord refuses costs nothing, and one that was never sent goes at the next try', async () => {
  const world = await startClub();
  const { ann, bob, server, db } = world;
  server.autoMod.words.push('challenges');
  expect((await invite(ann, bob)).text).toContain('AutoMod');
  server.autoMod.words.length = 0;
  expect((await invite(ann, bob)).notified).toEqual(ids(bob));
  expect((await invite(ann, bob)).ephemeral).toBe(true);
  db.exec('DELETE FROM posts');
  expect((await invite(ann, bob)).notified).toEqual(ids(bob));
  expect(db.prepare("SELECT count(*) FROM duels WHERE phase = 'invited'").pluck().get()).toBe(1);
});

test('My games has an invitation, which is accepted by choosing it anywhere, and names the opponent', async () => {
  const world = await startClub();
  const { ann, discord } = world;
  const post = await invite(ann, world.bob);
  const bob = discord.as(world.bob.user);
  expect(await said(bob.run('/freecell resume game:duel'))).toContain('no duel in play');
  const menu = await bob.press(await bob.run('/freecell resume').final(), 'My games').final();
  expect(menu.selects[0].options.map(({ label }) => label)).toEqual(['Duel · Ann']);
  expect(await said(bob.choose(menu, 'Duel'))).toMatch(/^\*\*Duel\*\* · Ann/);
  expect((await bob.press(await bob.run('/freecell new deal:1').final(), 'More').final()).rows.flat()).toContain(
    'My games',
  );
  await world.pass(DAY);
  expect(await said(ann.press(post, 'Play', { stale: true }))).toContain('Bob · did not finish');
});

test.each(['guest', 'host'])(
  'forget-me by the %s takes them off all of it, and the other keeps their result',
  async (who) => {
    const world = await startClub();
    const { ann, bob, cat, db } = world;
    const [gone, stays] = who === 'host' ? [ann, bob] : [bob, ann];
    const post = await ann.userCommand('Duel at FreeCell', bob).final();
    for (const player of [ann, bob]) await player.press(post, 'Play').final();
    await winDuel(world, stays);
    await world.pass(DAY);
    await startDuel(cat, gone);
    await gone.press(await gone.run('/freecell forget-me').final(), 'Delete everything').final();
    await world.pass(MINUTE);

    const shown = cat.messages().filter(({ ephemeral }) => !ephemeral);
    expect(shown.map(({ text }) => /wins the duel|called off/.exec(text)?.[0])).toEqual([
      'wins the duel',
      'called off',
    ]);
    expect(JSON.stringify(shown.map(({ text, rows }) => [text, rows]))).not.toMatch(
      new RegExp(`${gone.user.name}|${gone.user.id}`),
    );
    expect(db.serialize().includes(gone.user.id)).toBe(false);
    expect(await world.stats(stays)).toContain('Duels 1 · 1 won');
    expect(shown[0].rows).toEqual([[`Replay · ${stays.user.name}`]]);
    expect(await said(cat.run('/freecell resume'))).toContain('counts for nobody');
    await stays.press(await stays.run('/freecell forget-me').final(), 'Delete everything').final();
    await world.pass(8 * DAY);
    expect(db.prepare('SELECT count(*) FROM duels').pluck().get()).toBe(0);
  },
);
