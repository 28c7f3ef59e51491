/** @module-tag slow */
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { MessageChannel } from 'node:worker_threads';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DEFAULT_LOOK } from '../../src/render/scene.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import type { Position } from '../../src/rules/position.ts';
import { STANDARD } from '../../src/rules/ruleset.ts';
import { analyse } from '../../src/solver/analyse.ts';
import { QUEUE_LIMITS, startWorkers } from '../../src/workers/pool.ts';
import runJob from '../../src/workers/thread.ts';
import { WorkerFailed, type Workers, WorkersBusy } from '../../src/workers/workers.ts';

const UNRULY = fileURLToPath(new URL('./unruly-thread.mjs', import.meta.url));

function started(threadFile?: string) {
  const workers = startWorkers(threadFile);
  onTestFinished(() => workers.close());
  return workers;
}

const order = (act: string, gate?: Int32Array) => ({ act, gate }) as unknown as Position;

/** A job that holds its thread until `open` is called. */
function gated() {
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const open = () => {
    Atomics.store(gate, 0, 1);
    Atomics.notify(gate, 0);
  };
  return { job: order('wait', gate), open };
}

test('the real threads run every kind of job', async () => {
  const workers = started();
  const start = numberedDeal(2);
  const quick = analyse(start, 'quick');
  if (quick.verdict !== 'solved') throw new Error('Deal 2 can be won');
  const opening = quick.moves.slice(0, 3);
  const shares: number[] = [];

  expect(await workers.analyse(start, 'quick', 'background')).toEqual(quick);
  expect(await workers.hint(start)).toMatchObject({ verdict: 'solved' });
  expect(await workers.verdict(start, { playerId: 'ann' })).toEqual(quick);
  expect(await workers.verdict(numberedDeal(11982), { playerId: 'ann' })).toEqual({ verdict: 'impossible' });
  expect(await workers.lastWinnable(start, opening, 0)).toMatchObject({ played: 3 });
  expect(await workers.firstWinnable([11982, 2], STANDARD)).toMatchObject({ deal: 2 });
  expect((await workers.review(start, opening, [], (share) => shares.push(share))).finding.kind).toBe('winnable');
  expect(shares.at(-1)).toBe(1);
  expect(Buffer.from(await workers.animate({ start, moves: [] }, DEFAULT_LOOK)).toString('latin1', 0, 6)).toBe(
    'GIF89a',
  );
  expect(workers.backlog()).toEqual({ hints: 0, other: 0 });
});

test.each([
  ['ends', []],
  ['fails', null],
])('a review that %s closes its port', async (_, moves) => {
  const { port1, port2 } = new MessageChannel();
  const closed = once(port2, 'close');
  onTestFinished(() => port1.close());
  const review = () => runJob({ name: 'review', args: [numberedDeal(2), moves, [], port2] });
  if (moves) expect(review()).toHaveProperty('finding');
  else expect(review).toThrow();
  await closed;
});

test("a thread's event loop turns between jobs, which is when a closed port is freed", async () => {
  const gate = new Int32Array(new SharedArrayBuffer(4));
  await started(UNRULY).hint(order('linger', gate));
  await expect.poll(() => Atomics.load(gate, 0)).toBe(1);
});

