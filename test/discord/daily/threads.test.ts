import { describe, expect, test } from 'vitest';
import { DAY, MINUTE, said } from '../../support/club.ts';
import { startContest } from '../../support/contest.ts';

const texts = (channel) => channel.messages().map(({ text }) => text);
const share = async (club, player) => player.press(await club.win(player), 'Share').final();

describe('a thread', () => {
  test("opens on each post, and takes that day's shares, one line each", { tags: ['slow'] }, async () => {
    const club = await startContest();
    const { ann, bob, server } = club;
    const { general } = server;
    await club.setUp();
    expect(general.threads).toEqual([]);
    const elsewhere = club.discord.as(ann.user, server.addChannel('mods'));
    expect(await club.setUp('thread:true', {}, elsewhere)).toContain('Each post opens a thread');
    const won = await club.win(bob);
    await club.pass(DAY);
    await club.setUp('time:none');
    const [first, second] = general.threads;
    expect(general.threads.map(({ id }) => id)).toEqual(club.posts().map(({ id }) => id));
    expect(first.name).toBe('FreeCell daily · Sat 30 May 2026');

    first.setThreadState('archived');
    const answer = await bob.press(won, 'Share').final();
    const [line] = first.messages();
    expect([answer.ephemeral, answer.text]).toEqual([true, expect.stringContaining(`${first.id}/${line.id}`)]);
    expect([line.text, line.attachments, line.pinged]).toEqual([
      expect.stringMatching(/^.*30 May.*Bob won.*$/),
      [],
      [],
    ]);
    expect(await said(bob.press(won, 'Share'))).toContain('just');
    await share(club, club.discord.as(ann.user, second));
    expect([first, second, general].map((channel) => texts(channel).length)).toEqual([1, 1, 2]);

    await club.forget(bob);
    await club.pass(MINUTE);
    expect(texts(first)).toEqual([expect.stringContaining('deleted their data')]);
    await club.setUp('thread:false');
    expect((await share(club, club.cat)).ephemeral).toBe(false);
    await club.pass(DAY);
    expect(general.threads).toHaveLength(2);
  });

  test('is all that a missing permission costs, and status names it', async () => {
    const club = await startContest();
    const { general } = club.server;
    general.denyBot('CreatePublicThreads');
    expect(await club.setUp('thread:true')).toContain('I lack Create Public Threads');
    expect([club.posts().length, club.requests('start-thread')]).toEqual([1, []]);
    expect((await share(club, club.ann)).ephemeral).toBe(false);

    general.denyBot('SendMessagesInThreads');
    await club.heard();
    await club.pass(MINUTE);
    expect(general.threads).toHaveLength(1);
    expect(await club.status()).toMatch(/⚠️ I lack Send Messages in Threads/);
    expect((await share(club, club.bob)).ephemeral).toBe(false);
    general.denyBot();
    expect(await club.status()).not.toContain('⚠️');
  });

  test('that is locked, gone or shut to a player leaves their share where it was made', async () => {
    const club = await startContest();
    const { general } = club.server;
    await club.setUp('thread:true');
    const [thread] = general.threads;
    general.overwrite(club.cat.user, { deny: ['SendMessagesInThreads'] });
    const shares = [await share(club, club.cat)];
    thread.setThreadState('locked');
    shares.push(await share(club, club.bob));
    thread.delete();
    shares.push(await share(club, club.ann));
    expect(shares.map(({ channelId, ephemeral }) => [channelId, ephemeral])).toEqual(
      Array(3).fill([general.id, false]),
    );
  });
});

test('a forum holds each daily as a post, with its standings and shares, also once it is archived', async () => {
  const club = await startContest();
  const forum = club.server.addChannel('games', { kind: 'forum', requiredTags: ['Chess', 'FreeCell'] });
  expect(await club.setUp('', { channel: forum })).toMatch(/a post of its own[\s\S]*Today's deal is posted/);
  expect(club.requests('forum-post')[0].body.applied_tags).toEqual([forum.tags[1].id]);
  const [post] = forum.threads;
  const bob = club.discord.as(club.bob.user, post);
  await bob.press(post.messages()[0], 'Play').final();
  await club.finish(bob);
  await share(club, club.cat);
  await club.open(club.ann);
  await club.pass(MINUTE);
  expect(texts(post)).toEqual([expect.stringContaining('2 winners · 3 tried'), expect.stringContaining('Cat won')]);

  await club.pass(DAY);
  await club.start();
  await club.status();
  expect(forum.threads).toHaveLength(2);
  post.setThreadState('archived');
  await club.forget(club.bob);
  await club.pass(MINUTE);
  expect(forum.threads.flatMap(texts).join()).not.toContain('Bob');
  expect(post.messages()[0].attachments).toHaveLength(1);
});
