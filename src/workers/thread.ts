import type { MessagePort } from 'node:worker_threads';
import type { BoardScene, Look } from '../render/scene.ts';
import type { Move } from '../rules/move.ts';
import type { Position } from '../rules/position.ts';
import { analyse, firstWinnable } from '../solver/analyse.ts';
import { hint, lastWinnable } from '../solver/hint.ts';
import { review } from '../solver/review.ts';

const jobs = {
  hint,
  lastWinnable,
  analyse,
  firstWinnable,

  review(start: Position, moves: readonly Move[], solution: readonly Move[], progress: MessagePort) {
    let reported = -1;
    return review(start, moves, solution, (share) => {
      const percent = Math.floor(100 * share);
      if (percent > reported) progress.postMessage(share);
      reported = percent;
    });
  },

  async animate(scenes: readonly BoardScene[], look: Look): Promise<Uint8Array> {
    // Loaded here so that the hint thread never pays for the canvas.
    const { drawReplay } = await import('../render/replay.ts');
    return drawReplay(scenes, look);
  },
};

export type Jobs = typeof jobs;

/** What a worker thread runs. */
export default function runJob({ name, args }: { name: keyof Jobs; args: unknown[] }): unknown {
  return Reflect.apply(jobs[name], undefined, args);
}
