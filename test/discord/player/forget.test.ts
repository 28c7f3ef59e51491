import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Database } from '../../../src/db/sqlite.ts';
import { gate, importText, solutionFor, TIGHT } from '../../support/board.ts';
import { startWorld } from '../../support/bot.ts';
import { DAY, MINUTE } from '../../support/club.ts';
import { startContest } from '../../support/contest.ts';
import { tempFolder } from '../../support/folder.ts';
import { realWorkers } from '../../support/workers.ts';

/** Whether a player's id is anywhere in the bytes of the database or its log. */
function isIn(folder: string, { user }): boolean {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.includes('lock'))
    .some(({ name }) => readFileSync(join(folder, name)).includes(user.id));
}

test('forget-me leaves no trace of a player in the database or on live posts, and spares the others', async () => {
  const folder = tempFolder();
  const world = await startWorld({ databasePath: join(folder, 'freecell.db') });
  const { ann, bob, db, server } = world;
  await ann.run('/freecell-admin daily', { channel: server.general }).final();
  const win = (player) => player.run('/freecell move', { moves: solutionFor(db, player) }).final();
  for (const player of [ann, bob]) {
    await player.run('/freecell settings four-colour:true').final();
    await importText(player, TIGHT);
    await player.run('/freecell daily').final();
    await win(player);
    await player.run('/freecell new deal:1').final();
    await player.press(await win(player), 'Share').final();
  }
  await world.pass(20_000);
  const onDisk = (player) => isIn(folder, player);
  const posts = (player) => server.general.messages().filter(({ text }) => text.includes(player.user.name)).length;
  const oldBoard = await bob.run('/freecell resume').final();

  const asked = await bob.run('/freecell forget-me').final();
  expect((await bob.press(asked, 'Cancel').final()).text).toBe('Nothing was deleted.');
  expect([onDisk(bob), posts(bob)]).toEqual([true, 3]);

  const done = await bob.press(await bob.run('/freecell forget-me').final(), 'Delete everything').final();
  expect(done.text).toContain('deleted');
  await world.pass(20_000);
  expect([onDisk(bob), posts(bob)]).toEqual([false, 0]);
  expect([onDisk(ann), posts(ann)]).toEqual([true, 3]);
  expect((await bob.press(oldBoard, 'Undo').final()).text).toContain('no longer stored');
  expect((await bob.run('/freecell stats').final()).text).toContain('Crowns 0');
  expect((await ann.run('/freecell stats').final()).text).toContain('Crowns 1');
  expect(onDisk(bob)).toBe(false);
});

test('forget-me does not wash out a hint on the open daily, and its mark goes at the close', {
  tags: 'slow',
}, async () => {
  const world = await startWorld();
  const { ann, bob, db } = world;
  const forget = async (player) => player.press(await player.run('/freecell forget-me').final(), 'Delete').final();
  await bob.run('/freecell daily').final();
  await ann.press(await ann.press(await ann.run('/freecell daily').final(), 'Hint').final(), 'Use a hint').final();
  expect((await forget(ann)).text).toContain('took a hint');
  expect((await forget(bob)).text).not.toContain('took a hint');
  expect((await ann.run('/freecell daily').final()).text).toContain('Assisted');
  expect((await bob.run('/freecell daily').final()).text).not.toContain('Assisted');

  await world.pass(12 * 3_600_000);
  expect(db.prepare('SELECT * FROM forgotten_marks').all()).toEqual([]);
});

test('forget-me waits for a search, and finishes once a reader is out of the way', { tags: ['slow'] }, async () => {
  const databasePath = join(tempFolder(), 'freecell.db');
  const { held, calls, open } = gate(realWorkers.firstWinnable);
  const world = await startWorld({ databasePath, workers: { firstWinnable: held } });
  const { ann } = world;
  const asked = await ann.run('/freecell forget-me').final();
  const dealing = ann.run('/freecell new cells:3');
  await expect.poll(() => calls).toHaveLength(1);
  expect((await ann.press(asked, 'Delete').final()).text).toContain('still working');
  open();
  await dealing.final();

  const reader = new Database(databasePath, { readonly: true });
  reader.exec('BEGIN; SELECT * FROM players');
  await ann.press(asked, 'Delete').final();
  const inLog = () => readFileSync(`${databasePath}-wal`).includes(ann.user.id);
  expect(inLog()).toBe(true);
  reader.close();
  await world.pass(60_000);
  expect(inLog()).toBe(false);
});

