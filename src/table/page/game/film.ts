import { formatLine } from '../../../notation/line.ts';
import type { Step } from '../../../rules/step.ts';
import { pause } from '../connection/http.ts';
import { CLEARED, type Review, state, update } from '../core/state.ts';
import { showReviewAt } from '../help/hint.tsx';

/** Someone else's line. It plays by itself, until the viewer steps through it or closes it. */
export async function showFilm(steps: readonly Step[], film: Review['film'], moveMs = 700): Promise<void> {
  const movesNeeded = [...steps.keys(), steps.length].reverse();
  const review = { kind: 'won', moves: formatLine(steps), lessons: [], canRetry: false, offersPuzzle: false } as const;
  update({ ...CLEARED, dialog: null, review: { ...review, movesNeeded, steps, at: 0, film } });
  for (let at = 0; at < steps.length; at++) {
    await pause(moveMs);
    if (state.review?.steps !== steps || state.review.at !== at) return;
    showReviewAt(at + 1);
  }
}
