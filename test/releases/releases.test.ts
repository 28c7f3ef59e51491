import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/db/database.ts';
import { Database } from '../../src/db/sqlite.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import { altAfter, altOn, movesOn, parOn } from '../support/board.ts';
import { startWorld } from '../support/bot.ts';
import { padded, said } from '../support/club.ts';
import { startContest } from '../support/contest.ts';
import { resultPosts, winDuel } from '../support/duel.ts';
import { tempFolder } from '../support/folder.ts';
import { answerFor, STARTERS } from '../support/puzzles.ts';
import { startWorldWithTable } from '../support/table.ts';

const RELEASES = readdirSync(import.meta.dirname).filter((name) => /^\d+\.\d+\.\d+$/.test(name));
const hasDuels = (release: string) => !release.startsWith('1.');
const THAT_EVENING = '2026-03-04T18:00:00Z';

function copyOf(release: string): string {
  const path = join(tempFolder(), 'freecell.db');
  copyFileSync(join(import.meta.dirname, release, 'freecell.db'), path);
  return path;
}

const buttonsOf = (release: string) =>
  JSON.parse(readFileSync(join(import.meta.dirname, release, 'buttons.json'), 'utf8'));

test('the first release is on record', () => expect(RELEASES).toContain('1.0.0'));

// What is expected here is what record.ts plays.
test.each(RELEASES)('the database of release %s opens whole, and its buttons work', async (release) => {
  const databasePath = copyOf(release);
  const buttons = buttonsOf(release);
  const { ann, bob, cat, db, server } = await startWorld({ at: THAT_EVENING, databasePath });
  expect([db.pragma('integrity_check', { simple: true }), db.pragma('foreign_key_check')]).toEqual(['ok', []]);

  expect(await said(ann.run('/freecell stats'))).toMatch(/Wins 3[\s\S]*Crowns 3 · Streak 3 · Best streak 3/);
  expect(await said(bob.run('/freecell stats'))).toContain('Wins 2 (1 assisted)');
  const week = await said(ann.run('/freecell leaderboard period:week'));
  // The first release gave a day's podium no bonus, and had no races or puzzles.
  const isFirst = release === '1.0.0';
  expect(week).toMatch(isFirst ? /Ann · 18 points.*\n.*Bob · 1 point/ : /Ann · 24 points.*\n.*Bob · 1 point/);
  const cats = await said(cat.run('/freecell stats'));
  expect([/Races 1 · Races won 1/.test(cats), /1 of 1 solved/.test(cats)]).toEqual([!isFirst, !isFirst]);
  expect(week).toContain('2 players');
  expect(await said(ann.run('/freecell-admin status'))).toContain(`<#${server.general.id}> at 09:00 (Europe/Paris)`);
  // The first two releases recorded no outages.
  expect(await said(ann.run('/freecell-admin status'))).toMatch(
    hasDuels(release) ? /down 2 times.*\n.*\n.*\(30 minutes\)\nHidden/ : /No outages since .*\nHidden/,
  );
  expect(server.general.messages()).toEqual([]);
  expect(await said(bob.run('/freecell settings'))).toMatch(/Text board\*\* is on[\s\S]*Pick by default\*\* is on/);
  expect(await said(bob.run('/freecell resume'))).toContain('Imported board');

  const board = await ann.run('/freecell resume').final();
  expect(altOn(board)).toBe(altAfter(numberedDeal(1), '3a 32'));
  expect(altOn(await ann.pressId(board, buttons.board.Redo).final())).toBe(altAfter(numberedDeal(1), '3a 32 7b'));
  await ann.press(board, 'More');
  expect(altOn(await ann.press(board, 'Take back').final())).toBe(altAfter(numberedDeal(24), '8a'));
  expect((await ann.pressId(board, buttons.post.Play).final()).text).toContain('You won');
  expect((await ann.pressId(board, buttons.challenge.Refresh).final()).text).toContain('Bob won');
  expect(await said(cat.run('/freecell daily date:2026-03-02'))).toContain('Past daily');
});

