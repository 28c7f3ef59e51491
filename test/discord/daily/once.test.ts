/** @module-tag slow */
import { describe, expect, test } from 'vitest';
import { allDailyChannels } from '../../../src/play/daily/channels.ts';
import { DAY, HOUR, MINUTE, said, startClub } from '../../support/club.ts';

const days = (club, channel?) => club.posts(channel).map(({ text }) => /(\d+ \w+) 2026/.exec(text)[1]);

async function startPosting(options?, setUp = '') {
  const club = await startClub(options);
  await club.setUp(setUp);
  return club;
}

/** The post for `day` comes at `time`, and not a minute sooner. */
async function expectPostAt(club, time: string, day: string) {
  const before = days(club);
  await club.setTime(Date.parse(time) - MINUTE);
  expect(days(club)).toEqual(before);
  await club.pass(MINUTE);
  await club.pass(59 * MINUTE);
  await club.pass(MINUTE);
  expect(days(club)).toEqual([...before, day]);
}

describe('each daily is posted once', () => {
  test("through restarts, and after downtime only today's", async () => {
    const club = await startPosting();
    await club.pass(HOUR);
    await club.start();
    await expectPostAt(club, '2026-03-05T00:00Z', '5 Mar');
    await club.stop();
    await club.setTime('2026-03-08T23:30Z');
    await club.start();
    expect(days(club)).toEqual(['4 Mar', '5 Mar', '8 Mar']);
    expect(club.posts()[2].text).not.toContain('Yesterday');
  });

  test('through both clock changes', async () => {
    const club = await startPosting({ at: '2026-03-07T12:00Z' }, 'time:2:30 timezone:new york');
    await expectPostAt(club, '2026-03-08T07:30Z', '8 Mar');
    await expectPostAt(club, '2026-03-09T06:30Z', '9 Mar');
    await club.setTime('2026-10-31T12:00Z');
    await club.setUp('time:1:30');
    await expectPostAt(club, '2026-11-01T05:30Z', '1 Nov');
    await expectPostAt(club, '2026-11-02T06:30Z', '2 Nov');
  });

  test('through changes of the posting time', async () => {
    const club = await startPosting({}, 'time:9:00');
    await club.setUp('time:23:59');
    await expectPostAt(club, '2026-03-05T23:00Z', '5 Mar');
    await club.setTime('2026-03-06T10:00Z');
    await club.setUp('time:8:00');
    await expectPostAt(club, '2026-03-07T08:00Z', '7 Mar');
    expect(days(club)).toEqual(['4 Mar', '5 Mar', '6 Mar', '7 Mar']);
  });

  test('through changes of DAILY_TIMEZONE and DAILY_SEED, which leave the open day as it was', async () => {
    const club = await startPosting();
    const opened = club.daily();
    await club.start({ DAILY_TIMEZONE: 'Pacific/Kiritimati', DAILY_SEED: 'another seed altogether' });
    expect(club.daily()).toEqual(opened);
    await expectPostAt(club, '2026-03-05T00:00Z', '5 Mar');
    await expectPostAt(club, '2026-03-05T12:00Z', '6 Mar');
    await club.start({ DAILY_TIMEZONE: 'Pacific/Pago_Pago' });
    await expectPostAt(club, '2026-03-06T10:00Z', '7 Mar');
    await expectPostAt(club, '2026-03-08T11:00Z', '8 Mar');
  });

  test('through 5xx and 429 answers and broken connections, before or after the post took effect', async () => {
    const club = await startPosting();
    const failures = [
      { status: 500 },
      { status: 502, after: true, times: 2 },
      { status: 'reset', after: true },
      { status: 429 },
      { status: 429, global: true },
    ];
    for (const [index, failure] of failures.entries()) {
      const fault = club.discord.faults.fail('post', failure);
      await club.pass(DAY);
      expect(fault.caught).toHaveLength(failure.times ?? 1);
      expect(club.posts()).toHaveLength(index + 2);
    }
    expect(club.requests('history')).toEqual([]);
  });

  /** The bot stops without an answer to its post for 5 March, and stays away for longer than a nonce lasts. */
  async function interrupt(club, after: boolean, untilDue = DAY) {
    const fault = club.discord.faults.fail('post', { status: 'reset', after, times: Number.POSITIVE_INFINITY });
    const ticking = club.pass(untilDue);
    await fault.reached;
    await club.stop();
    await ticking;
    fault.cancel();
    await club.pass(10 * MINUTE);
  }

  test.each([true, false])('when the bot stops between sending and recording (sent: %s)', async (sent) => {
    const club = await startPosting();
    await interrupt(club, sent);
    await club.start();
    expect(days(club)).toEqual(['4 Mar', '5 Mar']);
    await club.win(club.ann);
    await club.pass(MINUTE);
    expect(club.rows(club.posts()[1].text)).toHaveLength(1);
    expect(club.posts()[1].attachments).toHaveLength(1);
  });

  test('when a shared result, with the same button, is all that the history holds', async () => {
    const club = await startPosting({}, 'time:12:00');
    await club.setTime('2026-03-05T11:59Z');
    await club.ann.press(await club.win(club.ann), 'Share').final();
    await interrupt(club, false, MINUTE);
    await club.start();
    expect(days(club)).toEqual(['4 Mar', '5 Mar']);
  });

  test.each([true, false])('or, without the history, at most once (sent: %s)', async (sent) => {
    const club = await startPosting();
    club.server.general.denyBot('ReadMessageHistory');
    await interrupt(club, sent);
    await club.start();
    expect(await club.setUp()).toContain('may not have gone out');
    await club.pass(DAY);
    expect(days(club)).toEqual(sent ? ['4 Mar', '5 Mar', '6 Mar'] : ['4 Mar', '6 Mar']);
  });

  test('when the disk is full before the intent or before the record', async () => {
    const club = await startPosting({}, 'time:13:00');
    const { db, discord } = club;
    await club.pass(DAY);
    db.pragma('query_only = ON');
    await club.pass(HOUR);
    expect(club.requests('post')).toHaveLength(1);
    expect(club.bot.health().storage).toBe(false);

    db.pragma('query_only = OFF');
    const held = discord.faults.hold('post', { after: true });
    const ticking = club.pass(MINUTE);
    await held.reached;
    db.pragma('query_only = ON');
    held.release();
    await ticking;
    await club.pass(10 * MINUTE);
    db.pragma('query_only = OFF');
    await club.pass(MINUTE);
    expect(await club.status()).toContain("Today's deal is posted");
    expect(club.requests('post')).toHaveLength(2);
  });

  test('without its picture where Discord bars uploads', async () => {
    const club = await startClub();
    club.discord.faults.fail('post', { status: 403, code: 400_001 });
    await club.setUp();
    expect(club.posts().map(({ attachments }) => attachments)).toEqual([[]]);
  });
});

