import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE, said } from '../../support/club.ts';
import { startContest } from '../../support/contest.ts';

describe('a reminder', () => {
  const remind = (player, on = true) => player.run(`/freecell settings reminder:${on}`).final();

  test('goes once to who asked for it and is about to lose a streak, until they stop it', async () => {
    const club = await startContest();
    const { ann, bob, cat } = club;
    const dan = club.join('Dan');
    await bob.press(await bob.run('/freecell settings').final(), 'Streak reminder').final();
    for (const player of [cat, dan]) await remind(player);
    for (const player of [ann, bob, cat]) club.score(player);
    const counts = () => [ann, bob, cat, dan].map((player) => club.inbox(player).length);
    await club.setTime('2026-05-31T20:59Z');
    club.score(cat);
    expect(counts()).toEqual([0, 0, 0, 0]);
    await club.pass(MINUTE);
    for (const on of [false, true]) await remind(bob, on);
    await club.pass(HOUR);
    await club.start();
    expect(counts()).toEqual([0, 1, 0, 0]);

    const [message] = club.inbox(bob);
    const inDm = club.discord.as(bob.user);
    expect(message.text).toContain(`streak of 1 day ends <t:${Date.parse('2026-06-01') / 1000}:R>`);
    await inDm.press(message, 'Play').final();
    expect((await club.finish(inDm)).text).toContain('Streak 2');
    expect(await said(inDm.press(message, 'Stop'))).toContain('no more reminders');
    for (const hours of [2, 22]) await club.pass(hours * HOUR);
    expect(counts()).toEqual([0, 1, 1, 0]);

    await club.forget(bob);
    await inDm.press(message, 'Stop').final();
    expect(club.db.prepare('SELECT id FROM players WHERE id = ?').all(bob.user.id)).toEqual([]);
  });

  test('that Discord refuses is not tried again that day, and settings says so', async () => {
    const club = await startContest();
    const { bob } = club;
    bob.user.refusesDms = true;
    await remind(bob);
    club.score(bob);
    await club.setTime('2026-05-31T21:00Z');
    await club.pass(MINUTE);
    expect(club.requests('post')).toHaveLength(1);
    expect(await said(bob.run('/freecell settings'))).toContain('did not let my last reminder through');
  });

  test('outlasts every failure but a block, and goes once', { tags: ['slow'] }, async () => {
    const club = await startContest();
    const { bob, discord } = club;
    await remind(bob);
    const failures = [
      ['open-dm', { status: 400, code: 40003 }],
      ['post', { status: 403, code: 40003 }],
      ['post', { status: 400, code: 40004 }],
      ['post', { status: 404, code: 10003 }],
      ['post', { status: 429 }],
      ['post', { status: 502, after: true }],
    ] as const;
    await club.setTime('2026-05-30T21:00Z');
    for (const [days, [route, failure]] of failures.entries()) {
      club.score(bob);
      await club.pass(3 * HOUR);
      const fault = discord.faults.fail(route, failure);
      for (const wait of [21 * HOUR, MINUTE, HOUR]) await club.pass(wait);
      expect([fault.caught.length, club.inbox(bob).length], JSON.stringify(failure)).toEqual([1, days + 1]);
      await club.setTime(club.daily().closesAt - 3 * HOUR);
    }
    // The first try, the second, and one for the channel that was gone.
    expect(club.requests('open-dm')).toHaveLength(3);
    expect(await said(bob.run('/freecell settings'))).not.toContain('did not let');
  });

  test('opens DMs at a pace that Discord takes, and one that keeps failing holds up no other', {
    tags: ['slow'],
  }, async () => {
    const club = await startContest();
    const players = [club.ann, club.bob, club.cat, club.join('Dan'), club.join('Eve')];
    for (const player of players) {
      await remind(player);
      club.score(player);
    }
    const [first] = players.map(({ user }) => user.id).sort();
    const isFirst = ({ route, body }) => route === 'open-dm' && body.recipient_id === first;
    const fault = club.discord.faults.fail(isFirst, { status: 400, code: 40003, times: Number.POSITIVE_INFINITY });
    await club.setTime('2026-05-31T20:59Z');
    await club.pass(MINUTE);
    expect(club.requests('open-dm')).toHaveLength(1);
    await club.pass(MINUTE);
    expect(club.requests('open-dm').filter(({ code }) => code === 40003)).toHaveLength(fault.caught.length);
    fault.cancel();
    await club.pass(3 * HOUR - MINUTE);
    expect(players.map((player) => club.inbox(player).length)).toEqual(players.map(({ user }) => +(user.id !== first)));
  });
});
