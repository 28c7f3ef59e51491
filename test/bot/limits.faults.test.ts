import { rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import type { Pending } from '../../src/playground/stand-in.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import { MAX_GAME_MOVES } from '../../src/rules/edit.ts';
import { QUEUE_LIMITS, startWorkers } from '../../src/workers/pool.ts';
import { movesOn } from '../support/board.ts';
import { deal, watchedWorld } from '../support/faults.ts';
import { tempFolder } from '../support/folder.ts';

/** Quick means in the first answer, with no deferral. */
async function expectQuickRefusal(pending: Pending, words: RegExp): Promise<void> {
  expect(await pending).toMatchObject({
    kind: 'reply',
    message: { ephemeral: true, text: expect.stringMatching(words) },
  });
}

/** The real pool, on a thread that runs `mischief` in place of its job until `behave` is called. */
function unrulyWorkers(mischief: string) {
  const folder = tempFolder();
  const [threadFile, flag] = [join(folder, 'thread.mjs'), join(folder, 'misbehave')];
  const real = pathToFileURL(createRequire(import.meta.url).resolve('#dist/src/workers/thread.js'));
  writeFileSync(flag, '');
  writeFileSync(
    threadFile,
    `import { existsSync } from 'node:fs';
     import run from ${JSON.stringify(real)};
     export default (job) => (existsSync(${JSON.stringify(flag)}) ? ${mischief} : run(job));`,
  );
  const workers = startWorkers(threadFile);
  onTestFinished(() => workers.close());
  return { workers, behave: () => rmSync(flag) };
}

test("a player's 301st interaction in a minute is refused, and nobody else's", async () => {
  const world = await watchedWorld({ env: { PLAYER_RATE_LIMIT: '' } });
  const { ann, bob, board } = world;
  for (let used = 1; used < 299; used++) await ann.autocomplete('/freecell move moves:1');
  expect(movesOn(await ann.press(board, '1').final())).toBe(1);
  await world.pass(45_000);
  await expectQuickRefusal(ann.press(board, '2'), /more than 300 actions in a minute\. Please wait 15 s/);
  await expectQuickRefusal(ann.run('/freecell undo'), /Please wait/);
  expect((await ann.autocomplete('/freecell move moves:1')).choices).toEqual([]);
  expect(world.stored()).toEqual({ cursor: 1, revision: 1 });
  expect(movesOn(await deal(bob))).toBe(0);

  await world.pass(15_000);
  expect(movesOn(await ann.press(board, '2').final())).toBe(2);
});

test('a game takes 2,000 moves and no more, and can still be exported, undone and played on', async () => {
  const { ann, stored } = await watchedWorld();
  const toAndFro = (moves: number) => Array.from({ length: moves }, (_, index) => (index % 2 ? 'ba' : 'ab')).join(' ');
  await ann.run('/freecell move moves:1a');
  for (const moves of [500, 500, 500]) await ann.run('/freecell move', { moves: toAndFro(moves) });
  await expectQuickRefusal(ann.run('/freecell move', { moves: toAndFro(500) }), /at most 2,000 moves/);
  const full = await ann.run('/freecell move', { moves: toAndFro(499) }).final();
  expect(movesOn(full)).toBe(MAX_GAME_MOVES);
  await expectQuickRefusal(ann.press(full, '2'), /at most 2,000 moves\. Undo some/);
  expect(stored()).toEqual({ cursor: MAX_GAME_MOVES, revision: 5 });

  expect((await ann.run('/freecell export').final()).attachments).toHaveLength(1);
  await ann.press(full, 'Undo');
  expect(movesOn(await ann.press(full, '2').final())).toBe(MAX_GAME_MOVES);
});

test('a full queue refuses a hint at once, marks nothing, and holds up no move', async () => {
  const { workers } = unrulyWorkers('new Promise(() => setInterval(() => {}, 1000))');
  const { ann, board, db, errors } = await watchedWorld({ workers: { hint: workers.hint } });
  for (let job = 0; job <= QUEUE_LIMITS.hints.player; job++) workers.hint(numberedDeal(1)).catch(() => {});
  await ann.press(board, '1');
  await expectQuickRefusal(ann.press(board, 'Hint'), /The solver is busy just now/);
  expect(db.prepare('SELECT assisted FROM games').pluck().get()).toBe(0);
  expect(movesOn(await ann.press(board, '2').final())).toBe(2);
  expect(errors()).toEqual([]);
});

test('a worker that dies costs one polite message', async () => {
  const { workers, behave } = unrulyWorkers('process.exit(1)');
  const { ann, board, errors } = await watchedWorld({ workers: { hint: workers.hint } });
  await ann.press(board, '1');
  const apology = await ann.press(board, 'Hint').final();
  expect(apology).toMatchObject({ ephemeral: true, text: expect.stringMatching(/^Sorry.*Your game is as it was/) });
  behave();
  expect((await ann.press(board, 'Hint').final()).text).toContain('Hint:');
  expect(ann.messages()).toHaveLength(2);
  expect(errors()).toHaveLength(1);
});

test('in a burst, the first answers leave before the last presses are handled', async () => {
  const { discord, server, db } = await watchedWorld();
  const players = Array.from({ length: 30 }, () => discord.as(discord.addUser('Someone'), server.general));
  const boards = await Promise.all(players.map(deal));
  const presses = players.map((player, index) => player.press(boards[index], '1').final());
  await Promise.race(presses);
  expect(db.prepare('SELECT sum(cursor) FROM games').pluck().get()).toBeLessThan(players.length);
  expect((await Promise.all(presses)).map(movesOn)).toEqual(players.map(() => 1));
});

test('a press that has waited two seconds for the main thread is refused, and changes nothing', async () => {
  const hint = async () => {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2050);
    return { verdict: 'unknown' } as const;
  };
  const { ann, bob, board } = await watchedWorld({ workers: { hint } });
  const bobs = await deal(bob);
  await ann.press(board, '1');
  await Promise.all([ann.press(board, 'Hint'), expectQuickRefusal(bob.press(bobs, '1'), /very busy/)]);
  expect(movesOn(await bob.run('/freecell resume').final())).toBe(0);
});
