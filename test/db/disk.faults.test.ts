import { spawnSync } from 'node:child_process';
import { closeSync, openSync, rmSync, statSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../bench/live/free-port.ts';
import { Database } from '../../src/db/sqlite.ts';
import { movesOn } from '../support/board.ts';
import { deal, reading, watchedInstallation, watchedWorld } from '../support/faults.ts';
import { tempFolder } from '../support/folder.ts';
import { needs } from '../support/needs.ts';

const NOT_SAVED = 'That was not saved';

const works = (program: string, ...args: string[]) => spawnSync(program, args).status === 0;

interface Trouble {
  begin(pid: number): void;
  end(pid: number): void;
}

/** Each gives null where this system or this user cannot make that trouble. */
const TROUBLES: Record<string, (folder: string, database: string) => Trouble | null> = {
  'a full disk (needs root)'(folder) {
    if (!works('mount', '-t', 'tmpfs', '-o', 'size=32m', 'tmpfs', folder)) return null;
    onTestFinished(() => void works('umount', '--lazy', folder));
    const filler = join(folder, 'filler');
    return {
      begin: () => expect(() => writeFileSync(filler, Buffer.alloc(32 << 20))).toThrow('ENOSPC'),
      end: () => rmSync(filler),
    };
  },

  'files that may not grow (needs prlimit)'(_, database) {
    const limit = (pid: number, size: unknown) =>
      expect(works('prlimit', `--pid=${pid}`, `--fsize=${size}:`)).toBe(true);
    if (!works('prlimit', '--version')) return null;
    return { begin: (pid) => limit(pid, statSync(`${database}-wal`).size), end: (pid) => limit(pid, 'unlimited') };
  },

  // A disk cannot be remounted read-only while files on it are open for writing.
  'files turned read-only (needs root and ext4)'(folder, database) {
    const probe = join(folder, 'probe');
    const file = openSync(probe, 'w');
    const marked = works('chattr', '+i', probe);
    const refusesOpenFiles = marked && throws(() => writeSync(file, 'x'));
    works('chattr', '-i', probe);
    closeSync(file);
    if (!refusesOpenFiles) return null;
    const mark = (flag: string) => works('chattr', flag, database, `${database}-wal`);
    onTestFinished(() => void mark('-i'));
    return { begin: () => mark('+i'), end: () => mark('-i') };
  },
};

function throws(work: () => unknown): boolean {
  try {
    work();
    return false;
  } catch {
    return true;
  }
}

test.for(Object.keys(TROUBLES))('%s: the player and /healthz say so, and play goes on after', async (name, context) => {
  const folder = tempFolder();
  const database = join(folder, 'freecell.db');
  const trouble = TROUBLES[name](folder, database);
  needs(context, trouble, 'what its title names');
  const port = await freePort();
  const { host, ann, addPlayers, expectCleanRun } = await watchedInstallation({
    DATABASE_PATH: database,
    HEALTH_PORT: String(port),
  });
  const health = async () => {
    const response = await fetch(`http://127.0.0.1:${port}/healthz`);
    return [response.status, (await response.json()).storage];
  };
  const bot = await host.start();
  await bot.printed(/Made the daily backup/);
  const board = await deal(ann);
  await ann.press(board, '1').final();
  const [newcomer, ...crowd] = addPlayers(6);
  const crowdBoards = await Promise.all(crowd.map(deal));
  // Presses that arrive at once share a commit.
  const pressTogether = () => Promise.all(crowd.map((player, seat) => player.press(crowdBoards[seat], '1').final()));

  trouble.begin(bot.child.pid);
  for (const attempt of [
    () => ann.press(board, '2'),
    () => ann.press(board, 'Undo'),
    () => ann.run('/freecell move moves:2b'),
    () => newcomer.run('/freecell new deal:617'),
  ]) {
    expect(await attempt().final()).toMatchObject({ ephemeral: true, text: expect.stringContaining(NOT_SAVED) });
  }
  for (const { text } of await pressTogether()) expect(text).toContain(NOT_SAVED);
  expect(movesOn(ann.current(board))).toBe(1);
  expect(movesOn(await ann.run('/freecell resume').final())).toBe(1);
  expect(await health()).toEqual([503, false]);

  trouble.end(bot.child.pid);
  expect(await health()).toEqual([200, true]);
  expect(movesOn(await ann.press(board, '2').final())).toBe(2);
  expect((await pressTogether()).map(movesOn)).toEqual(crowd.map(() => 1));
  expect(await bot.kill('SIGTERM')).toMatchObject({ code: 0 });
  reading(database, (db) => {
    expect(db.pragma('integrity_check', { simple: true })).toBe('ok');
    expect(db.prepare('SELECT cursor, revision FROM games ORDER BY id').all()).toEqual([
      { cursor: 2, revision: 2 },
      ...crowd.map(() => ({ cursor: 1, revision: 1 })),
    ]);
  });
  expectCleanRun();
});

test('after a restart on a full disk, /healthz says so before anyone plays', async (context) => {
  const folder = tempFolder();
  const database = join(folder, 'freecell.db');
  const trouble = TROUBLES['a full disk (needs root)'](folder, database);
  needs(context, trouble, 'root');
  const port = await freePort();
  const { host, ann } = await watchedInstallation({ DATABASE_PATH: database, HEALTH_PORT: String(port) });
  const storage = async () => (await (await fetch(`http://127.0.0.1:${port}/healthz`)).json()).storage;
  await (await host.start()).printed(/Made the daily backup/);
  await deal(ann);
  await host.bot.kill();
  trouble.begin(0);
  await host.start();
  expect(await storage()).toBe(false);
  trouble.end(0);
  expect(await storage()).toBe(true);
});

test('a database that another program has locked: a crowd is told so, and plays on after', async () => {
  const database = join(tempFolder(), 'freecell.db');
  const { host, addPlayers, expectCleanRun } = await watchedInstallation({ DATABASE_PATH: database });
  const bot = await host.start();
  const crowd = addPlayers(4);
  const boards = await Promise.all(crowd.map(deal));
  const pressTogether = () => Promise.all(crowd.map((player, seat) => player.press(boards[seat], '1').final()));

  const other = new Database(database);
  onTestFinished(() => void other.close());
  other.exec('BEGIN IMMEDIATE');
  for (const { text } of await pressTogether()) expect(text).toContain(NOT_SAVED);
  other.exec('ROLLBACK');
  expect((await pressTogether()).map(movesOn)).toEqual(crowd.map(() => 1));
  expect(await bot.kill('SIGTERM')).toMatchObject({ code: 0 });
  expectCleanRun();
});

test('a database that SQLite finds read-only: the same, and typed moves wait in their box', async () => {
  const { ann, board, db, bot, stored } = await watchedWorld();
  const { modal } = await ann.press(board, 'Type');
  db.pragma('query_only = ON');
  expect((await ann.submit(modal, { 'Up to': '1a 1b' }).final()).text).toContain(NOT_SAVED);
  expect(bot.health().storage).toBe(false);

  db.pragma('query_only = OFF');
  expect(bot.health().storage).toBe(true);
  expect(movesOn(await ann.submit((await ann.press(board, 'Type')).modal).final())).toBe(2);
  expect(stored()).toEqual({ cursor: 2, revision: 1 });
});
