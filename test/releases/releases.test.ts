import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/db/database.ts';
import { Database } from '../../src/db/sqlite.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import { altAfter, altOn } from '../support/board.ts';
import { startWorld } from '../support/bot.ts';
import { startContest } from '../support/contest.ts';
import { tempFolder } from '../support/folder.ts';
import { answerFor, STARTERS } from '../support/puzzles.ts';

const RELEASES = readdirSync(import.meta.dirname).filter((name) => /^\d+\.\d+\.\d+$/.test(name));

test('the first release is on record', () => expect(RELEASES).toContain('1.0.0'));

// What is expected here is what record.ts plays.
test.each(RELEASES)('the database of release %s opens whole, and its buttons work', async (release) => {
  const databasePath = join(tempFolder(), 'freecell.db');
  copyFileSync(join(import.meta.dirname, release, 'freecell.db'), databasePath);
  const buttons = JSON.parse(readFileSync(join(import.meta.dirname, release, 'buttons.json'), 'utf8'));
  const { ann, bob, cat, db, server } = await startWorld({ at: '2026-03-04T18:00:00Z', databasePath });
  const said = async (player, command: string) => (await player.run(command).final()).text;
  expect([db.pragma('integrity_check', { simple: true }), db.pragma('foreign_key_check')]).toEqual(['ok', []]);

  expect(await said(ann, '/freecell stats')).toMatch(/Wins 3[\s\S]*Crowns 3 · Streak 3 · Best streak 3/);
  expect(await said(bob, '/freecell stats')).toContain('Wins 2 (1 assisted)');
  const week = await said(ann, '/freecell leaderboard period:week');
  // The first release gave a day's podium no bonus, and had no races or puzzles.
  const isFirst = release === '1.0.0';
  expect(week).toMatch(isFirst ? /Ann · 18 points.*\n.*Bob · 1 point/ : /Ann · 24 points.*\n.*Bob · 1 point/);
  const cats = await said(cat, '/freecell stats');
  expect([/Races 1 · Races won 1/.test(cats), /1 of 1 solved/.test(cats)]).toEqual([!isFirst, !isFirst]);
  expect(week).toContain('2 players');
  expect(await said(ann, '/freecell-admin status')).toContain(`<#${server.general.id}> at 09:00 (Europe/Paris)`);
  // Nothing is known of outages before the upgrade.
  expect(await said(ann, '/freecell-admin status')).toMatch(/No outages since .*\nHidden/);
  expect(server.general.messages()).toEqual([]);
  expect(await said(bob, '/freecell settings')).toMatch(/Text board\*\* is on[\s\S]*Pick by default\*\* is on/);
  expect(await said(bob, '/freecell resume')).toContain('Imported board');

  const board = await ann.run('/freecell resume').final();
  expect(altOn(board)).toBe(altAfter(numberedDeal(1), '3a 32'));
  expect(altOn(await ann.pressId(board, buttons.board.Redo).final())).toBe(altAfter(numberedDeal(1), '3a 32 7b'));
  await ann.press(board, 'More');
  expect(altOn(await ann.press(board, 'Take back').final())).toBe(altAfter(numberedDeal(24), '8a'));
  expect((await ann.pressId(board, buttons.post.Play).final()).text).toContain('You won');
  expect((await ann.pressId(board, buttons.challenge.Refresh).final()).text).toContain('Bob won');
  expect(await said(cat, '/freecell daily date:2026-03-02')).toContain('Past daily');
});

test('the puzzles of release 1.1.0 have their winning lines before anyone is answered', {
  tags: ['slow'],
}, async () => {
  const databasePath = join(tempFolder(), 'freecell.db');
  copyFileSync(join(import.meta.dirname, '1.1.0', 'freecell.db'), databasePath);
  const { cat, db } = await startWorld({ at: '2026-03-04T18:00:00Z', databasePath });
  const goals = db.prepare('SELECT goal FROM puzzles ORDER BY deal_id').pluck().all();
  expect(goals.map((goal) => JSON.parse(goal))).toEqual(STARTERS.map(({ goal }) => goal));
  const ranked = db.prepare('SELECT score - round(rating) FROM puzzlers JOIN puzzle_ratings USING (player_id)');
  expect(ranked.pluck().all()).toEqual([0]);
  await cat.run('/freecell puzzle').final();
  const over = await cat.run('/freecell move', { moves: answerFor(db, cat.user.id) }).final();
  expect(over.text).toMatch(/Rating \d+ \(\+\d+\)[\s\S]*Solved/);
});

test('points earned under release 1.0.0 stay as they are, and later days earn the bonus', async () => {
  const databasePath = join(tempFolder(), 'freecell.db');
  copyFileSync(join(import.meta.dirname, '1.0.0', 'freecell.db'), databasePath);
  const club = await startContest({ at: '2026-03-05T12:00:00Z', databasePath });
  const { ann, cat } = club;
  const earned = ['1. Ann · 18 points · 3 wins', '2. Bob · 1 point · 1 win'];
  const tables = () => Promise.all(['week', 'month', 'all'].map((period) => club.standings(ann, period)));
  expect(await tables()).toEqual([earned, earned, earned]);

  // Each of these works a day's podium out again.
  for (const hidden of [false, true]) await club.admin(`exclude hidden:${hidden}`, { player: cat.user });
  expect((await club.admin('fair-play date:2026-03-03')).text).toContain('was not recorded');
  await ann.press(await club.strike(ann, '2026-03-03'), 'Undo').final();
  expect(await tables()).toEqual([earned, earned, earned]);

  club.score(ann);
  await club.setTime('2026-03-09T12:00:00Z');
  expect(club.rows(club.posts().at(-1).text)).toEqual(['1. Ann · 27 points · 4 wins', earned[1]]);
});

test('the upgrade of release 1.0.0 totals the moves against par of the wins that it ranked', () => {
  const path = join(tempFolder(), 'freecell.db');
  copyFileSync(join(import.meta.dirname, '1.0.0', 'freecell.db'), path);
  const released = new Database(path);
  released.exec('UPDATE results SET moves = moves + 2');
  released.close();
  const { db, close } = openDatabase(path);
  onTestFinished(close);
  const totals = db
    .prepare("SELECT wins, over_par FROM standings WHERE period GLOB '[a-z]*' ORDER BY wins")
    .raw()
    .all();
  expect(totals).toEqual([...Array(6).fill([1, 2]), ...Array(3).fill([3, 6])]);
});

test('a race that is running when release 1.1.0 is stopped loses no time to the upgrade', async () => {
  const databasePath = join(tempFolder(), 'freecell.db');
  copyFileSync(join(import.meta.dirname, '1.1.0', 'freecell.db'), databasePath);
  const released = new Database(databasePath);
  // Its last move came a minute before the end, and the upgrade takes twenty.
  const lastMove = released.prepare('SELECT max(updated_at) FROM games').pluck().get();
  released.exec(`UPDATE races SET phase = 'running', starts_at = ${lastMove - 540_000}, due_at = ${lastMove + 60_000};
                 UPDATE racers SET is_racing = 1, rank = NULL WHERE finish_ms IS NULL`);
  released.close();
  const world = await startWorld({ at: new Date(lastMove + 1_200_000).toISOString(), databasePath });
  const race = world.db.prepare('SELECT phase, due_at - resumes_at AS left FROM races').get();
  expect(race).toEqual({ phase: 'running', left: 60_000 });
});
