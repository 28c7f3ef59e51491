import { describe, expect, test } from 'vitest';
import { DAY, MINUTE, said } from '../../../support/club.ts';
import { startContest } from '../../../support/contest.ts';

const closings = (club) => club.posts().map(({ text }) => text.match(/(?<=🏆 \*\*).*(?= is over)/gu) ?? []);
const BOTH = ['May 2026', 'The week from Mon 25 May 2026'];

/** On 30 May Bob wins ahead of Ann and Cat. */
async function startWithPodium(setUp = '') {
  const club = await startContest();
  await club.setUp(setUp);
  for (const [overPar, player] of [club.bob, club.ann, club.cat].entries()) club.score(player, overPar);
  return club;
}

const PODIUM = ['1. Bob · 9 points · 1 win', '2. Ann · 7 points · 1 win', '3. Cat · 6 points · 1 win'];

describe('a week and a month', () => {
  test('are named once, with a picture, and can be opened ever after', { tags: ['slow'] }, async () => {
    const club = await startWithPodium();
    const { ann, bob } = club;
    expect(await club.stats(bob)).not.toContain('Titles');
    for (let day = 0; day < 3; day++) await club.pass(DAY);
    expect(closings(club)).toEqual([[], [], BOTH, []]);
    const post = club.posts()[2];
    expect(club.rows(post.text)).toEqual([...PODIUM, ...PODIUM]);
    expect(post.attachments.map(({ name }) => name)).toEqual(['daily.png', 'month.png']);
    expect(post.attachments[1].description).toContain('May 2026. Rank 1: Bob, 9 points. Rank 2: Ann');

    await club.setTime('2027-04-20T12:00Z');
    expect(await said(ann.press(post, 'Standings'))).toContain('Mon 1 Jun 2026');
    expect(await said(ann.press(post, 'Week'))).toMatch(/25 May 2026.*Final/i);
    const month = await ann.press(post, 'Month').final();
    expect([club.rows(month.text), month.attachments[0].name, month.ephemeral]).toEqual([PODIUM, 'month.png', true]);
    expect((await ann.press(month, 'Today').final()).attachments).toEqual([]);
    for (const options of [
      'date:May',
      'date:2026-05',
      'date:5/2026',
      'period:month date:2026-05-03',
      'period:week date:26 May 2026',
    ])
      expect(club.rows((await club.board(options)).text), options).toEqual(PODIUM);
    expect(club.rows((await club.board('date:2026-05-30')).text)[0]).toMatch(/^1\. Bob · \d+ moves/);
    expect((await club.board('date:2027-04-21')).text).toContain('has not come yet');
    expect((await club.board('date:whenever')).text).toContain('2027-04-19');
    const suggested = async (typed: string) =>
      (await ann.autocomplete(`/freecell leaderboard date:${typed}`)).choices[0];
    expect([await suggested(''), await suggested('dec')]).toMatchObject([
      { name: 'March 2027', value: '2027-03' },
      { name: 'December 2026', value: '2026-12' },
    ]);

    expect(await club.stats(bob)).toContain('Titles: 1 month (May 2026) · 1 week (from Mon 25 May 2026)');
    expect(await club.stats(ann)).not.toContain('Titles');
    expect(await club.stats(club.addServer('Pub').bob)).not.toContain('Titles');
  });

  test('are named after weeks of downtime, and empty ones never', async () => {
    const club = await startWithPodium();
    await club.stop();
    await club.setTime('2026-07-15T12:00Z');
    await club.start();
    await club.start();
    await club.setTime('2026-08-03T12:00Z');
    expect(closings(club)).toEqual([[], BOTH, []]);
  });

  test('wait for a paused post, and follow a strike and a forgotten player on it', { tags: ['slow'] }, async () => {
    const club = await startWithPodium();
    const { general } = club.server;
    general.denyBot('SendMessages');
    await club.heard();
    await club.pass(2 * DAY);
    general.denyBot();
    await club.heard();
    await club.pass(DAY);
    expect(closings(club)).toEqual([[], BOTH]);

    await club.pass(20 * DAY);
    const told = () => [club.posts()[1].text, ...club.posts()[1].attachments.map(({ description }) => description)];
    await club.strike(club.bob, '2026-05-30');
    await club.pass(MINUTE);
    expect(told().join()).not.toContain('Bob');
    expect(told()[2]).toContain('Rank 1: Ann, 8 points');
    expect(await club.stats(club.ann)).toContain('Titles');
    await club.forget(club.cat);
    await club.pass(MINUTE);
    expect(told()).toHaveLength(3);
    expect(told().join()).not.toContain('Cat');
  });

  test('fit one post with the longest of names, all tied', async () => {
    const club = await startContest({ at: '2026-05-31T12:00:00Z' });
    await club.setUp();
    const players = Array.from({ length: 12 }, (_, index) => club.join(`${'*'.repeat(30)}${index}`));
    for (const wait of [DAY, MINUTE]) {
      for (const player of players) club.score(player, -1, true);
      await club.pass(wait);
    }
    const sections = club.posts()[1].text.split('\n\n').slice(1);
    const counted = sections.map((text) => club.rows(text).length + Number(/(\d+) more players/.exec(text)[1]));
    expect(counted).toEqual([12, 12, 12, 12]);
  });
});

