// The better line of a mistake, which plays by itself until the player steps in.

import { computed } from '@preact/signals';
import type { TableMistake } from '../../server/help.ts';
import { onChange, picked, shownReview } from '../core/state.ts';
import { stepsOf } from '../game/game.ts';
import { changeReview } from '../game/in-review.ts';
import { board } from '../game/moves.ts';

/** Long enough to read a move and see where it goes. */
const MOVE_MS = 1800;

export function showLine({ better }: TableMistake): void {
  changeReview(({ steps, at }) => ({ better: { steps: stepsOf(steps[at].before, better), at: 0, isPlaying: true } }));
}

export function showLineAt(wanted: number, isPlaying = false): void {
  changeReview(({ better }) => {
    if (!better) return {};
    const { steps } = better;
    const at = Math.min(Math.max(wanted, 0), steps.length);
    return { better: { steps, at, isPlaying: isPlaying && at < steps.length } };
  });
}

/** Leaves a pick or a drag as it is. */
function pauseLine(): void {
  const review = shownReview.value;
  if (review?.better?.isPlaying) shownReview.value = { ...review, better: { ...review.better, isPlaying: false } };
}

const shownLine = computed(() => shownReview.value?.better);
let timer: ReturnType<typeof setTimeout> | undefined;

onChange(shownLine, (line) => {
  clearTimeout(timer);
  if (line?.isPlaying) timer = setTimeout(() => showLineAt(line.at + 1, true), MOVE_MS);
});

// Cards must not move from under someone who is reaching for them, or play on unseen.
board.element.addEventListener('pointerdown', pauseLine);
onChange(picked, (pick) => pick && pauseLine());
document.addEventListener('visibilitychange', pauseLine);
