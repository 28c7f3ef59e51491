import { createRequire } from 'node:module';
import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
import { numberedDeal } from '../rules/deal.ts';
import { CANDIDATES_BUDGET } from '../solver/verdict.ts';
import { QueuedThread } from './queued-thread.ts';
import type { Workers } from './workers.ts';

/** How many jobs may wait for each thread. Past these, a refusal is kinder than the wait. */
export const QUEUE_LIMITS = {
  hints: { player: 200, background: 0 },
  other: { player: 100, background: 20 },
  hardVerdicts: { player: 10, background: 0 },
} as const;

/** A search through deals goes back into the queue after this many, or sooner if they are hard. */
const DEALS_A_SLICE = 200;

/**
 * Hints and deals each have a thread that takes only brief jobs. A search that outgrows its budget there starts again on
 * the thread for long jobs. Only that one fills the solver's memory or loads the canvas, and it ends when it is idle.
 *
 * Starts each thread with its first job. `threadFile` is for tests that need a thread to misbehave.
 */
export function startWorkers(
  threadFile = createRequire(import.meta.url).resolve('#dist/src/workers/thread.js'),
): Workers {
  const hints = new QueuedThread(threadFile, QUEUE_LIMITS.hints, { niceness: 5, youngHeapMb: 6 });
  const deals = new QueuedThread(threadFile, QUEUE_LIMITS.other, { niceness: 3, youngHeapMb: 6 });
  const long = new QueuedThread(threadFile, QUEUE_LIMITS.other, { niceness: 7, youngHeapMb: 24, idleMs: 60_000 });
  // Making way for a hint would cost the hint a thread's start, so puzzles are made apart, at the lowest priority.
  const spare = new QueuedThread(threadFile, QUEUE_LIMITS.other, { niceness: 19, youngHeapMb: 6, idleMs: 5000 });

  // No hint waits for a verdict, and no easy verdict for a hard one.
  const verdicts = new QueuedThread(threadFile, QUEUE_LIMITS.hints, { niceness: 6, youngHeapMb: 6 });
  const hardVerdicts = new QueuedThread(threadFile, QUEUE_LIMITS.hardVerdicts, {
    niceness: 10,
    youngHeapMb: 6,
    idleMs: 60_000,
  });
  let expectsVerdicts = false;
  const analyse: Workers['analyse'] = async (position, effort, urgency, playerId) => {
    const mayBeBrief = urgency === 'player' && effort !== 'deep';
    const brief = mayBeBrief ? await deals.run('briefAnalysis', [position, effort], urgency, [], playerId) : null;
    return brief ?? long.run('analyse', [position, effort], urgency, [], playerId);
  };

  return {
    analyse,

    async hint(position, playerId) {
      const brief = await hints.run('briefHint', [position], 'player', [], playerId);
      return brief ?? long.run('hint', [position], 'player', [], playerId);
    },

    async verdict(position, { playerId, isShort = false, known, signal }) {
      try {
        const brief = await verdicts.run('briefVerdict', [position, isShort, known], 'player', [], playerId, signal);
        return brief ?? (await hardVerdicts.run('verdict', [position, isShort], 'player', [], playerId, signal));
      } catch (error) {
        if (signal?.aborted && error === signal.reason) return null;
        throw error;
      }
    },
    expectVerdicts() {
      // If it fails, so will the first real one, which has someone to tell.
      if (!expectsVerdicts) verdicts.run('briefVerdict', [numberedDeal(1), false]).catch(() => {});
      expectsVerdicts = true;
    },
    async lastWinnable(start, moves, known, playerId) {
      const brief = await hints.run('briefLastWinnable', [start, moves, known], 'player', [], playerId);
      return brief ? brief.winnable : long.run('lastWinnable', [start, moves, known], 'player', [], playerId);
    },

    async firstWinnable(numbers, ruleset, playerId) {
      for (let tried = 0, states = 0; tried < numbers.length && states < CANDIDATES_BUDGET; ) {
        const slice = numbers.slice(tried, tried + DEALS_A_SLICE);
        const scan = await deals.run('scanDeals', [slice, ruleset], 'player', [], playerId);
        if (scan.found) return scan.found;
        tried += scan.tried;
        states += scan.states;
      }
      return null;
    },

    readImport: (text, options, playerId) => deals.run('readImport', [text, options], 'player', [], playerId),

    animate: (line, look, language, playerId) => long.run('animate', [line, look, language], 'study', [], playerId),

    async review(start, moves, solution, onProgress, playerId) {
      const { port1: ours, port2: theirs } = new MessageChannel();
      ours.on('message', onProgress);
      try {
        const result = await long.run('review', [start, moves, solution, theirs], 'study', [theirs], playerId);
        // The result travels on another port, and may overtake the last reports.
        for (let late = receiveMessageOnPort(ours); late; late = receiveMessageOnPort(ours)) onProgress(late.message);
        return result;
      } finally {
        ours.close();
      }
    },

    puzzles: (deal, kind, urgency, playerId) =>
      (urgency === 'player' ? deals : spare).run('puzzlesFrom', [deal, kind], urgency, [], playerId),

    ownPuzzle: (start, line, candidates, playerId) =>
      long.run('proveOwnPuzzle', [start, line, candidates], playerId ? 'study' : 'background', [], playerId),

    winGoals: (puzzles) => deals.run('winGoals', [puzzles], 'player'),
    backlog: () => ({
      hints: hints.backlog,
      other: deals.backlog + long.backlog + verdicts.backlog + hardVerdicts.backlog,
    }),
    async close() {
      await Promise.all([hints, deals, long, spare, verdicts, hardVerdicts].map((thread) => thread.close()));
    },
  };
}
