/** @module-tag slow */
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parseSettings } from '../../../src/bot/settings.ts';
import { reviewAndRestore } from '../../../src/cli/backup.ts';
import { openDatabase } from '../../../src/db/database.ts';
import { issueLink, redeemLink, sessionOf } from '../../../src/play/player/sessions.ts';
import { backUp } from '../../../src/play/restore/backup.ts';
import { DAY, HOUR, sketchyAnalyse } from '../../support/club.ts';
import { startContest } from '../../support/contest.ts';
import { damage, tempDatabasePath } from '../../support/database.ts';
import { resultPosts, startDuel, winDuel } from '../../support/duel.ts';
import { tempFolder } from '../../support/folder.ts';
import { playOf } from '../../support/play.ts';
import { finishRace, startRace } from '../../support/race.ts';

const FATES = { sound: () => {}, damaged: damage, missing: (path: string) => rmSync(path) };

async function clubWithBackups() {
  const databasePath = tempDatabasePath();
  const club = await startContest({ databasePath, at: '2026-03-04T12:00:00Z', workers: { analyse: sketchyAnalyse } });
  let livePath = databasePath;
  let closeLive = () => {};
  return Object.assign(club, {
    backUp(file = join(tempFolder(), 'backup.db')) {
      backUp(livePath, file);
      return file;
    },
    /** Restores in a copy of the data folder, as the club holds its own open, and goes on there. */
    async restore(file: string, fate = 'sound', live?: string) {
      await club.stop();
      club.db.pragma('wal_checkpoint(TRUNCATE)');
      closeLive();
      const path = tempDatabasePath();
      cpSync(dirname(livePath), dirname(path), { recursive: true });
      if (live) cpSync(live, path);
      FATES[fate](path);
      const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
      await reviewAndRestore(parseSettings({ DATABASE_PATH: path }), file, { yes: true });
      printed.mockRestore();
      const bytes = readFileSync(path, 'latin1');
      const { db, close } = openDatabase(path);
      [livePath, closeLive] = [path, close];
      onTestFinished(async () => {
        await club.stop();
        if (db.open) close();
      });
      await club.start({}, db);
      return { db, bytes };
    },
  });
}

const actorOf = ({ user }) => ({ playerId: user.id, guildId: null, venueId: '1' });

test.each(Object.keys(FATES))('with the live database %s, no player and no post comes back', async (fate) => {
  const club = await clubWithBackups();
  const { ann, bob } = club;
  await club.setUp('time:9:00');
  await club.win(ann);
  await club.win(bob, 1);
  const play = playOf(club);
  const session = redeemLink(play, issueLink(play, actorOf(bob), {}));
  const file = club.backUp();
  await club.forget(bob);
  await club.pass(2 * DAY);
  expect(club.posts()).toHaveLength(2);

  await club.pass(3 * HOUR);
  const { db, bytes } = await club.restore(file, fate);
  await club.pass(HOUR);
  expect(club.posts()).toHaveLength(2);
  expect([bytes.includes(ann.user.id), bytes.includes(bob.user.id)]).toEqual([true, false]);
  expect(sessionOf({ ...play, db }, session)).toBeNull();
  expect(await club.stats(ann)).toContain('Streak 1');

  await club.pass(DAY);
  expect([club.posts().length, club.logged.filter(({ level }) => level === 'error')]).toEqual([3, []]);
});

test('with no live database, a post that has not gone out still does', async () => {
  const club = await clubWithBackups();
  await club.setUp();
  const file = club.backUp();
  await club.stop();
  await club.pass(DAY);
  await club.restore(file, 'missing');
  expect(club.posts()).toHaveLength(2);
});

test('a player who came back keeps what they have played since, through one restore after another', async () => {
  const club = await clubWithBackups();
  const { bob } = club;
  await bob.run('/freecell new deal:1').final();
  const before = club.backUp();
  await club.forget(bob);
  await bob.run('/freecell new deal:2').final();
  const after = club.backUp();
  const dealsIn = ({ db }) => db.prepare('SELECT number FROM games JOIN deals ON deals.id = deal_id').pluck().all();
  expect(dealsIn(await club.restore(before))).toEqual([]);
  expect(dealsIn(await club.restore(after))).toEqual([2]);
});

test('what was called off stays off, and the buttons of an undone game reach no other', async () => {
  const club = await clubWithBackups();
  const { ann } = club;
  await club.setUp();
  await ann.run('/freecell settings reminder:true').final();
  const play = playOf(club);
  const link = issueLink(play, actorOf(ann), {});
  const file = club.backUp();
  const session = redeemLink(play, link);
  await ann.run('/freecell-admin off').final();
  await ann.run('/freecell settings reminder:false').final();
  const undone = await ann.run('/freecell new deal:1').final();

  const { db } = await club.restore(file);
  expect(redeemLink({ ...play, db }, link)).toBeNull();
  expect(sessionOf({ ...play, db }, session)).toMatchObject({ playerId: ann.user.id });
  await club.pass(DAY);
  expect([club.posts().length, db.prepare('SELECT is_on FROM reminders').pluck().all()]).toEqual([1, [0]]);
  await ann.run('/freecell new deal:2').final();
  await ann.press(undone, '1').final();
  expect(db.prepare('SELECT revision FROM games').pluck().all()).toEqual([0]);
});

