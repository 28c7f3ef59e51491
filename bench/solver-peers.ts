import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { parseLine } from '../src/notation/line.ts';
import { numberedDeal } from '../src/rules/deal.ts';
import { winsFrom } from '../src/rules/line.ts';
import { type Figure, mean } from './report.ts';

// Whole processes, taking turns, so that a machine whose speed varies slows both alike.

const ROUNDS = 4;
const QUICK_DEALS = 20_000;
const QUICK_PEER = 'freecell-solver-range-parallel-solve';
const QUICK_TIMES_FASTER = 1.5;

const ROOT = dirname(createRequire(import.meta.url).resolve('#package'));

interface Solved {
  readonly deal: number;
  readonly verdict: string;
  readonly moves?: string;
  readonly length?: number;
}

/** The CPU time is from the shell's `times`. Null if there is no such program. */
export function timed(command: readonly string[]): { output: string; seconds: number } | null {
  const options = { encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
  const { status, stdout, stderr } = spawnSync('sh', ['-c', '"$@" && times >&2', 'sh', ...command], options);
  if (status === 127) return null;
  if (status !== 0) throw new Error(`${command.join(' ')} failed: ${stderr}`);
  const childTimes = [...stderr.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  const seconds = childTimes.reduce((sum, [, minutes, rest]) => sum + 60 * Number(minutes) + Number(rest), 0);
  return { output: stdout, seconds };
}

function solveCommand(first: number, count: number): string[] {
  const main = join(ROOT, 'dist/src/cli/main.js');
  return [process.execPath, main, 'solve', `${first}-${first + count - 1}`, '--effort', 'quick', '--json'];
}

function solved(command: readonly string[]): { results: Solved[]; seconds: number } {
  const run = timed(command);
  if (!run) throw new Error(`${command[0]} could not be run`);
  return { results: JSON.parse(`[${run.output.trim().replaceAll('\n', ',')}]`), seconds: run.seconds };
}

function isDecided({ deal, verdict, moves }: Solved): boolean {
  return moves ? winsFrom(numberedDeal(deal), parseLine(moves)) : verdict === 'impossible';
}

function spread(ratios: readonly number[]): string {
  return `rounds ${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
}

export function quickBesidePeer(): Figure {
  const rounds = Array.from({ length: ROUNDS }, (_, round) => {
    const first = 1 + round * QUICK_DEALS;
    const { results, seconds } = solved(solveCommand(first, QUICK_DEALS));
    const peer = timed([QUICK_PEER, `${first}`, `${first + QUICK_DEALS - 1}`, `${QUICK_DEALS}`, '-l', 'lg']);
    return { ours: seconds, peer: peer?.seconds ?? Number.NaN, decided: results.filter(isDecided).length };
  });
  const [ours, peer, decided] = (['ours', 'peer', 'decided'] as const).map((key) =>
    mean(rounds.map((each) => each[key])),
  );
  const name = `quick, ${ROUNDS} runs of ${QUICK_DEALS} deals, whole process (${ROUNDS * decided} won or proved lost)`;
  const measured = `${(QUICK_DEALS / ours).toFixed(0)} deals a CPU-second`;
  if (Number.isNaN(peer)) return { name, measured, peer: `missing: install freecell-solver-bin for ${QUICK_PEER}` };
  return {
    name,
    measured: `${measured}, ${(peer / ours).toFixed(2)} × the peer (${spread(rounds.map((each) => each.peer / each.ours))})`,
    peer: `${(QUICK_DEALS / peer).toFixed(0)}, Freecell Solver -l lg`,
    target: `${QUICK_TIMES_FASTER} × the peer`,
    met: decided === QUICK_DEALS && peer / ours >= QUICK_TIMES_FASTER,
  };
}