describe('queues', () => {
  type Start = (workers: Workers, job: Position) => Promise<unknown>;
  test.each<[string, Start]>([
    ['a replay', (workers, job) => workers.animate(job as never, DEFAULT_LOOK)],
    ['a review', (workers, job) => workers.review(job, [], [], () => {})],
    ['a daily', (workers, job) => workers.analyse(job, 'deep', 'player')],
    ['work done in advance', (workers, job) => workers.analyse(job, 'par', 'background')],
    ['a hint that is hard to decide', (workers, job) => workers.hint({ ...job, act: 'outgrow' } as Position)],
    ['a verdict', (workers, job) => workers.verdict(job, { playerId: 'ann' })],
    ['a hard import', (workers, job) => workers.analyse({ ...job, act: 'outgrow' } as Position, 'par', 'player')],
  ])('a hint and a deal are answered while %s runs', async (_, start) => {
    const workers = started(UNRULY);
    const { job, open } = gated();
    const long = start(workers, job);
    await Promise.all([workers.hint(order('answer')), workers.analyse(order('answer'), 'par', 'player')]);
    expect(workers.backlog()).toEqual({ hints: 0, other: 1 });
    open();
    await long;
  });

  test('an easy verdict overtakes hard ones, and one that is given up leaves the queue at once', async () => {
    const workers = started(UNRULY);
    const { job, open } = gated();
    const hard = { ...job, act: 'outgrow' } as Position;
    const wanted = new AbortController();
    const [running, waiting] = ['ann', 'bob'].map((playerId) =>
      workers.verdict(hard, { playerId, signal: wanted.signal }),
    );
    await workers.verdict(order('answer'), { playerId: 'cat' });
    expect(workers.backlog().other).toBe(2);
    wanted.abort();
    expect([await waiting, workers.backlog().other]).toEqual([null, 1]);
    open();
    expect(await running).not.toBeNull();
  });

  test("a search for a rare winnable deal lets another player's deal in between its slices", async () => {
    const workers = started();
    const impossible = Array.from({ length: 4 }, () => 11982);
    const finished: string[] = [];
    await Promise.all([
      workers.firstWinnable([...impossible, 2], STANDARD, 'ann').then((found) => finished.push(`ann ${found?.deal}`)),
      workers.analyse(numberedDeal(2), 'quick', 'player', 'bob').then(() => finished.push('bob')),
    ]);
    expect(finished).toEqual(['bob', 'ann 2']);
  });

  test('a search that outgrows its budget gets the verdict that the whole budget gives', async () => {
    const hard = numberedDeal(950, { ...STANDARD, cells: 2 });
    expect(analyse(hard, 'quick', 120_000).verdict).toBe('unknown');
    expect(await started().analyse(hard, 'quick', 'player')).toEqual(analyse(hard, 'quick'));
  });

  test('a full queue refuses at once, without shutting out players, and takes jobs again once it drains', async () => {
    const workers = started(UNRULY);
    const { job, open } = gated();
    const jobs = [
      ...Array.from({ length: 1 + QUEUE_LIMITS.hints.player }, () => workers.hint(job)),
      ...Array.from({ length: 1 + QUEUE_LIMITS.other.background }, () => workers.analyse(job, 'par', 'background')),
    ];
    await expect(workers.hint(job)).rejects.toThrow(WorkersBusy);
    await expect(workers.analyse(job, 'par', 'background')).rejects.toThrow(WorkersBusy);
    jobs.push(workers.analyse(job, 'par', 'player'));
    open();
    await Promise.all(jobs);
    await expect(workers.hint(job)).resolves.toBeDefined();
  });
});

describe('faults', () => {
  test.each(['exit', 'throw'])(
    'a job that makes its thread %s fails alone, and the next gets a new one',
    async (act) => {
      const workers = started(UNRULY);
      const [before, failed, after] = await Promise.allSettled(
        ['answer', act, 'answer'].map((step) => workers.hint(order(step))),
      );
      expect(failed).toEqual({ status: 'rejected', reason: expect.any(WorkerFailed) });
      expect([before.status, after.status]).toEqual(['fulfilled', 'fulfilled']);
      expect(after).not.toEqual(before);
    },
  );

  test('a thread that cannot load fails its job', async () => {
    await expect(started(`${UNRULY}.missing`).hint(order('answer'))).rejects.toThrow(WorkerFailed);
  });

  test('closing stops a job that would never end, and fails the rest', async () => {
    const workers = started(UNRULY);
    await workers.hint(order('answer'));
    const jobs = Promise.allSettled([workers.hint(order('spin')), workers.hint(order('answer'))]);
    await workers.analyse(order('answer'), 'par', 'player');
    await workers.close();
    expect(await jobs).toEqual(Array(2).fill({ status: 'rejected', reason: expect.any(WorkerFailed) }));
    await expect(workers.hint(order('answer'))).rejects.toThrow(WorkerFailed);
  });
});