test.each(RELEASES.filter(hasDuels))(
  'the duels, lessons, history and sessions of release %s go on',
  { tags: ['slow'] },
  async (release) => {
    const buttons = buttonsOf(release);
    const world = await startWorldWithTable({ at: THAT_EVENING, databasePath: copyOf(release) });
    const { ann, db, discord, server } = world;
    // Made in record.ts's order, these get the ids that they had there.
    const [dee, eve, fay] = ['Dee', 'Eve', 'Fay'].map((name) => discord.as(discord.addUser(name), server.general));
    for (const user of [ann.user, discord.bot]) server.grant(user, 'ManageRoles');
    const pingRole = server.addRole('FreeCell daily');

    const table = await world.seat(buttons.session);
    expect(table.game.title.values).toMatchObject({ number: 2 });
    expect(await said(dee.run('/freecell stats'))).toMatch(/Wins in a row 2[\s\S]*Duels 1 · 1 won/);
    expect(await said(dee.run('/freecell leaderboard period:streaks'))).toContain('Dee · 2 in a row');
    expect(await said(dee.run('/freecell settings'))).toContain('**Coach** is on');
    expect(await said(dee.run('/freecell learn'))).toContain('Lesson 2 of');
    expect(db.prepare('SELECT times FROM forgotten').pluck().all()).toEqual([1]);
    expect(db.serialize().includes(fay.user.id)).toBe(false);

    const list = await dee.run('/freecell history').final();
    expect(list.text).toMatch(/Lesson 1 of 12\*\* · Done.*\n.*Duel\*\* · Eve · Won/);
    const press = async (player, id: string) =>
      player.pressId(await player.run('/freecell history').final(), id).final();
    const [, lastWin, moves] = /(Deal \d+)\*\* · Won · (\d+) moves/.exec(list.text);
    const { attachments } = await press(dee, buttons.history.Download);
    expect(await (await fetch(attachments[0].url)).text()).toContain(lastWin);
    expect((await press(dee, buttons.pastGame.Replay)).text).toContain(`${moves} moves`);
    expect((await press(dee, buttons.pastGame.History)).text).toBe(list.text);
    expect((await press(dee, buttons.pastGame['Play again'])).text).toMatch(new RegExp(`${lastWin}.*Best ${moves}`));

    await press(eve, buttons.post['Ping me']);
    expect(server.holdersOf(pingRole)).toEqual([eve.user]);

    expect((await press(eve, buttons.result['Replay · Dee'])).text).toContain('Dee in the duel');
    expect((await press(eve, buttons.duel.Result)).text).not.toContain('wins the duel');
    expect(movesOn(await press(eve, buttons.duel.Play))).toBe(1);
    await eve.run('/freecell undo').final();
    await winDuel(world, eve);
    await press(dee, buttons.duel.Play);
    await winDuel(world, dee, 2);
    await world.pass(60_000);
    expect(resultPosts(ann).at(-1).text).toContain('**1 – 1**');
    expect((await press(dee, buttons.result.Rematch)).notified).toEqual([eve.user.id]);
  },
);

// Release 1.0.0 stored 47 for deal 617, which can be won in 39.
test('a better solver changes no par and no stars of a released database', async () => {
  const databasePath = copyOf('1.0.0');
  const released = new Database(databasePath);
  const { par, solution } = released.prepare('SELECT par, solution FROM deals WHERE number = 617').get();
  released.close();
  const { bob } = await startWorld({ at: THAT_EVENING, databasePath });

  const list = await bob.run('/freecell history').final();
  expect(await said(bob.choose(list, `Deal 617 · ${par} moves`))).toMatch(new RegExp(`Par ${par} .*\n.*⭐⭐⭐`));
  expect(await said(bob.run('/freecell stats'))).toMatch(/level with par.*\n.*Hard 3/);
  expect(parOn(await bob.run('/freecell new deal:617').final())).toBe(par);
  // The longest win that earns three stars would earn two with any lower par.
  const moves = padded(numberedDeal(617), solution, Math.ceil(par / 2));
  expect(await said(bob.run('/freecell move', { moves }))).toContain('⭐⭐⭐');
});

test('the puzzles of release 1.1.0 have their winning lines before anyone is answered', {
  tags: ['slow'],
}, async () => {
  const databasePath = copyOf('1.1.0');
  const { cat, db } = await startWorld({ at: THAT_EVENING, databasePath });
  const goals = db.prepare('SELECT goal FROM puzzles ORDER BY deal_id').pluck().all();
  expect(goals.map((goal) => JSON.parse(goal))).toEqual(STARTERS.map(({ goal }) => goal));
  const ranked = db.prepare('SELECT score - round(rating) FROM puzzlers JOIN puzzle_ratings USING (player_id)');
  expect(ranked.pluck().all()).toEqual([0]);
  await cat.run('/freecell puzzle').final();
  const over = await cat.run('/freecell move', { moves: answerFor(db, cat.user.id) }).final();
  expect(over.text).toMatch(/Rating \d+ \(\+\d+\)[\s\S]*Solved/);
});

test('points earned under release 1.0.0 stay as they are, and later days earn the bonus', async () => {
  const databasePath = copyOf('1.0.0');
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
  const path = copyOf('1.0.0');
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
  const databasePath = copyOf('1.1.0');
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
