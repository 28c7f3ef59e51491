import { describe, expect, test } from 'vitest';
import { formatBoard } from '../../../src/notation/format-board.ts';
import { dealNumberOf } from '../../../src/rules/deal.ts';
import { starLimits } from '../../../src/rules/par.ts';
import { altAfter, altOn, buttonOn, movesOn, solutionFor } from '../../support/board.ts';
import { DAY, HOUR, MINUTE, said, sketchyAnalyse, sketchyScore, startClub } from '../../support/club.ts';
import { crowdWins } from '../../support/play.ts';

describe('the deal', () => {
  test('is one unnumbered shuffle for everyone, new at midnight in DAILY_TIMEZONE, and shared with the seed', {
    tags: ['slow'],
  }, async () => {
    const club = await startClub({ env: { DAILY_TIMEZONE: 'Asia/Tokyo' } });
    const first = altOn(await club.open(club.ann));
    expect(dealNumberOf(club.daily().deal.start.columns)).toBeNull();
    await club.setTime('2026-03-04T14:59:59Z');
    expect(altOn(await club.open(club.bob))).toBe(first);
    await club.pass(1000);
    const next = await club.open(club.bob);
    expect(next.text).toContain('Thu 5 Mar 2026');
    expect(altOn(next)).not.toBe(first);

    const [twin, stranger] = [await startClub(), await startClub({ env: { DAILY_SEED: 'another seed altogether' } })];
    expect(altOn(await twin.open(twin.ann))).toBe(first);
    expect(altOn(await stranger.open(stranger.ann))).not.toBe(first);
  });

  test('gets harder from Monday to Sunday', async () => {
    const club = await startClub({ at: '2026-03-02T12:00:00Z' });
    const scores = [];
    for (let day = 0; day < 8; day++, await club.pass(DAY)) scores.push(sketchyScore(club.daily().deal.start));
    const week = scores.slice(0, 7);
    expect(week).toEqual(week.toSorted());
    expect(Math.max(scores[0], scores[7])).toBeLessThan(1 / 3);
    expect(scores[5]).toBeGreaterThan(2 / 3);
  });

  test('is solved deeply ahead of time, and a new seed changes only the days that have not opened', async () => {
    const asked = [];
    const analyse = (position, effort, urgency) => {
      asked.push(`${effort} ${urgency}`);
      return sketchyAnalyse(position, effort, 'player');
    };
    const club = await startClub({ workers: { analyse } });
    const tomorrow = () => club.db.prepare("SELECT deal_id FROM dailies WHERE day = '2026-03-05'").pluck().get();
    const prepared = await club.discord.waitFor("tomorrow's deal", tomorrow);
    expect(asked.filter((job) => job.startsWith('deep'))).toEqual(['deep player', 'deep background']);

    const before = club.daily();
    await club.start({ DAILY_SEED: 'another seed altogether' });
    expect(club.daily()).toEqual(before);
    await club.discord.waitFor('a deal from the new seed', () => tomorrow() !== prepared);
    asked.length = 0;
    await club.pass(DAY);
    expect(club.daily().deal.id).toBe(tomorrow());
    expect(asked).not.toContain('deep player');
    expect(altOn(await club.ann.run('/freecell daily date:yesterday').final())).toBe(altAfter(before.deal.start));
  });
});