describe('points', () => {
  test('reward the first three at the close, and equal ones are ranked by moves against par', async () => {
    const club = await startContest();
    const { ann, bob, cat } = club;
    const [dan, eve, fay] = ['Dan', 'Eve', 'Fay'].map(club.join);
    for (const [player, overPar] of [
      [ann, 1],
      [bob, 1],
      [cat, 2],
      [dan, 9],
      [eve, 3],
      [fay, 3],
    ])
      club.score(player, overPar);
    const week = async () => (await club.standings(ann, 'week')).map((row) => row.replace(' · 1 win', ''));
    expect((await week())[0]).toBe('1. Ann · 5 points · 1 over par');
    await club.pass(DAY);
    expect(await week()).toEqual([
      '1. Ann · 8 points · 1 over par',
      '1. Bob · 8 points · 1 over par',
      '3. Cat · 6 points',
      '4. Eve · 5 points · 3 over par',
      '4. Fay · 5 points · 3 over par',
      '6. Dan · 5 points · 9 over par',
    ]);
  });
});

test('a leaderboard can be shown to the channel, and loses the name of who is hidden or forgotten', async () => {
  const club = await startWithPodium();
  await club.pass(2 * DAY);
  const shown = await club.board('date:May public:true');
  expect([shown.ephemeral, shown.pinged, club.rows(shown.text)]).toEqual([false, [], PODIUM]);
  expect(shown.text).not.toContain('← you');
  const own = await club.bob.press(shown, 'Standings').final();
  expect([own.ephemeral, own.text]).toEqual([true, expect.stringMatching(/May 2026[\s\S]*Bob.*← you/)]);

  await club.admin('exclude', { player: club.bob.user });
  await club.forget(club.cat);
  await club.pass(MINUTE);
  const { text, attachments } = club.ann.current(shown);
  expect(club.rows(text)).toEqual(['1. Ann · 8 points · 1 win']);
  expect(attachments.map(({ description }) => description)).toEqual(['The podium of May 2026. Rank 1: Ann, 8 points.']);
});

test('results are a CSV in which no name is a formula', async () => {
  const club = await startContest();
  const names = ['=1+1', '+1', '-1', '@SUM(A1)', '＝1', 'a;=1', 'b,"c"', 'Zoë'];
  const players = names.map(club.join);
  for (const [index, player] of players.entries()) club.score(player, index - 1);
  club.score(club.bob, -2);
  await club.admin('exclude', { player: club.bob.user });
  const csv = async (options: string) => {
    const { text, ephemeral, attachments } = await club.admin(`results ${options}`);
    return { text, ephemeral, name: attachments[0].name, lines: String(attachments[0].data).trimEnd().split('\r\n') };
  };
  const day = await csv('period:today');
  expect(day).toMatchObject({ ephemeral: true, name: 'freecell-2026-05-30.csv' });
  expect(day.text).toContain('can still change');
  const par = club.par();
  const fields = ["'=1+1", "'+1", "'-1", "'@SUM(A1)", "'＝1", "a;'=1", '"b,""c"""', 'Zoë'];
  expect(day.lines).toEqual([
    '\ufeffrank,user_id,name,moves,par,hints,seconds',
    ...fields.map((name, index) => `${index + 1},${players[index].user.id},${name},${par + index - 1},${par},no,300`),
  ]);

  await club.pass(2 * DAY);
  const month = await csv('date:May');
  expect([month.name, month.lines[1]]).toEqual(['freecell-month-2026-05.csv', `1,${players[0].user.id},'=1+1,9,1,-1`]);
  expect(month.text).not.toContain('can still change');
  expect((await csv('')).lines).toHaveLength(1);
});
