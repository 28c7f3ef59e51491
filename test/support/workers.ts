import { startWorkers } from '../../src/workers/pool.ts';
import type { Workers } from '../../src/workers/workers.ts';

/** It serves every file that this process runs, and ends with the process. */
const pool = startWorkers();

const analyses = new Map<string, ReturnType<Workers['analyse']>>();

/**
 * The real workers, spared what would only slow it: a position is analysed once, `deep` is run as `par`, a replay
 * has only its last scene, and work done in advance never starts, so everything is solved when it is first needed.
 */
export const thriftyWorkers: Workers = {
  ...pool,
  analyse(position, effort, urgency) {
    if (urgency === 'background') return new Promise(() => {});
    const key = JSON.stringify([position, effort === 'quick']);
    if (!analyses.has(key)) analyses.set(key, pool.analyse(position, effort === 'deep' ? 'par' : effort, urgency));
    return analyses.get(key);
  },
  animate: ({ start }, ...rest) => pool.animate({ start, moves: [] }, ...rest),
  puzzles: (deal, kind, urgency) =>
    urgency === 'background' ? new Promise(() => {}) : pool.puzzles(deal, kind, urgency),
  close: async () => {},
};

export const realWorkers: Workers = { ...pool, close: async () => {} };