test.each([
  ['gave it', []],
  ['did not give it', ['Bob']],
  ['may not take it just now', ['Bob']],
  ['gets no answer', ['Bob']],
])("forget-me leaves no champion's id on disk where the bot %s", { tags: ['slow'] }, async (when, holdersAtOnce) => {
  const folder = tempFolder();
  const club = await startContest({ databasePath: join(folder, 'freecell.db') });
  const { bob, server, discord } = club;
  const { role, holders } = club.addPrize();
  const [bots] = server.members.get(discord.bot);
  const hadIt = when === 'did not give it';
  if (hadIt) server.join(bob.user, role);
  await club.useRole(role, 'period:day');
  club.score(bob);
  await club.pass(DAY);
  expect([holders(), isIn(folder, bob)]).toEqual([['Bob'], true]);

  if (when === 'may not take it just now') server.setPermissions(bots, []);
  if (when === 'gets no answer') discord.faults.fail('take-role', { status: 502, times: 4 });
  expect((await club.forget(bob)).includes("champion's role")).toBe(!hadIt);
  expect([holders(), isIn(folder, bob)]).toEqual([holdersAtOnce, false]);
  server.setPermissions(bots, ['ManageRoles']);
  await club.heard();
  await club.pass(MINUTE);
  expect([holders(), isIn(folder, bob)]).toEqual([hadIt ? ['Bob'] : [], false]);
});

test("forget-me leaves the others' bonuses and posts as exclude does", { tags: ['slow'] }, async () => {
  async function standingsAfter(removeBob) {
    const club = await startContest();
    const { ann, bob, cat } = club;
    const dee = club.join('Dee');
    await club.setUp();
    for (const podium of [
      [bob, ann, cat, dee],
      [cat, bob, dee, ann],
      [ann, dee, cat],
    ]) {
      for (const [place, player] of podium.entries()) club.score(player, place);
      await club.pass(DAY);
    }
    const shown = await club.board('period:all public:true');
    await removeBob(club);
    await club.pass(MINUTE);
    return {
      bonuses: club.db.prepare('SELECT day, player_id, points FROM bonuses').raw().all(),
      posts: [...club.posts(), ann.current(shown)].map(({ text }) => club.rows(text)),
      all: await club.standings(ann, 'all'),
    };
  }
  const excluded = await standingsAfter((club) => club.admin('exclude', { player: club.bob.user }));
  expect(excluded.bonuses).toHaveLength(9);
  expect(await standingsAfter((club) => club.forget(club.bob))).toEqual(excluded);
});

test('forget-me wipes a copy of the id that SQLite left in the unused part of a page', async () => {
  const folder = tempFolder();
  const club = await startContest({ databasePath: join(folder, 'freecell.db') });
  const { ann, bob, db } = club;
  for (const player of [ann, bob]) club.score(player);
  // Moving rows between pages leaves such a copy of about one id in 200.
  db.exec(`PRAGMA secure_delete = OFF; INSERT INTO secrets VALUES ('stray', '${bob.user.id} and more');
           DELETE FROM secrets WHERE name = 'stray'; PRAGMA secure_delete = ON`);
  await club.forget(bob);
  expect([isIn(folder, bob), await club.standings(ann)]).toEqual([false, [expect.stringContaining('Ann')]]);
});

test('an answer from before the upgrade is deleted too, if its asker is forgotten before it has been read', async () => {
  const world = await startWorld();
  const { bob, db, server } = world;
  await bob.run('/freecell leaderboard public:true').final();
  await bob.run('/freecell settings').final();
  db.prepare("UPDATE posts SET kind = 'unread', key = '', stale = 1, edited_at = ? WHERE kind = 'answer'").run(
    world.now(),
  );
  await bob.press(await bob.run('/freecell forget-me').final(), 'Delete').final();
  expect(server.general.messages()).toHaveLength(1);
  for (const _ of ['read', 'delete']) await world.pass(60_000);
  expect(server.general.messages()).toEqual([]);
});
