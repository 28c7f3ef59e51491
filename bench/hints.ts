import { winsFrom } from '../src/rules/line.ts';
import { startWorkers } from '../src/workers/pool.ts';
import { carelessPositions } from './careless.ts';
import { type Benchmark, type Figure, mean, percentile } from './report.ts';

const POSITIONS = 2000;

function latency(name: string, ms: number, limit: number): Figure {
  return { name, measured: `${ms.toFixed(1)} ms`, target: `≤ ${limit} ms`, met: ms <= limit };
}

export const run: Benchmark = async () => {
  const workers = startWorkers();
  const times: number[] = [];
  const lengths: number[] = [];
  const verdicts = { solved: 0, impossible: 0, unknown: 0 };
  try {
    for (const position of carelessPositions(POSITIONS)) {
      const started = performance.now();
      const hint = await workers.hint(position);
      times.push(performance.now() - started);
      verdicts[hint.verdict]++;
      if (hint.verdict !== 'solved') continue;
      if (!winsFrom(position, hint.moves)) throw new Error('A hint does not lead to a win');
      lengths.push(hint.moves.length);
    }
  } finally {
    await workers.close();
  }
  const undecided = (100 * verdicts.unknown) / POSITIONS;
  return [
    {
      name: `${POSITIONS} positions from careless play, through the hint thread`,
      measured: `${verdicts.solved} won (mean ${mean(lengths).toFixed(1)} moves), ${verdicts.impossible} proved lost`,
    },
    latency('p50', percentile(times, 0.5), 20),
    latency('p99', percentile(times, 0.99), 500),
    { name: 'slowest', measured: `${percentile(times, 1).toFixed(0)} ms` },
    { name: 'undecided', measured: `${undecided.toFixed(2)}%`, target: '≤ 0.5%', met: undecided <= 0.5 },
  ];
};
