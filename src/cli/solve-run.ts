import type { SingleBar } from 'cli-progress';
import { Advice } from '../bot/advice.ts';
import { analyseWithLine } from '../solver/analyse.ts';
import type { Effort } from '../solver/verdict.ts';
import type { Games } from './solve-input.ts';
import { jsonReport, plainReport, Summary } from './solve-report.ts';

/** A write for every deal would take a good part of a quick run. */
const WRITE_EVERY_MS = 100;

async function startBar(total: number): Promise<SingleBar | null> {
  if (total === 1 || !process.stderr.isTTY) return null;
  const { Presets, SingleBar } = await import('cli-progress');
  const format = '{bar} {percentage}%  {value}/{total}  {eta_formatted} left';
  // With `linewrap` it leaves the terminal's modes alone, so Ctrl-C has nothing to restore.
  const bar = new SingleBar(
    { format, clearOnComplete: true, forceRedraw: true, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(total, 0);
  return bar;
}

/** False once the reader has gone, as `head` does when it has enough. */
async function write(lines: readonly string[]): Promise<boolean> {
  const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) => {
    process.stdout.write(`${lines.join('\n')}\n`, resolve);
  });
  if (error && error.code !== 'EPIPE') throw new Advice(`The results could not be written: ${error.message}`);
  return !error;
}

/** Solves the games in order, and prints each result as it comes. */
export async function solveGames(games: Games, effort: Effort, json: boolean): Promise<void> {
  // `write` hears of the same errors.
  process.stdout.on('error', () => {});
  const started = performance.now();
  const summary = new Summary();
  const bar = await startBar(games.count);
  const waiting: string[] = [];
  let written = started;
  try {
    for (let done = 1; done <= games.count; done++) {
      const { deal, position } = games.at(done - 1);
      const { analysis, line } = analyseWithLine(position, effort);
      const solved = { deal, position, analysis, line };
      summary.add(solved);
      waiting.push(json ? jsonReport(solved) : plainReport(solved, effort));
      if (done < games.count && performance.now() - written < WRITE_EVERY_MS) continue;

      if (bar && process.stdout.isTTY) process.stderr.write('\r\x1b[K');
      if (!(await write(waiting.splice(0)))) return;
      bar?.update(done);
      written = performance.now();
    }
  } finally {
    bar?.stop();
  }
  if (!json && games.count > 1) await write(['', summary.report((performance.now() - started) / 1000)]);
}
