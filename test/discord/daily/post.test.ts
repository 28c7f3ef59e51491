import { describe, expect, test } from 'vitest';
import { altAfter, altOn, movesOn, solutionFor } from '../../support/board.ts';
import { DAY, HOUR, MINUTE, said, stamp, startClub } from '../../support/club.ts';
import { crowdWins } from '../../support/play.ts';

describe('/freecell-admin', () => {
  test('is for those who manage a server that has the bot', { tags: ['slow'] }, async () => {
    const club = await startClub();
    const { discord, server, bob } = club;
    expect(discord.world.commands.find(({ name }) => name === 'freecell-admin')).toMatchObject({
      default_member_permissions: '32',
      integration_types: [0],
      contexts: [0],
    });
    server.openCommands.add('freecell-admin');
    for (const command of ['daily', 'off', 'status'])
      expect(await said(bob.run(`/freecell-admin ${command}`))).toContain('Manage Server');
    expect(await said(bob.run('/freecell-admin exclude', { player: bob.user }))).toContain('Manage Server');
    expect(await club.status()).toContain('is off');
    expect(club.posts()).toEqual([]);
  });

  test('posts the open deal at once and only once, states the local close, and keeps options left out', {
    tags: ['slow'],
  }, async () => {
    const club = await startClub();
    const { server, ann } = club;
    const [games, role] = [server.addChannel('games'), server.addRole('Players')];
    const answer = await ann.run('/freecell-admin daily time:9am timezone:paris', { channel: games, role }).final();
    expect(answer).toMatchObject({ ephemeral: true, pinged: [] });
    expect(answer.text).toContain(`<#${games.id}> at 09:00 (Europe/Paris), and pings <@&${role.id}>`);
    expect(answer.text).toContain('closes at 01:00 (Europe/Paris)');
    expect(answer.text).toContain(`Next post: ${stamp('2026-03-05T08:00Z')}`);
    expect(answer.text).not.toContain('⚠️');
    expect(club.posts(games)).toHaveLength(1);

    const later = await club.setUp('time:21h30');
    expect(later).toContain(`<#${games.id}> at 21:30 (Europe/Paris), and pings <@&${role.id}>`);
    expect(later).toContain('only 3 hours 30 minutes to play');
    expect(await club.setUp('time:13.00')).not.toContain('⚠️');
    expect(await club.setUp('time:0:30')).toMatch(/only 1 hour to play[\s\S]*go out at 00:00/);
    expect(await club.setUp()).toContain(`<#${server.general.id}> at 00:30`);

    expect(await said(ann.run('/freecell-admin off'))).toContain('now off');
    expect(await club.setUp()).toContain('as soon as it opens, and pings nobody');
    await ann.run('/freecell-admin off');
    await club.pass(DAY);
    expect([club.posts(games).length, club.posts().length]).toEqual([1, 0]);
  });

  test('refuses what it cannot use and changes nothing, and suggests time zones', async () => {
    const club = await startClub({ env: { DAILY_TIMEZONE: 'Asia/Tokyo' } });
    const { server, ann, discord } = club;
    const inThread = discord.as(ann.user, server.addChannel('chat', { kind: 'thread' }));
    expect(await club.setUp('time:teatime')).toContain('cannot read that as a time');
    expect(await club.setUp('time:9 timezone:Narnia')).toContain('do not know that time zone');
    expect(await club.setUp('', { role: server.everyone })).toContain('do not ping everyone');
    expect(await club.setUp('', {}, inThread)).toContain('text or announcement channel');
    expect(await club.status()).toContain('is off');
    expect(await club.setUp('time:9')).toContain('at 09:00 (Asia/Tokyo)');

    const zones = async (typed) =>
      (await ann.autocomplete(`/freecell-admin daily timezone:${typed}`)).choices.map(({ value }) => value);
    expect(await zones('')).toHaveLength(25);
    expect((await zones('new y'))[0]).toBe('America/New_York');
    expect(await zones('gmt+2')).toEqual(['UTC+2']);
  });

  test('names each missing permission, and posts when they are given', async () => {
    const club = await startClub();
    const { server } = club;
    const role = server.addRole('Quiet', { mentionable: false });
    server.general.denyBot('SendMessages', 'AttachFiles', 'ReadMessageHistory');
    const answer = await club.setUp('time:22:00', { role });
    expect(answer).toMatch(/Paused.*missing Send Messages and Attach Files/);
    expect(answer).toContain('I lack Read Message History');
    expect(answer).toContain(`I cannot ping <@&${role.id}>`);
    expect(club.requests('post')).toEqual([]);

    server.general.denyBot();
    server.grant(club.discord.bot, 'MentionEveryone');
    expect(await club.status()).not.toMatch(/Paused|I lack|cannot ping/);
    await club.pass(MINUTE);
    expect(club.posts().map(({ pinged }) => pinged)).toEqual([[role.id]]);

    server.deleteRole(role);
    expect(await club.status()).toContain('role to ping has been deleted');
    await club.setTime('2026-03-05T22:00:00Z');
    expect(club.posts()[1].text).not.toContain('<@&');
  });

  test('hides a player in this server alone, on its post too, and restores them', { tags: ['slow'] }, async () => {
    const club = await startClub();
    const { ann, bob } = club;
    const pub = club.addServer('Pub');
    const exclude = () => said(ann.run('/freecell-admin exclude', { player: bob.user }));
    await club.setUp();
    await club.win(bob);
    await club.open(pub.bob);
    await club.pass(DAY);
    await club.win(bob);
    await club.win(ann, 2);

    expect(await exclude()).toContain('now hidden');
    await club.pass(MINUTE);
    expect(
      club.named(
        club
          .posts()
          .map(({ text }) => text)
          .join(),
      ),
    ).not.toContain('Bob');
    expect(await club.standings(ann, 'all')).toEqual(['1. Ann · 5 points · 1 win']);
    expect(await said(bob.run('/freecell leaderboard'))).toContain('You are hidden');
    expect(await club.standings(pub.ann, 'all')).toEqual(['1. Bob · 9 points · 1 win']);
    expect(await club.stats(bob)).toContain('Crowns 2');

    expect(await exclude()).toContain('restored');
    await club.pass(MINUTE);
    expect(await club.standings(ann, 'all')).toEqual(['1. Bob · 15 points · 2 wins', '2. Ann · 5 points · 1 win']);
    expect(club.posts()[1].text).toMatch(/Yesterday.* 1 winner.*\n.*Bob/);
  });
});