test.each(['sound', 'missing'])('with the live database %s, no outage is made up and no server stays', async (fate) => {
  const club = await clubWithBackups();
  const pub = club.addServer('Pub');
  await club.admin('language language:de', {}, pub.ann);
  await startRace(club, pub.ann, pub.bob);
  const file = club.backUp();
  pub.server.removeBot();
  await club.heard();
  await club.pass(DAY);
  await club.pass(DAY);
  const { db } = await club.restore(file, fate);
  expect(await club.status()).toMatch(/No outages since.*Forgiven.*Thu 5 Mar/s);
  if (fate === 'missing') await club.pass(8 * DAY);
  const kept = 'SELECT guild_id FROM server_languages UNION SELECT venue_id FROM posts';
  expect(db.prepare(kept).all()).toEqual([]);
});

test('whoever was hidden or struck stays so, and a strike that was lifted stays lifted', async () => {
  const club = await clubWithBackups();
  const { ann, bob, cat } = club;
  for (const [overPar, player] of [bob, cat, ann].entries()) await club.win(player, overPar);
  const lifted = await club.strike(ann);
  await club.pass(DAY);
  const file = club.backUp();
  await ann.press(lifted, 'Undo').final();
  await club.strike(bob, 'yesterday');
  await club.admin('exclude', { player: cat.user });
  const week = await club.standings(ann, 'week');
  expect(week).toEqual([expect.stringContaining('1. Ann')]);
  await club.restore(file);
  expect(await club.standings(ann, 'week')).toEqual(week);
});

test('whoever has left since the backup stays hidden, and whoever has come back is shown', async () => {
  const club = await clubWithBackups();
  const { ann, bob, cat, server } = club;
  for (const player of [bob, cat]) club.score(player);
  const leave = async ({ user }) => {
    server.leave(user);
    await club.standings(ann);
    await club.pass(HOUR / 2);
  };
  await leave(bob);
  const file = club.backUp();
  server.join(bob.user);
  await club.stats(bob);
  await leave(cat);
  await club.restore(file);
  expect(await club.standings(ann)).toEqual([expect.stringContaining('1. Bob')]);
});

test('a database that has gone on from an older backup neither overrules nor overwrites a newer one', async () => {
  const club = await clubWithBackups();
  const { ann, bob } = club;
  await club.win(ann);
  const older = club.backUp();
  await club.setUp();
  await club.win(bob);
  const newer = club.backUp();
  await club.restore(older, 'missing');
  await club.pass(HOUR);
  await ann.run('/freecell new deal:1').final();
  expect(() => club.backUp(newer)).toThrow('holds play that');

  await club.restore(newer);
  expect([club.posts().length, await club.status()]).toEqual([1, expect.stringContaining('Next post')]);
});

test('a backup from the machine that has posted since is not overruled by the one that has not', async () => {
  const club = await clubWithBackups();
  await club.setUp();
  const older = club.backUp();
  await club.pass(DAY);
  const newer = club.backUp();
  await club.restore(newer, 'sound', older);
  expect(club.posts()).toHaveLength(2);
});

test('a backup is replaced by one that lacks only a forgotten player', async () => {
  const club = await clubWithBackups();
  await club.win(club.bob);
  const file = club.backUp();
  await club.forget(club.bob);
  expect(readFileSync(club.backUp(file), 'latin1')).not.toContain(club.bob.user.id);
});

test('a deletion that a crash cut short is finished after a restore', async () => {
  const club = await clubWithBackups();
  const { bob } = club;
  await bob.run('/freecell new deal:1').final();
  const file = club.backUp();
  await club.stop();
  club.db.prepare('INSERT INTO forgetting VALUES (?)').run(bob.user.id);
  const { db } = await club.restore(file);
  expect(db.prepare('SELECT id FROM players').all()).toEqual([]);
});

test('a race that has ended since the backup is not run again, and nobody is pinged for it', async () => {
  const club = await clubWithBackups();
  const { ann, bob, server } = club;
  const post = await startRace(club, ann, bob);
  const file = club.backUp();
  await finishRace(club, ann, post);
  await club.pass(HOUR / 4);
  const sent = server.general.messages().length;
  const { db } = await club.restore(file);
  await club.pass(2000);
  expect([db.prepare('SELECT phase FROM races').pluck().get(), server.general.messages().length]).toEqual([
    'ended',
    sent,
  ]);
});

test('Ping me stays as the admin last left it, with the same role', async () => {
  const club = await clubWithBackups();
  club.addPrize();
  await club.setUp();
  const before = club.backUp();
  await club.setUp('ping-me:true');
  const whileOn = club.backUp();
  await club.restore(before);
  expect(await club.status()).toMatch(/Ping me\W* is on/);
  await club.setUp('ping-me:false');
  await club.restore(whileOn);
  expect(await club.status()).toMatch(/Ping me\W* is off/);
  await club.setUp('ping-me:true');
  expect(club.requests('make-role')).toHaveLength(1);
});

test.each(['sound', 'missing'])(
  'with the live database %s, a duel never ends twice',
  { tags: ['slow'] },
  async (fate) => {
    const club = await clubWithBackups();
    const { ann, bob, cat } = club;
    const [untouched, played] = [await startDuel(ann, cat), await startDuel(ann, bob)];
    const file = club.backUp();
    for (const player of [ann, bob]) await winDuel(club, player);
    await club.pass(HOUR);
    await club.restore(file, fate);
    for (const ms of [DAY, HOUR]) await club.pass(ms);
    expect(ann.current(played).text).toContain('called off');
    expect(ann.current(untouched).text).toContain(fate === 'sound' ? 'nobody wins' : 'called off');
    expect(resultPosts(ann).filter(({ text }) => text.includes(bob.user.id))).toHaveLength(1);
  },
);
