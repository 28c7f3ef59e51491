import { statSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../../src/db/database.ts';
import { Database } from '../../src/db/sqlite.ts';
import { createQueue } from '../../src/play/core/queue.ts';
import { tempDatabasePath, withFile } from '../support/database.ts';

const SCHEMA = `CREATE TABLE items (
  id INTEGER PRIMARY KEY,
  parent INTEGER REFERENCES items DEFERRABLE INITIALLY DEFERRED
)`;

function setUp() {
  const path = tempDatabasePath();
  const { db, close } = openDatabase(path, [SCHEMA]);
  onTestFinished(close);
  // With the clock still, no group is cut short on a slow machine.
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const queue = createQueue(db);
  const inGroup = (work) => queue.commit('ann', work);
  return {
    path,
    inGroup,
    add: (id: number, parent: number | null = null) =>
      inGroup(() => db.prepare('INSERT INTO items VALUES (?, ?)').run(id, parent).lastInsertRowid),
    committed: () => withFile(path, (other) => other.prepare('SELECT id FROM items').pluck().all()),
    logBytes: () => statSync(`${path}-wal`).size,
  };
}

test('work handed in together costs one commit, and none of it is answered before that', async () => {
  const { add, committed, logBytes } = setUp();
  const before = logBytes();
  await add(1);
  const oneCommit = logBytes() - before;

  const answers = await Promise.all([2, 3, 4].map(async (id) => [await add(id), committed()]));
  expect(answers).toEqual([2, 3, 4].map((id) => [id, [1, 2, 3, 4]]));
  expect(logBytes()).toBe(before + 2 * oneCommit);
});

test.for([
  ['as it runs', 1, null, 'UNIQUE'],
  ['only at the commit', 2, 99, 'FOREIGN KEY'],
] as const)('work that fails %s gets its own error, and the rest is saved once', async ([, id, parent, cause]) => {
  const { add, committed } = setUp();
  expect(await Promise.allSettled([add(1), add(id, parent), add(3)])).toMatchObject([
    { value: 1 },
    { reason: { message: expect.stringContaining(cause) } },
    { value: 3 },
  ]);
  expect(committed()).toEqual([1, 3]);
});

test('a group waits for a locked database once, not once for each piece', async () => {
  const { path, inGroup, add, committed } = setUp();
  const other = new Database(path);
  onTestFinished(() => void other.close());
  other.exec('BEGIN IMMEDIATE');
  const work = vi.fn();
  const locked = { reason: { code: 'SQLITE_BUSY' } };
  expect(await Promise.allSettled([inGroup(work), add(1), add(2)])).toMatchObject([locked, locked, locked]);
  expect(work).not.toHaveBeenCalled();

  other.exec('ROLLBACK');
  await Promise.all([add(1), add(2)]);
  expect(committed()).toEqual([1, 2]);
});