describe('an attempt', () => {
  test('is private, the same everywhere, and ranked only where it was opened before the close', async () => {
    const club = await startClub();
    const { ann, discord } = club;
    const [pub, late] = [club.addServer('Pub'), club.addServer('Late')];
    const dm = discord.as(ann.user);
    const par = club.par();
    expect((await club.open(ann)).ephemeral).toBe(true);
    await ann.run('/freecell move moves:1a');
    expect(movesOn(await club.open(dm))).toBe(1);
    await dm.run('/freecell undo');
    expect((await club.finish(dm)).text).toContain('A win in a DM');
    expect(await club.standings(ann)).toEqual([`1. Ann · ${par} moves`]);
    expect(await club.standings(pub.ann)).toEqual([]);

    expect((await club.open(pub.ann)).text).toContain('Rank 1 in this server');
    await club.open(pub.ann);
    expect(await club.standings(pub.ann, 'all')).toEqual(['1. Ann · 6 points · 1 win']);
    await club.setTime('2026-03-05T00:00:00Z');
    await late.ann.run('/freecell resume').final();
    expect(await club.standings(late.ann, 'yesterday')).toEqual([]);
    expect(await said(dm.run('/freecell leaderboard'))).toContain('Standings belong to a server');
  });

  test('ranks by moves, shares equal ranks whatever the time, and keeps the best of several wins', async () => {
    const club = await startClub();
    const { ann, bob, cat } = club;
    const par = club.par();
    await club.win(ann, 3);
    await club.open(bob);
    await bob.run('/freecell move moves:1a 2b');
    await club.pass(5 * MINUTE);
    await bob.run('/freecell undo count:2');
    await club.finish(bob, 3);
    const won = await club.win(cat, 4);
    expect(await club.standings(ann)).toEqual([
      `1. Ann · ${par + 3} moves`,
      `1. Bob · ${par + 3} moves`,
      `3. Cat · ${par + 4} moves`,
    ]);
    expect(await said(ann.run('/freecell leaderboard'))).toContain(`${par + 3} moves · 5:00`);

    await cat.press(won, 'Try shorter');
    const shorter = await club.finish(cat, -1);
    expect(shorter.text).toContain('You beat par');
    await cat.press(shorter, 'Try shorter');
    expect((await club.finish(cat, 9)).text).toContain(`Your best of ${par - 1} moves stands`);
    expect((await club.standings(ann))[0]).toBe(`1. Cat · ${par - 1} moves · 🏅 beat par`);
    expect((await club.standings(ann, 'week'))[0]).toBe('1. Cat · 6 points · 1 win');
  });

  test('asks before the first hint, commits the mark before showing it, and keeps it through a restart of the game', async () => {
    const club = await startClub();
    const { ann, bob, cat, discord } = club;
    const par = club.par();
    const board = await club.open(ann);
    const asked = await ann.press(board, 'Hint').final();
    expect(asked.rows[4]).toEqual(['Use a hint', 'Cancel']);
    expect(await said(ann.press(board, 'Hint'))).not.toContain('Hint:');
    expect(await said(ann.run('/freecell hint'))).not.toContain('Hint:');
    await ann.press(board, 'Cancel');
    const won = await club.finish(ann, 8);

    await ann.press(won, 'Try shorter');
    expect((await club.takeHint(ann)).text).toContain('Hint:');
    await club.finish(ann, -2);

    const bobs = await club.open(bob);
    await bob.press(bobs, 'Hint');
    const held = discord.faults.hold('callback');
    const hint = bob.press(bobs, 'Use a hint');
    await held.reached;
    expect(club.db.prepare('SELECT assisted FROM games WHERE player_id = ?').pluck().get(bob.user.id)).toBe(1);
    held.release();
    await bob.press(await hint.final(), 'Play hint');
    await bob.run('/freecell restart');
    await club.finish(bob);
    await club.win(cat, 20);
    expect(await club.standings(ann)).toEqual([
      `1. Ann · ${par + 8} moves`,
      `2. Cat · ${par + 20} moves`,
      `3. Bob · ${par} moves · 💡 assisted`,
    ]);
  });

  test('may finish within an hour of the close, for its crown and streak only', async () => {
    const club = await startClub();
    const { ann, bob, cat } = club;
    const par = club.par();
    await club.setUp();
    const [post] = club.posts();
    await club.open(ann);
    await club.open(bob);
    await cat.press(await club.win(cat, 6), 'Try shorter');

    await club.setTime('2026-03-05T00:59:59Z');
    expect((await club.win(ann)).text).toMatch(/Thu 5 Mar[\s\S]*Streak 1/);
    expect(await said(ann.press(post, 'Play'))).toContain('Wed 4 Mar');
    expect((await club.finish(ann)).text).toMatch(/Streak 2[\s\S]*crown and streak only/);
    await club.finish(cat);
    expect(await club.standings(ann, 'yesterday')).toEqual([`1. Cat · ${par + 6} moves`]);
    expect(await club.standings(ann, 'week')).toEqual(['1. Cat · 8 points · 1 win', '2. Ann · 6 points · 1 win']);
    const newcomer = club.discord.as(club.discord.addUser('Dan'), ann.channel);
    expect(await said(newcomer.press(post, 'Play'))).toContain('has closed');

    await club.pass(1000);
    expect(await said(bob.run('/freecell move moves:1a'))).toContain('has closed');
    expect(await club.stats(bob)).toContain('Crowns 0');
    await club.pass(15_000);
    expect(club.named(club.posts()[1].text)).toContain('**Yesterday** · 2 winners · 3 tried');
  });

  test("that is won late keeps the server's streak alive too", async () => {
    const club = await startClub();
    await club.setUp();
    await club.open(club.ann);
    await club.setTime('2026-03-05T00:10:00Z');
    expect(club.posts()[1].text).toContain('No crowns');
    await club.finish(club.ann);
    await club.pass(MINUTE);
    expect(club.named(club.posts()[1].text)).toContain('**Yesterday** · 1 winner · 1 tried\n🔥 Server streak: 1 day');
  });

  test('makes a streak that a missed day ends, but not a day on which the bot never ran', async () => {
    const club = await startClub();
    const { ann } = club;
    await club.win(ann);
    await club.stop();
    await club.pass(2 * DAY);
    await club.start();
    expect(await club.stats(ann)).toContain('Streak 1');
    expect((await club.win(ann)).text).toContain('Streak 2');
    await club.pass(DAY);
    expect(await club.stats(ann)).toContain('Crowns 2 · Streak 2 · Best streak 2');
    await club.pass(DAY);
    expect(await club.stats(ann)).toContain('Crowns 2 · Streak 0 · Best streak 2');
    await club.win(ann);
    expect(await club.stats(ann)).toContain('Crowns 3 · Streak 1 · Best streak 2');
  });
});

