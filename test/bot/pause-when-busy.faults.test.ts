import { setImmediate as nextLoop } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { pausingWhenBusy } from '../../src/bot/pause-when-busy.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import type { Urgency, Workers } from '../../src/workers/workers.ts';

test("work done in advance rests while the main thread is busy, and a player's work does not", async () => {
  const started: Urgency[] = [];
  const analyse: Workers['analyse'] = async (_position, _effort, urgency) => {
    started.push(urgency);
    return { verdict: 'unknown' };
  };
  const workers = pausingWhenBusy({ analyse } as Workers);
  const ask = (urgency: Urgency) => workers.analyse(numberedDeal(1), 'par', urgency);
  // A thread that waits for a core counts as busy, so on a loaded machine no sleep is sure to look idle.
  const { eventLoopUtilization } = performance;
  const idle = vi.spyOn(performance, 'eventLoopUtilization');
  idle.mockImplementation(() => ({ ...eventLoopUtilization(), utilization: 0 }));
  await nextLoop();
  void ask('background');
  void ask('background');
  idle.mockRestore();
  await nextLoop();
  expect(started.splice(0)).toEqual(['background', 'background']);

  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
  await Promise.all([ask('background'), ask('player')]);
  expect(started).toEqual(['player', 'background']);
});
