import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { numberedDeal } from '../src/rules/deal.ts';
import { winsFrom } from '../src/rules/line.ts';
import { STANDARD } from '../src/rules/ruleset.ts';
import type { Effort } from '../src/solver/verdict.ts';
import { type Benchmark, type Figure, mean } from './report.ts';
import { quickBesidePeer } from './solver-peers.ts';

type Analyse = typeof import('../src/solver/analyse.ts').analyse;

const SHORT_DEALS = 100;
const ARENA_MB = 80;
/** It cannot be won, and has more positions than the arena holds. */
const TOO_BIG = numberedDeal(607, { ...STANDARD, cells: 1 });

function peerLengths(): string {
  const path = join(process.env.REFERENCE_DATA ?? '', 'peer-lengths.txt');
  if (!process.env.REFERENCE_DATA || !existsSync(path)) return 'missing: set REFERENCE_DATA to compare lengths';
  const rows = readFileSync(path, 'utf8').trim().split('\n');
  return `${mean(rows.map((row) => Number(row.split(' ')[1]))).toFixed(2)}, macroxue/freecell at beam 32,768, recorded`;
}

function shortLines(analyse: Analyse, effort: Effort, meanLimit: number, msLimit: number): Figure[] {
  const lengths: number[] = [];
  const times: number[] = [];
  for (let deal = 1; deal <= SHORT_DEALS; deal++) {
    const before = process.cpuUsage();
    const analysis = analyse(numberedDeal(deal), effort);
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
    if (analysis.verdict !== 'solved' || !winsFrom(numberedDeal(deal), analysis.moves)) {
      throw new Error(`Deal ${deal} was not won at ${effort} effort`);
    }
    lengths.push(analysis.moves.length);
  }
  return [
    {
      name: `${effort}, deals 1–${SHORT_DEALS}`,
      measured: `mean ${mean(lengths).toFixed(2)} moves`,
      peer: peerLengths(),
      target: `≤ ${meanLimit}`,
      met: mean(lengths) <= meanLimit,
    },
    {
      name: `${effort}, CPU a deal with its rating`,
      measured: `mean ${mean(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms`,
      target: `mean ≤ ${msLimit} ms`,
      met: mean(times) <= msLimit,
    },
  ];
}

export const run: Benchmark = async () => {
  // The solver reserves its memory as it loads.
  const before = process.memoryUsage();
  const { analyse } = await import('../src/solver/analyse.ts');
  const { verdict } = analyse(TOO_BIG, 'quick');
  const after = process.memoryUsage();
  const reserved = (after.arrayBuffers - before.arrayBuffers) / 1e6;
  const memory = {
    name: `search memory, once full (verdict ${verdict})`,
    measured: `${reserved.toFixed(1)} MB reserved; the process grew by ${((after.rss - before.rss) / 1e6).toFixed(1)} MB`,
    target: `≤ ${ARENA_MB} MB reserved, and unknown`,
    met: reserved <= ARENA_MB && verdict === 'unknown',
  };
  const lines = [...shortLines(analyse, 'par', 33.2, 200), ...shortLines(analyse, 'deep', 32.8, 5000)];
  return [memory, ...lines, quickBesidePeer()];
};
