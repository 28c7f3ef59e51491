import { LARGE, neverServed, tour } from './holds/tour.ts';
import type { Benchmark } from './report.ts';

const TARGET_MS = 25;

export const run: Benchmark = () =>
  tour(LARGE, true, async (meter) => [
    ...[...meter.holds]
      .sort(([, one], [, other]) => other.ms - one.ms)
      .map(([name, { ms, situation }]) => ({
        name,
        measured: `${ms.toFixed(1)} ms, with ${situation}`,
        target: `at most ${TARGET_MS} ms`,
        met: ms <= TARGET_MS,
      })),
    neverServed(meter),
  ]);
