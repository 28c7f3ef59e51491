import { LAST_DEAL, numberedDeal } from '../src/rules/deal.ts';
import { checkWinQuickly } from '../src/solver/check.ts';
import { decide } from '../src/solver/search.ts';
import { type Benchmark, percentile } from './report.ts';
import { solveCommand, timed } from './solver-peers.ts';

const IMPOSSIBLE = [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948];
const MOST_SECONDS = 0.3;
/** So many of the longest searches are timed, each in a process of its own, as a player's would be cold too. */
const TIMED = 10;
const TRIES = 5;

function medianSeconds(deal: number): number {
  const waits = Array.from({ length: TRIES }, () => {
    const started = performance.now();
    timed(solveCommand(deal, 1));
    return (performance.now() - started) / 1000;
  });
  return percentile(waits, 0.5);
}

export const run: Benchmark = async () => {
  const won: { deal: number; states: number }[] = [];
  const others: string[] = [];
  for (let deal = 1; deal <= LAST_DEAL; deal++) {
    const position = numberedDeal(deal);
    const { result, states } = decide(position);
    if (result.verdict === 'solved') {
      checkWinQuickly(position, result.moves);
      won.push({ deal, states });
    } else others.push(`${deal} ${result.verdict}`);
  }
  const longest = won.sort((one, other) => other.states - one.states).slice(0, TIMED);
  const [slowest] = longest
    .map((each) => ({ ...each, seconds: medianSeconds(each.deal) }))
    .sort((one, other) => other.seconds - one.seconds);
  return [
    {
      name: 'Deals of the million that were not won',
      measured: others.join(', '),
      target: 'the eight that are impossible',
      met: `${others}` === `${IMPOSSIBLE.map((deal) => `${deal} impossible`)}`,
    },
    { name: 'The longest searches', measured: longest.map(({ deal, states }) => `${deal}: ${states}`).join(', ') },
    {
      name: 'The slowest win, with the start of its process',
      measured: `${slowest.seconds.toFixed(2)} s, deal ${slowest.deal}; deal 1 takes ${medianSeconds(1).toFixed(2)}`,
      target: `≤ ${MOST_SECONDS} s`,
      met: slowest.seconds <= MOST_SECONDS,
    },
  ];
};