describe('trouble in one server', () => {
  async function startTwo() {
    const club = await startPosting();
    const pub = club.addServer('Pub');
    await club.setUp('', {}, pub.ann);
    const sentToClub = () =>
      club.discord.requests.filter(({ params }) => params.channel === club.server.general.id).length - 1;
    return { club, pub, sentToClub };
  }

  test('a lost permission pauses it alone, at no cost in requests, until the permission is back', async () => {
    const { club, pub, sentToClub } = await startTwo();
    club.server.general.denyBot('SendMessages');
    await club.heard();
    for (const wait of [DAY, MINUTE, DAY]) await club.pass(wait);
    expect([sentToClub(), days(club, pub.server.general)]).toEqual([0, ['4 Mar', '5 Mar', '6 Mar']]);
    expect(allDailyChannels(club).map(({ pausedAt }) => pausedAt !== null)).toEqual([true, false]);
    expect(await club.status()).toMatch(/Paused[\s\S]*Last error.*Send Messages/);

    club.server.general.denyBot();
    await club.heard();
    await club.pass(MINUTE);
    expect(days(club)).toEqual(['4 Mar', '6 Mar']);
    expect(await club.status()).not.toContain('Paused');
  });

  test('a deleted channel pauses it until another is chosen', async () => {
    const { club, pub, sentToClub } = await startTwo();
    const lobby = club.server.addChannel('lobby');
    const admin = club.discord.as(club.ann.user, lobby);
    club.server.general.delete();
    await club.heard();
    await club.pass(DAY);
    expect([sentToClub(), days(club, pub.server.general)]).toEqual([0, ['4 Mar', '5 Mar']]);
    expect(await club.status(admin)).toMatch(/Paused.*channel has been deleted/);
    expect(await club.setUp('time:9am', {}, admin)).not.toContain('Paused');
    expect(days(club, lobby)).toEqual(['5 Mar']);
  });

  test('a refusal that the bot could not foresee is tried again once an hour, or at set-up', async () => {
    const { club, pub, sentToClub } = await startTwo();
    const toClub = ({ params }) => params.channel === club.server.general.id;
    club.discord.faults.fail(toClub, { status: 403, code: 200_000, times: 2 });
    for (const wait of [DAY, MINUTE, 58 * MINUTE]) await club.pass(wait);
    expect([sentToClub(), days(club, pub.server.general)]).toEqual([1, ['4 Mar', '5 Mar']]);
    expect(await club.status()).toMatch(/Paused.*AutoMod.*try again/);
    await club.pass(MINUTE);
    expect(sentToClub()).toBe(2);
    expect(await club.setUp()).not.toContain('Paused');
    expect(days(club)).toEqual(['4 Mar', '5 Mar']);
  });

  test('an outage only delays its post', async () => {
    const { club, sentToClub } = await startTwo();
    club.server.setAvailable(false);
    await club.heard();
    await club.pass(DAY);
    expect(sentToClub()).toBe(0);
    club.server.setAvailable(true);
    await club.heard();
    await club.pass(MINUTE);
    expect(days(club)).toEqual(['4 Mar', '5 Mar']);
  });

  test.each(['running', 'down'])(
    'leaving it while %s stops its posts, and coming back does not start them',
    async (state) => {
      const { club, pub, sentToClub } = await startTwo();
      if (state === 'down') await club.stop();
      club.server.removeBot();
      await (state === 'down' ? club.start() : club.heard());
      await club.pass(DAY);
      club.server.addBot();
      expect(await club.status()).toContain('is off');
      await club.pass(DAY);
      expect([sentToClub(), days(club, pub.server.general)]).toEqual([0, ['4 Mar', '5 Mar', '6 Mar']]);
    },
  );

  test('the settings of a server left while the bot was down go after a week', async () => {
    const club = await startPosting();
    await club.stop();
    club.server.removeBot();
    await club.start();
    await club.pass(DAY);
    await club.pass(6 * DAY);
    expect(allDailyChannels(club)).toHaveLength(1);
    await club.pass(2 * DAY);
    expect(allDailyChannels(club)).toEqual([]);
  });

  test('a refused token stops all requests for ten minutes', async () => {
    const { club, pub } = await startTwo();
    const fault = club.discord.faults.fail('post', { status: 401, times: Number.POSITIVE_INFINITY });
    await club.pass(DAY);
    const tried = fault.caught.length;
    for (let minute = 1; minute < 10; minute++) await club.pass(MINUTE);
    expect(fault.caught).toHaveLength(tried);
    expect(await said(club.ann.run('/freecell-admin status'))).toContain("refused the bot's token");
    fault.cancel();
    await club.pass(MINUTE);
    expect([days(club), days(club, pub.server.general)]).toEqual(Array(2).fill(['4 Mar', '5 Mar']));
  });
});
