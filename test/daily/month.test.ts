import { expect, test } from 'vitest';
import { starLimits } from '../../src/rules/par.ts';
import { sketchyAnalyse, sketchyScore, startClub } from './club.ts';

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

test('a month of three players in two servers ends with the standings worked out beforehand', {
  tags: 'slow',
}, async () => {
  // Most shuffles are turned down for their rating, and need no solution.
  const analyse = async (position, effort, urgency) =>
    effort === 'par' && urgency === 'player'
      ? { verdict: 'unknown', rating: { score: sketchyScore(position) } }
      : sketchyAnalyse(position, effort, urgency);
  const club = await startClub({ at: '2026-03-01T00:00:00Z', workers: { analyse } });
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
    expect(await club.standings(club.ann, 'week')).toEqual([
      '1. Ann · 33 points · 6 wins',
      '2. Bob · 26 points · 5 wins',
      '3. Cat · 9 points · 2 wins',
    ]);
    expect(await club.standings(pub.ann, 'week')).toEqual([
      '1. Cat · 33 points · 6 wins',
      '2. Bob · 26 points · 5 wins',
    ]);
  }

  const inClub = ['1. Ann · 156 points · 29 wins', '2. Bob · 123 points · 26 wins', '3. Cat · 37 points · 7 wins'];
  const inPub = ['1. Bob · 123 points · 26 wins', '2. Cat · 118 points · 23 wins'];
  expect(await club.standings(club.ann, 'month')).toEqual(inClub);
  expect(await club.standings(pub.ann, 'month')).toEqual(inPub);
  expect(await club.stats(club.ann)).toContain('Crowns 29 · Streak 18 · Best streak 18');
  expect(await club.stats(club.bob)).toContain('Crowns 27 · Streak 7 · Best streak 8');
  expect(await club.stats(club.cat)).toContain('Crowns 24 · Streak 1 · Best streak 15');

  await club.setTime('2026-04-01T12:00:00Z');
  expect(await club.standings(club.ann, 'month')).toEqual([]);
  expect(await club.standings(club.ann, 'all')).toEqual(inClub);
  expect(await club.standings(pub.ann, 'all')).toEqual(inPub);
  expect(await club.standings(pub.ann, 'week')).toEqual(['1. Bob · 10 points · 2 wins', '2. Cat · 6 points · 1 win']);
  for (const [{ server }, crowns] of [
    [club, 'Ann and Bob'],
    [pub, 'Cat and Bob'],
  ]) {
    const posts = club.posts(server.general).map(({ text }) => club.named(text));
    expect(posts).toHaveLength(31);
    expect(new Set(posts.map((text) => text.split('\n')[0])).size).toBe(31);
    expect(posts.at(-1)).toContain(`2 crowns: ${crowns}\n🔥 Server streak: 30 days`);
  }
  expect(club.db.prepare('SELECT min(day) FROM daily_posts').pluck().get()).toBe('2026-03-25');
});
