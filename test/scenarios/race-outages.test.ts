import { describe, expect, test } from 'vitest';
import { COUNTDOWN_MS, LOBBY_MS } from '../../src/play/race/terms.ts';
import { HOUR, MINUTE, said } from '../support/club.ts';
import { buttonRacer, RACERS, startLobby, tableRacer } from './racers.ts';

const SLOW = { tags: 'slow' };
/** The clock stands for this long after the bot is back. */
const GRACE_MS = 10_000;

describe.each(RACERS)('%s', (_, client) => {
  test('an outage over the end of a race costs nobody time, and the racers are called back', async () => {
    const { world, post, ann, bob, begin, outage, shown, pings } = await startLobby(client);
    await begin();
    await world.pass(9 * MINUTE);
    await outage(20 * MINUTE);
    await world.pass(GRACE_MS + 5000);
    expect(await ann.run(post)).toMatchObject({ hasWon: true, says: expect.stringContaining('first, in 9:05') });
    expect(pings().map(({ text }) => text.includes('The bot is back'))).toEqual([false, true]);
    await world.pass(54_000);
    expect((await bob.run(post)).says).toContain('place 2, in 9:59');
    expect((await shown()).text).toContain('Ann won in 9:05');
  });

  test.for([true, false])('nor does a sleep (the steady clock stops: %s)', SLOW, async (steadyStops) => {
    const { world, post, ann, begin } = await startLobby(client);
    await begin();
    await world.pass(MINUTE);
    await world.sleep(30 * MINUTE, steadyStops);
    await world.pass(GRACE_MS);
    expect((await ann.run(post)).says).toMatch(/first, in 1:0[01]/);
  });

  test('an outage in the lobby does not close it, and one in the countdown is not timed', SLOW, async () => {
    const { world, post, ann, outage, shown } = await startLobby(client);
    await outage(2 * LOBBY_MS);
    await ann.step(post, 'start');
    await outage(COUNTDOWN_MS + 15 * MINUTE);
    await world.pass(GRACE_MS + 5000);
    await shown();
    expect((await ann.run(post)).says).toContain('first, in 0:07');
  });

  test('after over an hour the race is called off, and only a finish counts', SLOW, async () => {
    const { world, post, ann, bob, begin, outage, shown } = await startLobby(client);
    await begin();
    await ann.run(post);
    await bob.run(post, 1);
    await outage(HOUR);
    await shown();
    expect(await bob.run(post)).toMatchObject({ hasWon: false, says: expect.stringContaining('called off') });
    expect(await bob.medals(post)).toEqual(['Ann']);
    expect(await said(world.ann.run('/freecell stats'))).toContain('Races 1 · Races won 1');
    expect(await said(world.bob.run('/freecell stats'))).not.toContain('Races 1');
  });
});

describe('a table that played on through an outage', () => {
  /** Ann is at the table with 20 moves to go, and Bob has buttons and one. */
  async function afterOutage(ms: number) {
    const race = await startLobby(tableRacer, buttonRacer);
    const { world, post, ann, bob } = race;
    await race.begin();
    await ann.run(post, 20);
    await bob.run(post, 1);
    await world.pass(MINUTE);
    await race.outage(ms);
    return race;
  }

  test('does not overtake a racer who had to wait', SLOW, async () => {
    const { world, post, ann, bob, shown } = await afterOutage(5 * MINUTE);
    expect(await ann.run(post)).toMatchObject({ hasWon: false, says: expect.stringMatching(/in 1:40.*is settled/) });
    await world.pass(GRACE_MS + 20_000);
    expect(await bob.run(post)).toMatchObject({ hasWon: true, says: expect.stringContaining('first, in 1:20') });
    await world.pass(20_000);
    expect((await ann.result()).says).toContain('place 2, in 1:40');
    expect((await shown()).text).toMatch(/\*\*1\.\*\* Bob.*\n.*\*\*2\.\*\* Ann/);
  });

  test('keeps its place against one who then takes longer', SLOW, async () => {
    const { world, post, ann, bob } = await afterOutage(5 * MINUTE);
    await ann.run(post);
    await world.pass(GRACE_MS + 40_000);
    await expect.poll(() => ann.lastSent()?.outcome.isOnlyFinished).toBe(false);
    expect((await bob.run(post)).says).toContain('place 2, in 1:40');
  });

  test('is never charged more than the outage lasted', SLOW, async () => {
    const { post, ann } = await afterOutage(8000);
    expect((await ann.run(post)).says).toContain('in 1:08');
  });
});

test('a lost gateway stops the clock, though the process runs on', SLOW, async () => {
  const { world, post, ann, begin } = await startLobby(buttonRacer);
  await begin();
  await world.pass(MINUTE);
  const { gateway } = world.discord;
  gateway.handshakesToRefuse = Number.POSITIVE_INFINITY;
  gateway.drop();
  await expect.poll(() => world.bot.health().gateway).toBe(false);
  for (let minutes = 0; minutes < 12; minutes++) await world.pass(MINUTE);
  gateway.handshakesToRefuse = 0;
  await expect.poll(() => world.bot.health().gateway, { timeout: 30_000 }).toBe(true);
  await world.pass(GRACE_MS);
  expect((await ann.run(post)).says).toContain('first, in 1:00');
});
