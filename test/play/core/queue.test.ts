import Database from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createQueue } from '../../../src/play/core/queue.ts';

/** The clock moves only as work spends it. The log has a letter for each step, and a bar between turns. */
function setUp() {
  const db = new Database(':memory:');
  let time = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => time);
  onTestFinished(() => {
    clock.mockRestore();
    db.close();
  });
  const queue = createQueue(db);
  let log = '';
  let isInTurn = false;
  function spend(letter: string, ms: number) {
    log += letter;
    time += ms;
    if (isInTurn) return;
    isInTurn = true;
    setImmediate(() => {
      isInTurn = false;
      log += '|';
    });
  }
  const line = queue.addLine();
  async function look(player: string, ms: number, from = line) {
    const waitedMs = await from.wait(player);
    spend(player, ms);
    return waitedMs;
  }
  /** Its part of the commit is in lower case, and its answer in upper. */
  async function move(player: string, commitMs = 0, answerMs = 0) {
    await line.wait(player);
    const wasShared = await queue.commit(player, () => {
      spend(player, commitMs);
      return db.inTransaction;
    });
    // As a press draws its picture, many callbacks later.
    for (let callbacks = 0; callbacks < 10; callbacks++) await null;
    spend(player.toUpperCase(), answerMs);
    return wasShared;
  }
  async function logOf(requests: Promise<unknown>[]) {
    await Promise.all(requests);
    await new Promise(setImmediate);
    const turns = log.replace(/\|$/, '');
    log = '';
    return turns;
  }
  return { queue, look, move, logOf };
}

test.for([
  [0, 'abcdefghij'],
  [2, 'abc|def|g'],
  [9, 'a|b|c'],
] as const)('requests of %i ms run in order, as %s', async ([ms, turns]) => {
  const { look, logOf } = setUp();
  for (const _ of ['first burst', 'second burst'])
    expect(await logOf([...turns.replaceAll('|', '')].map((player) => look(player, ms)))).toBe(turns);
});

test('a request learns how long it waited', async () => {
  const { look } = setUp();
  expect(await Promise.all([look('a', 3), look('b', 4), look('c', 0)])).toEqual([0, 3, 7]);
});

test('moves that wait together share a commit, and their answers leave between turns', async () => {
  const { move, logOf } = setUp();
  const moves = [...'abcd'].map((player) => move(player, 0, 3));
  expect(await logOf(moves)).toBe('abcdAB|CD');
  expect(await Promise.all(moves)).toEqual([true, true, true, true]);
});

test('a commit takes no more work than a turn has time for', async () => {
  const { move, logOf } = setUp();
  expect(await logOf([...'abc'].map((player) => move(player, 3)))).toBe('ab|ABcC');
});

test("a player's request is answered before their next starts", async () => {
  const { look, move, logOf } = setUp();
  expect(await logOf([move('a'), move('b'), look('a', 0), move('c'), move('c')])).toBe('abABacCcC');
});

test('a move is not kept from its commit by requests that need none', async () => {
  const { look, move, logOf } = setUp();
  expect(await logOf([move('a'), ...[...'bcde'].map((player) => look(player, 3))])).toBe('bc|aAde');
});

test('a flood in one line does not hold up another', async () => {
  const { queue, look, logOf } = setUp();
  const flood = Array.from({ length: 1000 }, () => look('a', 1));
  expect(await logOf([...flood, look('b', 1, queue.addLine())])).toMatch(/^ab/);
});
