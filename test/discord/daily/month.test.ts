import { expect, test } from 'vitest';
import { starLimits } from '../../../src/rules/par.ts';
import { startContest } from '../../support/contest.ts';

// March 2026, which starts on a Sunday, in weeks from Monday. The points are in brackets.
//   U under par (6)   P par (6)   3, 2, 1 over par with so many stars (5, 4, 3)   H with a hint (1)
//   L won after the close (0)   x opened and not won   . stayed away   - the bot was down
const MARCH = {
  ann: 'P P3U3P23 3P3.P33 P3-3PU3 33P2P3P P3', // 6 + 37 + 32 + 33 + 37 + 11
  bob: '3 P33H.21 UP3P3x3 L3-P333 2.1PPH3 P2', // 5 + 24 + 33 + 26 + 25 + 10
  cat: 'U .3P3PPP H..2233 PP-PP1U 3333L.. .U', // 6 + 34 + 19 + 33 + 20 + 6, and at weekends 6 + 12 + 10 + 9
};

const on = (name: string, date: number) => MARCH[name].replaceAll(' ', '')[date - 1];
const march = (date: number, hour: number) => Date.UTC(2026, 2, date, hour, 30);

const CLUB = (date: number) => ['ann', 'bob', ...(date % 7 <= 1 ? ['cat'] : [])];
const PUB = () => ['bob', 'cat'];
const BEST_FIRST = 'UP321H';

/** What a place on a closed day's podium adds: 3, less one for each better win. */
function bonus(name: string, date: number, entered: string[]): number {
  const place = (of: string) => (entered.includes(of) ? BEST_FIRST.indexOf(on(of, date)) : -1);
  return place(name) < 0 ? 0 : 3 - entered.filter((other) => place(other) >= 0 && place(other) < place(name)).length;
}

/** The rows for these points and wins, with the bonuses of the days from `first` to `last`. */
function table(enteredOn, first: number, last: number, earned: Record<string, number[]>): string[] {
  const dates = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  return Object.entries(earned)
    .map(([name, [points, wins]]) => ({
      name: name[0].toUpperCase() + name.slice(1),
      points: dates.reduce((sum, date) => sum + bonus(name, date, enteredOn(date)), points),
      wins: wins === 1 ? '1 win' : `${wins} wins`,
    }))
    .sort((a, b) => b.points - a.points)
    .map(({ name, points, wins }, index) => `${index + 1}. ${name} · ${points} points · ${wins}`);
}

test('a month of three players in two servers ends with the standings worked out beforehand', {
  tags: 'slow',
}, async () => {
  const club = await startContest({ at: '2026-03-01T00:00:00Z' });
  const pub = club.addServer('Pub');
  // Ann plays in the club and Cat in the pub. Bob shows his result in both, and so does Cat at weekends.
  const home = { ann: club.ann, bob: club.bob, cat: pub.cat };
  await club.setUp();
  await club.setUp('time:7am timezone:new york', {}, pub.ann);

  async function playDay(name: string, date: number) {
    const mark = on(name, date);
    if (mark === '.') return;
    const par = club.par();
    const { three, two } = starLimits(par);
    const overPar = { U: -2, P: 0, H: 0, 3: 2, 2: three + 1 - par, 1: two + 1 - par }[mark];
    await (mark === 'H' ? club.takeHint(home[name]) : club.open(home[name]));
    if (overPar !== undefined) await club.finish(home[name], overPar);
    if (name === 'bob') await club.open(pub.bob);
    if (name === 'cat' && date % 7 <= 1) await club.open(club.cat);
  }

  for (let date = 1; date <= 31; date++) {
    if (on('ann', date) === '-') {
      await club.stop();
      await club.setTime(march(date + 1, 0));
      await club.start();
      continue;
    }
    for (const name of Object.keys(MARCH).filter((name) => on(name, date - 1) === 'L')) {
      await club.setTime(march(date, 0));
      await club.finish(home[name]);
    }
    await club.setTime(march(date, 12));
    for (const name of Object.keys(MARCH)) await playDay(name, date);
    if (date !== 22) continue;
    expect(await club.standings(club.ann, 'week')).toEqual(
      table(CLUB, 16, 21, { ann: [33, 6], bob: [26, 5], cat: [9, 2] }),
    );
    expect(await club.standings(pub.ann, 'week')).toEqual(table(PUB, 16, 21, { bob: [26, 5], cat: [33, 6] }));
  }

  const inClub = { ann: [156, 29], bob: [123, 26], cat: [37, 7] };
  const inPub = { bob: [123, 26], cat: [118, 23] };
  expect(await club.standings(club.ann, 'month')).toEqual(table(CLUB, 1, 30, inClub));
  expect(await club.standings(pub.ann, 'month')).toEqual(table(PUB, 1, 30, inPub));
  expect(await club.stats(club.ann)).toContain('Crowns 29 · Streak 18 · Best streak 18');
  expect(await club.stats(club.bob)).toContain('Crowns 27 · Streak 7 · Best streak 8');
  expect(await club.stats(club.cat)).toContain('Crowns 24 · Streak 1 · Best streak 15');

  await club.setTime('2026-04-01T12:00:00Z');
  expect(await club.standings(club.ann, 'month')).toEqual([]);
  expect(await club.standings(club.ann, 'all')).toEqual(table(CLUB, 1, 31, inClub));
  expect(await club.standings(pub.ann, 'all')).toEqual(table(PUB, 1, 31, inPub));
  expect(await club.standings(pub.ann, 'week')).toEqual(table(PUB, 30, 31, { bob: [10, 2], cat: [6, 1] }));
  for (const [{ server }, march] of [
    [club, table(CLUB, 1, 31, inClub)],
    [pub, table(PUB, 1, 31, inPub)],
  ]) {
    const posts = club.posts(server.general).map(({ text }) => club.named(text));
    expect(posts).toHaveLength(31);
    expect(new Set(posts.map((text) => text.split('\n')[0])).size).toBe(31);
    expect(posts.at(-1)).toContain('🔥 Server streak: 30 days');
    expect(club.rows(posts.at(-1).split('March 2026 is over')[1])).toEqual(march);
    const closingWeeks = posts.filter((text) => text.includes('The week from')).map((text) => /\w+ \d+/.exec(text)[0]);
    expect(closingWeeks).toEqual(['Mon 2', 'Mon 9', 'Mon 16', 'Mon 23', 'Mon 30']);
  }
  expect(club.db.prepare('SELECT min(day) FROM daily_posts').pluck().get()).toBe('2026-03-25');
});
