import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importText, solutionFor, TIGHT } from '../support/board.ts';
import { resultPosts, startDuel, winDuel } from '../support/duel.ts';
import { wayThrough } from '../support/lessons.ts';
import { finishRace, startRace } from '../support/race.ts';
import { startWorldWithTable } from '../support/table.ts';

const { version } = createRequire(import.meta.url)('#package');

test(`record the database and buttons of release ${version}`, async () => {
  const folder = join(import.meta.dirname, version);
  // Fails if the release has been recorded: an old one is never made again.
  mkdirSync(folder);
  const world = await startWorldWithTable({ at: '2026-03-02T12:00:00Z' });
  const { ann, bob, cat, db, discord, server } = world;
  const [dee, eve, fay] = ['Dee', 'Eve', 'Fay'].map((name) => discord.as(discord.addUser(name), server.general));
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

  // Dee wins a duel, and Eve has made a move in the next.
  await startDuel(dee, eve);
  await winDuel(world, dee);
  await winDuel(world, eve, 2);
  await world.pass(60_000);
  const [result] = resultPosts(dee);
  const duel = await startDuel(eve, dee);
  await eve.run('/freecell move moves:1a').final();

  await dee.run('/freecell learn').final();
  await dee.run('/freecell move', { moves: wayThrough(1) }).final();
  for (let deal = 0; deal < 2; deal++) {
    await dee.run('/freecell new').final();
    await win(dee);
  }
  await dee.run('/freecell settings coach:true').final();
  await dee.run('/freecell new deal:2').final();
  // Its token is written beside the buttons. It opens nothing but this database.
  const { session } = await world.sit(dee);
  const history = await dee.run('/freecell history').final();
  const pastGame = await dee.choose(history, history.selects[0].options[0].label).final();

  for (const user of [ann.user, discord.bot]) server.grant(user, 'ManageRoles');
  await ann.run('/freecell-admin daily ping-me:true').final();
  await world.pass(60_000);
  const post = server.general.messages().findLast(({ text }) => text.includes('Wed 4 Mar'));
  await dee.press(post, 'Ping me').final();

  await fay.run('/freecell new deal:1').final();
  await fay.press(await fay.run('/freecell forget-me').final(), 'Delete').final();

  await world.stop();
  await world.pass(30 * 60_000);
  await world.start();

  await bob.run('/freecell new deal:617').final();
  const challenge = await bob.press(await win(bob), 'Share').final();
  await importText(bob, TIGHT);
  await bob.run('/freecell settings text-board:true pick:true').final();
  await ann.run('/freecell new deal:24').final();
  await ann.run('/freecell move moves:8a').final();
  await ann.run('/freecell new deal:1').final();
  await ann.run('/freecell move moves:3a 32 7b').final();
  const board = await ann.run('/freecell undo').final();
  const ids = ({ buttons }) => Object.fromEntries(buttons.map(({ label, custom_id }) => [label, custom_id]));

  await world.pass(60_000);
  await world.stop();
  db.prepare('VACUUM INTO ?').run(join(folder, 'freecell.db'));
  const messages = { board, post, challenge, duel: dee.current(duel), result, history, pastGame };
  const buttons = Object.fromEntries(Object.entries(messages).map(([name, message]) => [name, ids(message)]));
  expect(buttons.board.Redo).toBeTypeOf('string');
  writeFileSync(join(folder, 'buttons.json'), `${JSON.stringify({ ...buttons, session }, null, 2)}\n`);
});