describe('spoilers', () => {
  const SPOILERS = ['review', 'replay', 'replay line:solver', 'export'];

  test('are refused while the daily is at stake, even after a win, and allowed afterwards', async () => {
    const club = await startClub();
    const { ann, bob } = club;
    const { start } = club.daily().deal;
    const reordered = { ...start, columns: start.columns.toReversed() };
    const importing = (player, board) => said(player.run('/freecell import', { board: formatBoard(board) }));
    await club.setUp();
    await club.open(bob);
    await bob.run('/freecell move moves:1a');
    await club.win(ann);
    for (const command of SPOILERS) {
      for (const player of [ann, bob])
        expect(await said(player.run(`/freecell ${command}`))).toContain('not available');
    }
    for (const board of [start, reordered]) expect(await importing(ann, board)).toContain('looks like the open daily');

    await club.setTime('2026-03-05T00:30:00Z');
    const post = club.posts()[1];
    for (const command of SPOILERS) expect(await said(bob.run(`/freecell ${command}`))).toContain('not available');
    expect(await said(bob.press(post, "Yesterday's best line"))).toContain('not available');
    expect(await importing(bob, start)).toContain('looks like the open daily');
    expect(await said(ann.run('/freecell export'))).toContain(`Moves: ${solutionFor(club.db, ann)}`);
    await club.pass(HOUR);
    expect(await importing(bob, start)).toContain('Imported board');
  });

  test('are not in a shared result, whose button starts the presser’s own attempt', async () => {
    const club = await startClub();
    const { ann, bob } = club;
    const shared = await ann.press(await club.win(ann), 'Share').final();
    expect(shared).toMatchObject({ ephemeral: false, pinged: [] });
    expect(club.named(shared.text)).toContain(`Ann won ⭐⭐⭐ in ${club.par()} moves`);
    expect(shared.attachments).toEqual([]);
    expect(shared.text).not.toMatch(/[♠♥♦♣]|Column|\b[1-8][a-dh]\b/);
    const board = await bob.press(shared, 'Play').final();
    expect([board.ephemeral, movesOn(board)]).toEqual([true, 0]);
  });
});

test('a past day is practice, whether or not the bot ran on it, and a future one is refused', async () => {
  const club = await startClub();
  const { ann } = club;
  const { start } = club.daily().deal;
  await club.pass(DAY);
  const past = await ann.run('/freecell daily date:4 March').final();
  expect(past.text).toContain('Past daily · Wed 4 Mar 2026');
  expect(altOn(past)).toBe(altAfter(start));
  expect((await club.finish(ann)).text).not.toContain('crown');
  expect(await club.standings(ann, 'all')).toEqual([]);
  expect(await club.stats(ann)).toContain('Crowns 0');
  expect(await said(ann.run('/freecell daily date:25 Dec'))).toContain('Past daily · Thu 25 Dec 2025');
  expect(await said(ann.run('/freecell daily date:today'))).toContain('**Daily · Thu 5 Mar 2026');
  for (const date of ['tomorrow', '2026-03-06', '2031-01-01'])
    expect(await said(ann.run('/freecell daily', { date }))).toContain('is in the future');
  expect(await said(ann.run('/freecell daily date:whenever'))).toContain('cannot read that as a date');
  expect((await ann.autocomplete('/freecell daily date:yesterday')).choices[0].value).toBe('2026-03-04');
  expect((await ann.autocomplete('/freecell daily date:tomorrow')).choices).toEqual([]);
});

