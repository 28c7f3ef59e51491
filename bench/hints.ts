import { LAST_DEAL, numberedDeal } from '../src/rules/deal.ts';
import { winsFrom } from '../src/rules/line.ts';
import { isDeadEnd } from '../src/rules/move.ts';
import type { Position } from '../src/rules/position.ts';
import { startWorkers } from '../src/workers/pool.ts';
import { carelessLine, seeded } from './careless.ts';
import { type Benchmark, type Figure, mean, percentile } from './report.ts';

const POSITIONS = 2000;
const LONGEST_GAME = 60;

/** One from each game. A dead end needs no search, so none is counted. */
function carelessPositions(): Position[] {
  const pick = seeded(1);
  const positions: Position[] = [];
  while (positions.length < POSITIONS) {
    const steps = carelessLine(numberedDeal(1 + pick(LAST_DEAL)), LONGEST_GAME, pick);
    const { after } = steps[pick(steps.length)];
    if (!isDeadEnd(after)) positions.push(after);
  }
  return positions;
}

function latency(name: string, ms: number, limit: number): Figure {
  return { name, measured: `${ms.toFixed(1)} ms`, target: `≤ ${limit} ms`, met: ms <= limit };
}

export const run: Benchmark = async () => {
  const workers = startWorkers();
  const times: number[] = [];
  const lengths: number[] = [];
  const verdicts = { solved: 0, impossible: 0, unknown: 0 };
  try {
    for (const position of carelessPositions()) {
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
