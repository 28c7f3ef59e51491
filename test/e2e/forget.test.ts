import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { solutionFor } from '../support/board.ts';
import { startWorld } from '../support/bot.ts';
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
  const posts = (player) => server.general.messages().filter(({ text }) => text.includes(player.user.id)).length;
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
