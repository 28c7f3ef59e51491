import { expect, test, vi } from 'vitest';
import { createTick, type Job } from '../../src/bot/scheduler.ts';

function schedule(...jobs: Job[]) {
  const stopping = new AbortController();
  const failed: string[] = [];
  const tick = createTick(jobs, (name) => () => void failed.push(name), stopping.signal);
  return { tick, failed, stop: () => stopping.abort() };
}

test('a job that fails is reported by its name, and the others still run', async () => {
  const work = vi.fn();
  const { tick, failed } = schedule(
    { name: 'Throwing', mode: 'blocking', work: () => JSON.parse('') },
    { name: 'Rejecting', work: () => Promise.reject(new Error('no')) },
    { name: 'Working', work },
  );
  await tick();
  expect([failed, work.mock.calls.length]).toEqual([['Throwing', 'Rejecting'], 1]);
});

test('a job is asked whether it may run once the blocking ones before it are done', async () => {
  let isOpen = false;
  const [whileOpen, whileClosed] = [vi.fn(), vi.fn()];
  await schedule(
    { name: 'Opening', mode: 'blocking', work: async () => (isOpen = await Promise.resolve(true)) },
    { name: 'Open', when: () => isOpen, work: whileOpen },
    { name: 'Closed', when: () => !isOpen, work: whileClosed },
  ).tick();
  expect([whileOpen.mock.calls.length, whileClosed.mock.calls.length]).toEqual([1, 0]);
});

test('a background job holds up no tick, and is not started again while it runs', async () => {
  const work = vi.fn(() => new Promise(() => {}));
  const { tick } = schedule({ name: 'Endless', mode: 'background', work });
  await tick();
  await tick();
  expect(work).toHaveBeenCalledOnce();
});

test('a stop in the middle of a tick starts no further job', async () => {
  const work = vi.fn();
  const { tick, stop } = schedule({ name: 'Stopping', mode: 'blocking', work: () => stop() }, { name: 'Late', work });
  await tick();
  expect(work).not.toHaveBeenCalled();
});
