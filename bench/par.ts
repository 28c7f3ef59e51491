import { numberedDeal } from '../src/rules/deal.ts';
import { analyse } from '../src/solver/analyse.ts';
import type { Effort } from '../src/solver/verdict.ts';
import { type Benchmark, mean, percentile, setting } from './report.ts';
import { freshRange } from './solver-peers.ts';

const DEALS = setting('PAR_DEALS', 1000);
const CLOSE = { moves: 2, share: 0.995 };
const MOST_MOVES_OVER = 4;

function measure(deal: number, effort: Effort): { length: number; ms: number } {
  const before = process.cpuUsage();
  const analysis = analyse(numberedDeal(deal), effort);
  const { user, system } = process.cpuUsage(before);
  return { length: analysis.verdict === 'solved' ? analysis.moves.length : 0, ms: (user + system) / 1000 };
}

export const run: Benchmark = async () => {
  const first = freshRange(DEALS);
  const deals = Array.from({ length: DEALS }, (_, index) => first + index);
  const pars = deals.map((deal) => measure(deal, 'par'));
  const over = deals.map((deal, index) => pars[index].length - measure(deal, 'deep').length);
  const worst = Math.max(...over);
  const counts = Array.from({ length: worst + 1 }, (_, moves) => over.filter((each) => each === moves).length);
  const close = over.filter((moves) => moves <= CLOSE.moves).length / DEALS;
  const times = pars.map(({ ms }) => ms);
  return [
    {
      name: `Pars within ${CLOSE.moves} moves of deep, deals ${first}–${first + DEALS - 1}`,
      measured: `${(100 * close).toFixed(1)}%; by moves over, from 0: ${counts.join(', ')}`,
      target: `≥ ${100 * CLOSE.share}%`,
      met: close >= CLOSE.share,
    },
    {
      name: 'The loosest par',
      measured: `${worst} moves over, deal ${deals[over.indexOf(worst)]}`,
      target: `≤ ${MOST_MOVES_OVER}`,
      met: worst <= MOST_MOVES_OVER,
    },
    {
      name: 'CPU for a par and its rating',
      measured: `mean ${mean(times).toFixed(1)} ms, median ${percentile(times, 0.5).toFixed(0)}, slowest ${percentile(times, 1).toFixed(0)}`,
    },
  ];
};