test('a week or month opens its first day that is not won, and suggests its days', async () => {
  const club = await startClub();
  const { ann } = club;
  expect(await said(ann.run('/freecell daily date:last week'))).toContain('Past daily · Mon 23 Feb 2026');
  await club.finish(ann);
  expect(await said(ann.run('/freecell daily date:last week'))).toContain('Past daily · Tue 24 Feb 2026');
  expect(await said(ann.run('/freecell daily date:next month'))).toContain('is in the future');
  const { choices } = await ann.autocomplete('/freecell daily date:this week');
  expect(choices.map(({ value }) => value)).toEqual(['2026-03-04', '2026-03-03', '2026-03-02']);
});

test('standings take a week or month for their date, typed or suggested', async () => {
  const { ann } = await startClub();
  const shown = (options: Record<string, string>) => said(ann.run('/freecell leaderboard', options));
  const [suggested] = (await ann.autocomplete('/freecell leaderboard date:last week')).choices;
  for (const date of ['last week', String(suggested.value)])
    expect(await shown({ date })).toMatch(/week from Mon 23 Feb 2026/i);
  expect(await shown({ date: 'last month' })).toContain('· February 2026');
  expect(await shown({ date: 'last month', period: 'week' })).toMatch(/week from Mon 26 Jan 2026/i);
  expect(await shown({ date: 'next week' })).toContain('has not come yet');
});

test('a leaderboard is paged, shares a rank across pages, and always shows your own row', async () => {
  const club = await startClub();
  const { ann, bob } = club;
  const par = club.par();
  crowdWins(club, 24, (index) => par + Math.floor(index / 12));
  await club.win(ann, starLimits(par).two);
  const ranks = ({ text }) => club.rows(text).map((row) => Number.parseInt(row, 10));

  const first = await ann.run('/freecell leaderboard').final();
  expect(ranks(first)).toEqual([...Array(10).fill(1), 25]);
  expect(first.text).toMatch(/← you\n.*25 players · Page 1 of 3/);
  expect([first.pinged, buttonOn(first, 'Previous').disabled]).toEqual([[], true]);
  expect(ranks(await ann.press(first, 'Next').final())).toEqual([1, 1, ...Array(8).fill(13), 25]);
  const last = await ann.press(first, 'Next').final();
  expect([ranks(last), buttonOn(last, 'Next').disabled]).toEqual([[13, 13, 13, 13, 25], true]);
  expect(await said(bob.run('/freecell leaderboard'))).toContain('You have no ranked win here');

  for (const [tab, title] of [
    ['Week', 'Week from Mon 2 Mar 2026'],
    ['Month', 'March 2026'],
    ['All time', 'All time'],
  ]) {
    const text = await said(ann.press(first, tab));
    expect(text).toContain(title);
    expect(text).toContain('A daily win scores 2 points');
    expect(club.rows(text).at(-1)).toBe('25. Ann · 3 points · 1 win');
  }
  expect(await said(ann.press(first, 'Yesterday'))).toContain('No wins here yet');
});

test('statistics count each deal once, however often its win is redone or replayed', async () => {
  const club = await startClub({ at: '2026-03-02T12:00:00Z' });
  const { ann, bob } = club;
  expect(await club.stats(ann)).toContain('Games 0');
  await club.win(ann, 4);
  const counted = await club.stats(ann);
  expect(counted).toContain('Games 1 · Wins 1 · Win rate 100% · 4.0 moves over par on average');
  expect(counted).toContain('Easy 3 · Medium 0 · Hard 0');

  await ann.run('/freecell undo');
  await ann.run('/freecell redo');
  await ann.run('/freecell restart');
  await club.finish(ann, 4);
  await club.pass(DAY);
  await ann.run('/freecell daily date:yesterday').final();
  await club.finish(ann, 4);
  expect(await club.stats(ann)).toBe(counted);
  expect(await club.standings(ann, 'all')).toEqual(['1. Ann · 8 points · 1 win']);

  await club.open(ann);
  await ann.run('/freecell move moves:1a');
  expect(await club.stats(ann)).toMatch(/Games 1 [\s\S]*1 game in progress/);
  await club.pass(DAY);
  const seen = await bob.run('/freecell stats', { player: ann.user }).final();
  expect(seen.text).toContain('Games 2 · Wins 1 · Win rate 50%');
  expect(altOn(seen)).toContain('a calendar with 1 crown');
});
