import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FairQueue } from '../../src/workers/fair-queue.ts';
import { MOST_OVERTAKINGS, type Priority, QueuedThread, type ThreadOptions } from '../../src/workers/queued-thread.ts';

const UNRULY = fileURLToPath(new URL('./unruly-thread.mjs', import.meta.url));
const counter = () => new Int32Array(new SharedArrayBuffer(4));

function unrulyThread(options?: ThreadOptions) {
  const thread = new QueuedThread(UNRULY, { player: 100, background: 20 }, options);
  onTestFinished(() => thread.close());
  const finished: string[] = [];
  async function run(name: string, priority: Priority, order: object = {}, playerId?: string) {
    const result = await thread.run('hint', [order as never], priority, [], playerId);
    finished.push(name);
    return result;
  }
  return { run, finished };
}

test('a waiting player goes ahead of replays and reviews, and those ahead of work done in advance', async () => {
  const { run, finished } = unrulyThread();
  await Promise.all([run('first', 'study'), run('ahead', 'background'), run('replay', 'study'), run('deal', 'player')]);
  expect(finished).toEqual(['first', 'deal', 'replay', 'ahead']);
});

test('nothing waits for ever behind more urgent work', async () => {
  const { run, finished } = unrulyThread();
  const deals = Array.from({ length: 3 * MOST_OVERTAKINGS }, () => run('deal', 'player'));
  await Promise.all([...deals, run('replay', 'study')]);
  expect(finished.indexOf('replay')).toBe(1 + MOST_OVERTAKINGS);
});

test('a player who has just been served waits behind one who has not', async () => {
  const { run, finished } = unrulyThread();
  await Promise.all(['ann', 'ann', 'ann', 'bob'].map((name) => run(name, 'study', {}, name)));
  expect(finished).toEqual(['ann', 'bob', 'ann', 'ann']);
});

test('a running background job is stopped for a player, once, and then runs to its end', async () => {
  const { run, finished } = unrulyThread();
  const [gate, starts] = [counter(), counter()];
  const ahead = run('ahead', 'background', { act: 'wait', gate, starts });
  await vi.waitUntil(() => Atomics.load(starts, 0) === 1, { timeout: 20_000 });
  await run('first', 'player');
  await vi.waitUntil(() => Atomics.load(starts, 0) === 2, { timeout: 20_000 });
  const second = run('second', 'player');
  Atomics.store(gate, 0, 1);
  Atomics.notify(gate, 0);
  await Promise.all([ahead, second]);
  expect(finished).toEqual(['first', 'ahead', 'second']);
});

test('an idle thread ends, and the next job starts another', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { run } = unrulyThread({ idleMs: 1000 });
  const first = await run('first', 'study');
  await vi.advanceTimersByTimeAsync(999);
  expect(await run('soon', 'study')).toEqual(first);
  await vi.advanceTimersByTimeAsync(1000);
  expect(await run('later', 'study')).not.toEqual(first);
});

test('players who keep asking get equal time, however long their jobs are', () => {
  const queue = new FairQueue<{ playerId: 'ann' | 'bob'; cost: number }>();
  queue.add({ playerId: 'ann', cost: 100 });
  queue.add({ playerId: 'bob', cost: 10 });
  const had = { ann: 0, bob: 0 };
  for (let turn = 0; turn < 110; turn++) {
    const job = queue.take();
    had[job.playerId] += job.cost;
    queue.charge(job.playerId, job.cost);
    queue.add(job);
  }
  expect(had).toEqual({ ann: 1000, bob: 1000 });
});
