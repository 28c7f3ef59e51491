import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importText, solutionFor, TIGHT } from '../support/board.ts';
import { startWorld } from '../support/bot.ts';
import { finishRace, startRace } from '../support/race.ts';

const { version } = createRequire(import.meta.url)('#package');

test(`record the database and buttons of release ${version}`, async () => {
  const folder = join(import.meta.dirname, version);
  // Fails if the release has been recorded: an old one is never made again.
  mkdirSync(folder);
  const world = await startWorld({ at: '2026-03-02T12:00:00Z' });
  const { ann, bob, cat, db, server } = world;
  const win = (player) => player.run('/freecell move', { moves: solutionFor(db, player) }).final();
  await ann.run('/freecell-admin daily time:09:00 timezone:Europe/Paris').final();
  for (const day of ['02', '03', '04']) {
    await world.setTime(`2026-03-${day}T12:00:00Z`);
    await ann.run('/freecell daily').final();
    await win(ann);
  }
  await bob.press(await bob.press(await bob.run('/freecell daily').final(), 'Hint').final(), 'Use a hint').final();
  await win(bob);
  await cat.run('/freecell daily').final();
  await win(cat);
  await ann.run('/freecell-admin exclude', { player: cat.user }).final();

  await finishRace(world, cat, await startRace(world, cat, bob));
  // Three warm-ups, and a rated puzzle.
  for (let puzzle = 0; puzzle < 4; puzzle++) {
    await cat.run('/freecell puzzle').final();
    await win(cat);
  }
  await cat.run('/freecell settings reminder:true').final();
  await world.pass(10 * 60_000);

  await bob.run('/freecell new deal:617').final();
  const challenge = await bob.press(await win(bob), 'Share').final();
  await importText(bob, TIGHT);
  await bob.run('/freecell settings text-board:true pick:true').final();
  await ann.run('/freecell new deal:24').final();
  await ann.run('/freecell move moves:8a').final();
  await ann.run('/freecell new deal:1').final();
  await ann.run('/freecell move moves:3a 32 7b').final();
  const board = await ann.run('/freecell undo').final();
  const post = server.general.messages().findLast(({ text }) => text.includes('Wed 4 Mar'));
  const ids = ({ buttons }) => Object.fromEntries(buttons.map(({ label, custom_id }) => [label, custom_id]));

  await world.pass(60_000);
  await world.stop();
  db.prepare('VACUUM INTO ?').run(join(folder, 'freecell.db'));
  const buttons = { board: ids(board), post: ids(post), challenge: ids(challenge) };
  expect(buttons.board.Redo).toBeTypeOf('string');
  writeFileSync(join(folder, 'buttons.json'), `${JSON.stringify(buttons, null, 2)}\n`);
});
