import type { SingleBar } from 'cli-progress';
import { Advice, counted } from '../bot/advice.ts';
import { formatRuleset } from '../notation/format-board.ts';
import { starLimits } from '../rules/par.ts';
import { isStandard } from '../rules/ruleset.ts';
import { analyseWithLine } from '../solver/analyse.ts';
import type { Analysis, Effort } from '../solver/verdict.ts';
import type { Game, Games } from './solve-input.ts';

/** A write for every deal would take a good part of a quick run. */
const WRITE_EVERY_MS = 100;

interface Solved extends Game {
  readonly analysis: Analysis;
  /** The winning moves in notation, or empty. */
  readonly line: string;
}

const DEALS_LISTED = 20;

function jsonReport({ deal, position, analysis, line }: Solved): string {
  const { cells, variant } = position.ruleset;
  if (analysis.verdict !== 'solved') return JSON.stringify({ deal, verdict: analysis.verdict, cells, variant });
  const { verdict, moves, rating } = analysis;
  return JSON.stringify({ deal, verdict, moves: line, length: moves.length, ...rating, cells, variant });
}

function plainReport({ deal, position: { ruleset }, analysis, line }: Solved, effort: Effort): string {
  const name = `${deal === null ? 'Board' : `Deal ${deal}`}${isStandard(ruleset) ? '' : ` (${formatRuleset(ruleset)})`}`;
  if (analysis.verdict === 'impossible') return `${name}: impossible. Every line was tried.`;
  if (analysis.verdict === 'unknown') return `${name}: unknown. The search ran out of room before a win or a proof.`;
  const { moves, rating } = analysis;
  if (moves.length === 0) return `${name}: already won.`;
  const difficulty = rating ? `, ${rating.difficulty} (${rating.score.toFixed(2)})` : '';
  const stars = effort === 'quick' ? '' : `, three stars within ${starLimits(moves.length).three}`;
  return `${name}: solved in ${counted(moves.length, 'move')}${difficulty}${stars}\n  ${line}`;
}

/** The totals that close a range. */
class Summary {
  readonly #unsolved = { impossible: [] as (number | null)[], unknown: [] as (number | null)[] };
  #solved = 0;
  #moves = 0;

  add({ deal, analysis }: Solved): void {
    if (analysis.verdict === 'solved') {
      this.#solved++;
      this.#moves += analysis.moves.length;
    } else this.#unsolved[analysis.verdict].push(deal);
  }

  report(seconds: number): string {
    const { impossible, unknown } = this.#unsolved;
    const mean = this.#solved === 0 ? '' : ` (mean ${(this.#moves / this.#solved).toFixed(2)} moves)`;
    const [solvedCount, impossibleCount, unknownCount] = [this.#solved, impossible.length, unknown.length].map(
      (count) => count.toLocaleString('en-US'),
    );
    const deals = counted(this.#solved + impossible.length + unknown.length, 'deal');
    return [
      `${deals} in ${seconds.toFixed(1)} s: ${solvedCount} solved${mean}, ${impossibleCount} impossible, ${unknownCount} unknown`,
      ...listed('Impossible', impossible),
      ...listed('Unknown', unknown),
    ].join('\n');
  }
}

function listed(title: string, deals: readonly (number | null)[]): string[] {
  const more = deals.length > DEALS_LISTED ? ` and ${(deals.length - DEALS_LISTED).toLocaleString('en-US')} more` : '';
  return deals.length === 0 ? [] : [`${title}: ${deals.slice(0, DEALS_LISTED).join(' ')}${more}`];
}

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
