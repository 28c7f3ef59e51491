import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { parseLine } from '../src/notation/line.ts';
import { LAST_DEAL, numberedDeal } from '../src/rules/deal.ts';
import { winsFrom } from '../src/rules/line.ts';
import { type Figure, percentile } from './report.ts';

// Whole processes, taking turns, so that a machine whose speed varies slows both alike.

const ROUNDS = 5;
const QUICK_DEALS = 20_000;
const QUICK_PEER = 'freecell-solver-range-parallel-solve';
const QUICK_TIMES_FASTER = 2;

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

/** The first of so many deals in a row, drawn from those that nothing was fitted on. */
export function freshRange(count: number): number {
  return randomInt(LAST_DEAL / 2, LAST_DEAL - count) + 1;
}

export function solveCommand(first: number, count: number): string[] {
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

export function quickBesidePeer(): Figure {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const first = freshRange(QUICK_DEALS);
    const { results, seconds } = solved(solveCommand(first, QUICK_DEALS));
    const peer = timed([QUICK_PEER, `${first}`, `${first + QUICK_DEALS - 1}`, `${QUICK_DEALS}`, '-l', 'lg']);
    return { first, ours: seconds, peer: peer?.seconds ?? Number.NaN, decided: results.filter(isDecided).length };
  });
  const median = (of: (round: (typeof rounds)[number]) => number) => percentile(rounds.map(of), 0.5);
  const decided = rounds.reduce((sum, round) => sum + round.decided, 0);
  const name = `quick, ${ROUNDS} runs of ${QUICK_DEALS} deals, whole process (${decided} won or proved lost)`;
  const measured = `${median(({ ours }) => QUICK_DEALS / ours).toFixed(0)} deals a CPU-second`;
  const ratio = median(({ ours, peer }) => peer / ours);
  if (Number.isNaN(ratio)) return { name, measured, peer: `missing: install freecell-solver-bin for ${QUICK_PEER}` };
  const byRound = rounds.map(({ first, ours, peer }) => `${(peer / ours).toFixed(2)} from ${first}`).join(', ');
  return {
    name,
    measured: `${measured}, a median of ${ratio.toFixed(2)} × the peer (${byRound})`,
    peer: `${median(({ peer }) => QUICK_DEALS / peer).toFixed(0)}, Freecell Solver -l lg`,
    target: `${QUICK_TIMES_FASTER} × the peer`,
    met: decided === ROUNDS * QUICK_DEALS && ratio >= QUICK_TIMES_FASTER,
  };
}
