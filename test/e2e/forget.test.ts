import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { gate, solutionFor } from '../support/board.ts';
import { realWorkers, startWorld } from '../support/bot.ts';
import { tempFolder } from '../support/folder.ts';
import { importText, TIGHT } from './boards.ts';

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
  const onDisk = (player) =>
    readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && !entry.name.includes('lock'))
      .some(({ name }) => readFileSync(join(folder, name)).includes(player.user.id));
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
  expect(db.prepare('SELECT * FROM hint_marks').all()).toEqual([]);
});

test('forget-me waits for a search, and finishes once a reader is out of the way', async () => {
  const databasePath = join(tempFolder(), 'freecell.db');
  const { held, calls, open } = gate(realWorkers.firstWinnable);
  const world = await startWorld({ databasePath, workers: { firstWinnable: held } });
  const { ann } = world;
  const asked = await ann.run('/freecell forget-me').final();
  const dealing = ann.run('/freecell new cells:3');
  await vi.waitFor(() => expect(calls).toHaveLength(1));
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
