import type { MessagePort } from 'node:worker_threads';
import type { BoardOptions } from '../notation/board/readings.ts';
import { lineScenes } from '../render/board-scene.ts';
import type { Look } from '../render/scene.ts';
import { playLine } from '../rules/line.ts';
import type { Move } from '../rules/move.ts';
import type { Position } from '../rules/position.ts';
import { unwrap } from '../rules/result.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import { analyse, scanDeals } from '../solver/analyse.ts';
import { hint, lastWinnable, surelyLastWinnable } from '../solver/hint.ts';
import { puzzlesFrom } from '../solver/puzzle/make.ts';
import { proveOwnPuzzle } from '../solver/puzzle/prove.ts';
import { winGoal } from '../solver/puzzle/short-win.ts';
import { type KnownWin, quickVerdict } from '../solver/quick-verdict.ts';
import { review } from '../solver/review.ts';
import { type Effort, VERDICT_BUDGET, type Verdict } from '../solver/verdict.ts';

/** The states that a brief job may search, which take about as long as finding a deal's par. */
const BRIEF_BUDGET = 120_000;
/** Every coached move waits behind these, so they are briefer still. */
const BRIEF_VERDICT_BUDGET = 15_000;
const SCAN_BUDGET = 20_000;

function ifDecided<Found extends Verdict>(found: Found): Found | null {
  return found.verdict === 'unknown' ? null : found;
}

const jobs = {
  hint,
  verdict: (position: Position, isShort: boolean) => (isShort ? hint : quickVerdict)(position, VERDICT_BUDGET),
  lastWinnable,
  analyse,
  puzzlesFrom,
  proveOwnPuzzle,
  winGoals: (puzzles: readonly { start: Position; moves: number }[]) =>
    puzzles.map(({ start, moves }) => winGoal(start, moves)),

  // Each of these gives null if it needs more than its budget.
  briefHint: (position: Position) => ifDecided(hint(position, BRIEF_BUDGET)),
  briefVerdict: (position: Position, isShort: boolean, known?: KnownWin) =>
    ifDecided(isShort ? hint(position, BRIEF_VERDICT_BUDGET) : quickVerdict(position, BRIEF_VERDICT_BUDGET, known)),
  briefAnalysis: (position: Position, effort: Effort) => ifDecided(analyse(position, effort, BRIEF_BUDGET)),
  briefLastWinnable: (start: Position, moves: readonly Move[], known: number) =>
    surelyLastWinnable(start, moves, known, BRIEF_BUDGET),

  scanDeals: (deals: readonly number[], ruleset: Ruleset) => scanDeals(deals, ruleset, SCAN_BUDGET),

  review(start: Position, moves: readonly Move[], solution: readonly Move[], progress: MessagePort) {
    let reported = -1;
    try {
      return review(start, moves, solution, (share) => {
        const percent = Math.floor(100 * share);
        if (percent > reported) progress.postMessage(share);
        reported = percent;
      });
    } finally {
      progress.close();
    }
  },

  async readImport(text: string, options: BoardOptions) {
    // Loaded here so that a thread which reads no import never pays for the readers or the words.
    const { readInAnyWords } = await import('../words/read-alt-text.ts');
    return readInAnyWords(text, options);
  },

  async animate(
    { start, moves }: { start: Position; moves: readonly Move[] },
    look: Look,
    language?: string,
  ): Promise<Uint8Array> {
    // Loaded here so that the other threads never pay for the canvas or the words.
    const { drawReplay } = await import('../render/replay.ts');
    const { wordsFor } = await import('../words/languages.ts');
    return drawReplay(lineScenes(start, unwrap(playLine(start, moves))), look, wordsFor(language));
  },
};

export type Jobs = typeof jobs;

/** What a worker thread runs. */
export default function runJob({ name, args }: { name: keyof Jobs; args: unknown[] }): unknown {
  return Reflect.apply(jobs[name], undefined, args);
}
