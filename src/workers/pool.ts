import { createRequire } from 'node:module';
import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
import { Lane } from './lane.ts';
import type { Workers } from './workers.ts';

/** How many jobs may wait for each thread. Past these, a refusal is kinder than the wait. */
export const QUEUE_LIMITS = {
  hints: { player: 200, background: 0 },
  other: { player: 100, background: 20 },
} as const;

/** Starts each thread with its first job. `threadFile` is for tests that need a thread to misbehave. */
export function startWorkers(
  threadFile = createRequire(import.meta.url).resolve('#dist/src/workers/thread.js'),
): Workers {
  const hints = new Lane(threadFile, QUEUE_LIMITS.hints);
  const other = new Lane(threadFile, QUEUE_LIMITS.other);
  return {
    hint: (position) => hints.run('hint', [position]),
    lastWinnable: (start, moves, known) => hints.run('lastWinnable', [start, moves, known]),
    analyse: (position, effort, urgency) => other.run('analyse', [position, effort], urgency),
    firstWinnable: (deals, ruleset) => other.run('firstWinnable', [deals, ruleset]),
    animate: (scenes, look) => other.run('animate', [scenes, look]),

    async review(start, moves, solution, onProgress) {
      const { port1: ours, port2: theirs } = new MessageChannel();
      ours.on('message', onProgress);
      try {
        const result = await other.run('review', [start, moves, solution, theirs], 'player', [theirs]);
        // The result travels on another port, and may overtake the last reports.
        for (let late = receiveMessageOnPort(ours); late; late = receiveMessageOnPort(ours)) onProgress(late.message);
        return result;
      } finally {
        ours.close();
      }
    },

    backlog: () => ({ hints: hints.backlog, other: other.backlog }),
    async close() {
      await Promise.all([hints.close(), other.close()]);
    },
  };
}
