import { describe, expect, test } from 'vitest';
import { COUNTDOWN_MS, LOBBY_MS, WAIT_FOR_HOST_MS } from '../../src/play/race/terms.ts';
import { MINUTE, said } from '../support/club.ts';
import { RACERS, startLobby, tableRacer } from './racers.ts';

const SLOW = { tags: 'slow' };

describe.each(RACERS)('%s', (_, client) => {
  test('only the first to finish is told that they won', async () => {
    const { world, post, ann, bob, cat, begin } = await startLobby(client);
    await begin();
    expect(await ann.run(post)).toMatchObject({ hasWon: true, says: expect.stringContaining('You were first') });
    expect(await bob.run(post)).toMatchObject({ hasWon: false, says: expect.stringContaining('in place 2') });
    await world.pass(10 * MINUTE);
    expect(await cat.run(post)).toMatchObject({ hasWon: false, says: expect.stringContaining('race is over') });
  });

  test('giving up asks first, and neither that nor an empty home earns a medal', SLOW, async () => {
    const { world, post, ann, bob, begin, shown } = await startLobby(client);
    await begin();
    await ann.run(post, 1);
    await bob.run(post, 1);
    expect(await bob.giveUp(post, { agree: false })).toContain('Give up this race?');
    await ann.giveUp(post);
    await world.pass(10 * MINUTE);
    expect((await shown()).text.match(/[🥇🥈🥉] \w+/gu)).toEqual(['🥇 Bob']);
    expect(await ann.medals(post)).toEqual(['Bob']);
  });

  test('a race in which nobody moved has no podium', SLOW, async () => {
    const { world, post, ann, begin, shown } = await startLobby(client);
    await begin();
    await world.pass(10 * MINUTE);
    await shown();
    expect(await ann.medals(post)).toEqual([]);
  });

  test('a Leave that comes after the start gives nothing up', SLOW, async () => {
    const { world, post, ann, bob, begin } = await startLobby(client);
    await begin();
    if (client === tableRacer) expect(await bob.step(post, 'leave')).toContain('started already');
    else expect(await said(world.bob.press(post, 'Leave', { stale: true }))).toContain('Give up this race?');
    await ann.run(post);
    expect((await bob.run(post)).says).toContain('in place 2');
  });

  test('from the start on, commands act on the race until another game is opened', SLOW, async () => {
    const { world, post, ann } = await startLobby(client);
    const table = await world.sit(world.bob);
    await world.bob.run('/freecell new deal:1').final();
    const puzzle = await said(world.ann.run('/freecell puzzle'));
    await world.cat.run('/freecell new deal:1').final();
    await ann.step(post, 'start');
    expect(await said(world.ann.run('/freecell hint'))).toContain('about to start');
    await table.ask({ do: 'practice' });
    await table.play('3a');

    await world.pass(COUNTDOWN_MS);
    const edits = [{ do: 'undo', count: 1 }];
    expect((await table.ask({ do: 'catchUp', game: table.ref(), edits })).value.caughtUp.cursor).toBe(0);
    for (const racer of [world.ann, world.bob]) expect(await said(racer.run('/freecell hint'))).toContain('Hints wait');
    expect(await said(world.ann.run('/freecell resume game:puzzle'))).toBe(puzzle);
    const { selects } = await world.ann.run('/freecell resume game:choose').final();
    expect(selects[0].options.map(({ label }) => label.split(' ')[0])).toEqual(
      expect.arrayContaining(['Race', 'Puzzle']),
    );

    await world.cat.run('/freecell resume game:practice').final();
    expect(await said(world.cat.run('/freecell move moves:3a'))).toContain('Deal 1');
    expect(await said(world.cat.run('/freecell resume game:race'))).toContain('**Race**');
  });

  test('anyone in the lobby can start it once the host has had a minute', SLOW, async () => {
    const { world, post, bob, shown } = await startLobby(client);
    await world.pass(WAIT_FOR_HOST_MS - 1000);
    expect(await bob.step(post, 'start')).toContain('you can in 1 s');
    await world.pass(1000);
    const stranger = world.discord.as(world.discord.addUser('Dan'), world.server.general);
    expect(await said(stranger.press(post, 'Start'))).toContain('Join it first');
    await bob.step(post, 'start');
    expect((await shown()).text).toContain('The race is on');
  });

  test('the racers are pinged once at the start, and a forgotten one is taken off that', SLOW, async () => {
    const { world, post, ann, begin, shown, pings } = await startLobby(client);
    await begin();
    if (client === tableRacer) await ann.step(post, 'start');
    else await world.ann.press(post, 'Start', { stale: true }).final();
    await world.start();
    await shown();
    const [call] = pings();
    expect(pings().map(({ pinged }) => pinged.length)).toEqual([3]);
    expect((await world.bob.press(call, 'Play').final()).text).toContain('Moves 0');

    await world.bob.press(await world.bob.run('/freecell forget-me').final(), 'Delete').final();
    await world.pass(MINUTE);
    expect(world.ann.current(call).text).not.toContain(world.bob.user.id);
    await world.pass(10 * MINUTE);
    expect(pings()).toEqual([]);
  });

  test('there is one rematch, in the channel, however many ask and on whichever message', SLOW, async () => {
    const { world, post, ann, bob, cat, begin, shown, lobbies } = await startLobby(client);
    const all = [ann, bob, cat];
    const open = () => world.db.prepare("SELECT count(*) FROM races WHERE phase = 'lobby'").pluck().get();
    await begin();
    for (const racer of all) await racer.step(post, 'play');
    await world.pass(10 * MINUTE);
    await ann.step(post, 'rematch');
    await world.pass(LOBBY_MS);
    expect((await shown()) && lobbies()).toEqual([]);

    await Promise.all(all.map((racer) => racer.step(post, 'rematch')));
    await shown();
    expect([open(), lobbies().length]).toEqual([1, 1]);
    const [second] = lobbies();
    await world.pass(WAIT_FOR_HOST_MS);
    await begin(second);
    const stranger = world.discord.as(world.discord.addUser('Dan'), world.server.general);
    expect(await said(stranger.press(post, 'Rematch'))).toContain('has started already');

    await world.pass(10 * MINUTE);
    await ann.step(second, 'rematch');
    await bob.step(post, 'rematch');
    await stranger.press(post, 'Rematch').final();
    await shown();
    expect([open(), ...lobbies().map(({ text }) => text.includes('Ann · Bob · Dan'))]).toEqual([1, true]);
  });
});

test('a table is sent its game when the race ends, as that now allows a review', SLOW, async () => {
  const { world, post, ann, begin } = await startLobby(tableRacer);
  await begin();
  await ann.run(post, 1);
  await world.pass(10 * MINUTE);
  await expect.poll(() => ann.lastSent()?.actions.review.isReady).toBe(true);
  expect(ann.lastSent().actions.giveUp).toBeUndefined();
});
