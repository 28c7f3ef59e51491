import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Benchmark, formatFigure } from './report.ts';

/** Each is a file beside this one that exports `run`. Each has a process of its own, so none pays for another's memory. */
const BENCHMARKS = [
  'solver',
  'million',
  'par',
  'hints',
  'review',
  'render',
  'press',
  'standings',
  'history',
  'posting',
  'load',
  'coach',
  'races',
  'duels',
  'puzzles',
  'holds',
  'features',
  'stalls',
  'readers',
  'table',
  'table-page',
];

const { values, positionals: asked } = parseArgs({ options: { beside: { type: 'string' } }, allowPositionals: true });
const unknown = asked.filter((name) => !BENCHMARKS.includes(name));
if (unknown.length > 0) {
  console.error(`No benchmark is called ${unknown.join(' or ')}. There are: ${BENCHMARKS.join(', ')}.`);
  process.exit(2);
}

/** Builds another commit in a folder of its own. It starts from these packages, which spares compiling one. */
function build(commit: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'freecell-beside-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  const script = 'git archive "$1" | tar -x -C "$2" && cp -R node_modules "$2" && cd "$2" && node scripts/ready.js';
  execFileSync('sh', ['-c', script, 'sh', commit, folder], { stdio: ['ignore', 'ignore', 'inherit'] });
  return folder;
}

function statusOf(name: string, cwd?: string): number | null {
  return spawnSync(process.execPath, [...process.execArgv, 'dist/bench/main.js', name], { cwd, stdio: 'inherit' })
    .status;
}

if (asked.length === 1 && !values.beside) {
  console.log(`\n${asked[0]}, on Node ${process.version} and ${cpus().length} × ${cpus()[0]?.model}`);
  const { run }: { run: Benchmark } = await import(`./${asked[0]}.js`);
  for (const figure of await run()) {
    console.log(formatFigure(figure));
    if (figure.met === false) process.exitCode = 1;
  }
} else {
  const other = values.beside && build(values.beside);
  for (const name of asked.length > 0 ? asked : BENCHMARKS) {
    if (statusOf(name) !== 0) process.exitCode = 1;
    if (!other) continue;
    console.log(`\nThe same at ${values.beside}`);
    statusOf(name, other);
  }
}
