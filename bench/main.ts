import { cpus } from 'node:os';
import { type Benchmark, formatFigure } from './report.ts';

/** Each is a file beside this one that exports `run`. They load one at a time, so none pays for another's memory. */
const BENCHMARKS = [
  'solver',
  'hints',
  'review',
  'render',
  'press',
  'standings',
  'posting',
  'load',
  'races',
  'puzzles',
  'stalls',
  'readers',
  'table',
  'table-page',
];

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !BENCHMARKS.includes(name));
if (unknown.length > 0) {
  console.error(`No benchmark is called ${unknown.join(' or ')}. There are: ${BENCHMARKS.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : BENCHMARKS) {
  console.log(`\n${name}`);
  const { run }: { run: Benchmark } = await import(`./${name}.js`);
  for (const figure of await run()) {
    console.log(formatFigure(figure));
    if (figure.met === false) process.exitCode = 1;
  }
}