describe('the post', () => {
  test("shows the deal and yesterday's results, pings only the role, and its buttons answer privately", {
    tags: ['slow'],
  }, async () => {
    const club = await startClub();
    const { ann, bob, cat, server } = club;
    const role = server.addRole('Players');
    await club.setUp('', { role });
    const { start, par, difficulty } = club.daily().deal;
    const [post] = club.posts();
    expect(post.text).toMatch(new RegExp(`Wed 4 Mar 2026.*\\n${difficulty} · Par ${par}`, 'i'));
    expect(post.text).toContain(stamp('2026-03-05T00:00Z'));
    expect(post.rows).toEqual([
      ['Play', 'Standings'],
      ['Puzzle of the day', 'Learn'],
    ]);
    expect(altOn(post)).toBe(altAfter(start));

    const board = await bob.press(post, 'Play').final();
    expect([board.ephemeral, movesOn(board), altOn(board)]).toEqual([true, 0, altOn(post)]);
    await club.finish(bob, -2);
    await club.win(ann, 1);
    await club.win(cat, 1);
    const podium = [
      `1. Bob · ${par - 2} moves · 🏅 beat par`,
      `2. Ann · ${par + 1} moves`,
      `2. Cat · ${par + 1} moves`,
    ];
    const standings = await cat.press(post, 'Standings').final();
    expect([standings.ephemeral, club.rows(standings.text)]).toEqual([true, podium]);

    await club.pass(DAY);
    const next = club.posts()[1];
    expect(club.rows(next.text)).toEqual(podium);
    expect(next.text).toMatch(/Yesterday.* 3 winners · 3 tried\n(.*moves.*\n){3}🔥 Server streak: 1 day/);
    expect(next.pinged).toEqual([role.id]);
    const best = await cat.press(next, "Yesterday's best line").final();
    expect(club.named(best.text)).toContain(`${par - 2} moves, by Bob`);
    expect(best.ephemeral).toBe(true);

    await club.pass(DAY);
    expect(club.posts()[2].text).toContain('No crowns');
    await club.win(ann);
    await club.pass(DAY);
    expect(club.posts()[3].text).toContain('Server streak: 1 day');
  });

  test('is edited at most every 15 s, keeps its picture, pings nobody again, and loses no change', {
    tags: ['slow'],
  }, async () => {
    const club = await startClub();
    const { ann, bob, cat, discord } = club;
    await club.setUp('', { role: club.server.addRole('Players') });
    const [{ attachments }] = club.posts();
    const shown = () => club.rows(club.posts()[0].text).length;

    const held = discord.faults.hold('edit-message');
    await club.win(ann);
    await held.reached;
    await club.win(bob);
    held.release();
    await club.pass(0);
    await club.pass(14_999);
    expect(shown()).toBe(1);
    await club.pass(1);
    expect(shown()).toBe(2);

    await club.win(cat);
    discord.faults.fail('edit-message', { status: 503 });
    await club.pass(15_000);
    await club.start();
    expect(shown()).toBe(2);
    await club.pass(15_000);
    await club.pass(HOUR);
    expect(shown()).toBe(3);
    expect(club.requests('edit-message').map(({ body }) => body.allowed_mentions)).toEqual(
      Array(4).fill({ parse: [] }),
    );
    expect(club.posts()[0].attachments).toEqual(attachments);
  });

  test('is left alone while it cannot be seen, and for good once it is deleted', async () => {
    const club = await startClub();
    const { general } = club.server;
    await club.setUp();
    general.denyBot('ViewChannel');
    await club.win(club.ann);
    await club.pass(MINUTE);
    expect(club.requests('edit-message')).toEqual([]);
    general.denyBot();
    await club.heard();
    await club.pass(MINUTE);
    expect(club.rows(club.posts()[0].text)).toHaveLength(1);

    general.deleteMessage(club.posts()[0].id);
    for (const player of [club.bob, club.cat]) {
      await club.win(player);
      await club.pass(2 * HOUR);
    }
    expect(club.requests('edit-message').map(({ status }) => status)).toEqual([200, 404]);
    expect(club.posts()).toEqual([]);
  });

  test('fits a message with 500 winners on each day, all tied and with every badge', { tags: ['slow'] }, async () => {
    const club = await startClub();
    await club.setUp('', { role: club.server.addRole('Players') });
    crowdWins(club, 500, () => club.par() - 1, true);
    await club.pass(DAY);
    crowdWins(club, 500, () => club.par() - 1, true);
    await club.pass(MINUTE);
    const { text, pinged } = club.posts()[1];
    expect(text).toContain('500 winners');
    expect(text.match(/495 more players share that rank/g)).toHaveLength(2);
    expect(text.length).toBeLessThan(2000);
    expect(pinged).toHaveLength(1);
  });

  test('of a challenge is kept up to date for 30 days', async () => {
    const club = await startClub();
    const { ann, bob, cat } = club;
    const solve = (player) => player.run('/freecell move', { moves: solutionFor(club.db, player) }).final();
    await ann.run('/freecell new deal:1').final();
    const challenge = await ann.press(await solve(ann), 'Share').final();
    for (const [player, wait] of [
      [bob, 29 * DAY],
      [cat, 2 * DAY],
    ]) {
      await club.pass(wait);
      await player.press(challenge, 'Play').final();
      await solve(player);
      await club.pass(MINUTE);
      expect(club.rows(ann.current(challenge).text)).toHaveLength(2);
    }
    expect(club.rows(await said(cat.press(challenge, 'Refresh')))).toHaveLength(3);
  });
});
