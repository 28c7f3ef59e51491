import { expect, test } from 'vitest';
import { addConnectedTime } from '../../../src/play/daily/days.ts';
import { DAY, HOUR, MINUTE, stamp } from '../../support/club.ts';
import { startContest } from '../../support/contest.ts';

const at = '2026-03-04T15:00:00Z';
const outage = (from: string, to: string) => `- ${stamp(from)}f> – ${stamp(to)}f>`;
const lineOf = (text: string, word: string) => text.split('\n').find((line) => line.includes(word)) ?? '';

test("DAILY_TIMEZONE is named where the day's end does not suit the server, and only there", async () => {
  const club = await startContest({ at });
  const advice = async (time: string, timezone?: string) => {
    await club.admin('off');
    return lineOf(await club.setUp('', { time, ...(timezone && { timezone }) }), 'DAILY_TIMEZONE');
  };
  expect(await club.status()).toContain(`closes at 00:00 (UTC), which is ${stamp('2026-03-05')}t> for you`);
  for (const [time, zone] of [['none'], ['9:00'], ['9:00', 'paris'], ['9:00', 'tokyo'], ['20:00', 'new york']])
    expect(await advice(time, zone), `${time} ${zone}`).toBe('');
  expect(await advice('20:00')).toContain('Each day ends at 00:00 (UTC)');
  expect(await advice('18:00', 'tokyo')).toContain('Each day ends at 09:00 (Asia/Tokyo)');
  expect(await advice('19:00', 'new york')).toMatch(/clocks change.* 20:00 /);
  expect(await advice('none', 'new york')).toContain('Each day ends at 19:00');
  expect(await advice('9:00', 'new york')).toContain('Each day ends at 19:00');
  expect(await club.status()).toContain('DAILY_TIMEZONE');
  await club.start({ DAILY_TIMEZONE: 'America/New_York' });
  expect(await club.status()).not.toContain('DAILY_TIMEZONE');
});

test('status gives the outages and the forgiven days that streaks go by, with no daily post too', async () => {
  const club = await startContest({ at });
  const downUntil = async (time: string | number) => {
    await club.stop();
    await club.setTime(time);
    await club.start();
  };
  club.score(club.ann);
  await downUntil(club.now() + 2 * MINUTE);
  await club.setTime('2026-03-05T06:00Z');
  const calm = await club.status();
  expect([calm.includes(`No outages since ${stamp(at)}`), /forgiven/i.test(calm)]).toEqual([true, false]);

  await downUntil('2026-03-07T13:00Z');
  expect(await club.status()).toContain('Today is forgiven');
  await club.setTime('2026-03-08T01:00Z');
  await club.sleep(2 * HOUR);
  club.setClockAhead(DAY);
  await club.sleep(HOUR);
  const status = await club.status();
  expect(status).toContain('down 2 times in the last 30 days, for 58 hours in all');
  expect(status).toContain(`${outage('2026-03-08T01:00Z', '2026-03-08T04:00Z')} (3 hours)`);
  expect(status).toContain(outage('2026-03-05T06:00Z', '2026-03-07T13:00Z'));
  expect(lineOf(status, 'Forgiven')).toMatch(/: Thu 5 Mar 2026 – Sat 7 Mar 2026\.$/);
  expect([status.includes('Today is forgiven'), await club.stats(club.ann)]).toEqual([
    false,
    expect.stringContaining('Streak 1'),
  ]);

  // Hundreds of outages, the first of which began more than 30 days ago.
  club.setClockAhead(0);
  await club.stop();
  const end = Date.parse('2026-04-20T03:00Z');
  for (let from = end - 300 * HOUR; from < end; from += HOUR) addConnectedTime(club.db, from, from + MINUTE);
  await downUntil(end);
  const long = await club.status();
  expect([lineOf(long, 'in all'), lineOf(long, 'Forgiven'), long.length < 700]).toEqual([
    expect.stringContaining('down 301 times'),
    expect.stringContaining(': Sat 21 Mar 2026 – Sun 19 Apr 2026.'),
    true,
  ]);
});

test("status counts the week's players, new and returning, by the bot's own Monday", { tags: 'slow' }, async () => {
  // Sunday evening in New York, and Monday in UTC.
  const club = await startContest({ at: '2026-03-02T02:00:00Z', env: { DAILY_TIMEZONE: 'America/New_York' } });
  const { ann, bob, cat, db, server } = club;
  const week = async () => lineOf(await club.status(), 'This week').replace(/.*since /, '');
  const figures = async () =>
    /: (\S+) player.* (\S+) new, and (\S+) came back/
      .exec(await week())
      .slice(1)
      .join(' ');
  expect(await week()).toMatch(/^Mon 23 Feb 2026: nobody has played the daily here yet. Races, duels .* not count/);
  await club.open(ann);
  await club.open(bob);
  await club.open(club.addServer('Other').cat);
  expect(await figures()).toBe('2 2 0');

  await club.pass(4 * HOUR);
  expect(await week()).toContain('Mon 2 Mar 2026: nobody');
  for (const player of [bob, cat]) await club.open(player);
  await club.pass(DAY);
  await club.open(cat);
  expect(await figures()).toBe('2 1 1');
  for (const hidden of [true, false]) {
    await club.admin('exclude', { player: bob.user, hidden });
    expect(await figures()).toBe(hidden ? '1 1 0' : '2 1 1');
  }
  await club.forget(bob);
  expect(await figures()).toBe('1 1 0');

  // More than a slice, of whom every third played in January.
  db.exec(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 4500)
           INSERT INTO players (id) SELECT i FROM n`);
  const enter = db.prepare('INSERT INTO entries SELECT ?, ?, id FROM players WHERE length(id) < 5 AND id % ? = 0');
  enter.run(server.id, '2026-01-05', 3);
  enter.run(server.id, '2026-03-02', 1);
  enter.run(server.id, '2026-03-03', 2);
  expect(await figures()).toBe('4,501 3,001 1,500');
});
