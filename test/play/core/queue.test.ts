import { expect, onTestFinished, test, vi } from 'vitest';
import { Database } from '../../../src/db/sqlite.ts';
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
  const line = queue.addLine({ hasDeadline: true });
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
  return { queue, pass: (ms: number) => (time += ms), line, look, move, spend, logOf };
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

test('a request that pauses gives up a turn that is spent, and goes on before any other begins', async () => {
  const { line, look, spend, logOf } = setUp();
  async function press(player: string, ms: number) {
    await look(player, ms);
    await line.pause(player);
    spend(player.toUpperCase(), 1);
  }
  expect(await logOf([press('a', 9), press('b', 1)])).toBe('a|AbB');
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

test.for(['its start', 'its commit', 'its answer'])(
  'a player who took much time in %s waits behind others',
  async (step) => {
    const { look, move, logOf } = setUp();
    const costly = {
      'its start': () => look('a', 30),
      'its commit': () => move('a', 30),
      'its answer': () => move('a', 0, 30),
    };
    await logOf([costly[step](), look('b', 1)]);
    expect(await logOf([...'aabc'].map((player) => look(player, 0)))).toBe('bcaa');
  },
);

test('it is the work that is charged, and not the number of requests', async () => {
  const { look, logOf } = setUp();
  await logOf([...Array.from({ length: 100 }, () => look('a', 0.4)), look('b', 30)]);
  expect(await logOf([...'bac'].map((player) => look(player, 0)))).toBe('acb');
});

test('costly requests that came all at once give way as soon as their cost shows', async () => {
  const { look, logOf } = setUp();
  expect(await logOf([...'aaaaab'].map((player) => look(player, 15)))).toBe('a|a|b|a|a|a');
});

test('time pays off a debt, and a later request still does not overtake an earlier one', async () => {
  const { line, look, spend, logOf } = setUp();
  await logOf([look('a', 26)]);
  const first = line.wait('a').then(() => spend('1', 0));
  const second = look('b', 1000).then(() => line.wait('a').then(() => spend('2', 0)));
  expect(await logOf([first, second])).toBe('b|12');
  expect(await logOf([...'ac'].map((player) => look(player, 0)))).toBe('ac');
});

test('nobody waits for ever behind others, and those at the back take no room from them', async () => {
  const { line, look, logOf } = setUp();
  await logOf([look('a', 300)]);
  const behind = look('a', 0);
  const ahead = line.wait('b').then(() => [line.ahead('a'), line.ahead('b')]);
  await logOf(Array.from({ length: 1000 }, (_, index) => look(`player ${index}`, 5)));
  expect(await behind).toBe(2005);
  expect(await ahead).toEqual([1001, 1000]);
});

test('where answers have no deadline, those over their share rest between requests, but only while others play', async () => {
  const { queue, look, pass, logOf } = setUp();
  const table = queue.addLine();
  await logOf([look('a', 300, table)]);
  pass(2000);
  expect(await Promise.all([look('a', 4, table), look('a', 4, table)])).toEqual([0, 4]);

  await logOf([]);
  pass(100);
  await look('b', 0);
  const [first, second] = [look('a', 4, table), look('a', 4, table)];
  expect(await first).toBe(0);
  expect(await look('c', 11, table)).toBe(0);
  await logOf([]);
  pass(1);
  expect(await second).toBe(16);
});

test('a move with a deadline is committed and answered before a request without one starts', async () => {
  const { queue, look, move, logOf } = setUp();
  expect(await logOf([move('a'), look('b', 0, queue.addLine()), move('c')])).toBe('acACb');
});
