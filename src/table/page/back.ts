import { batch, computed } from '@preact/signals';
import { closeSheet, sheet } from './core/sheet.tsx';
import { shownReview, whyClosed } from './core/state.ts';
import { isAside } from './game/in-review.ts';
import { closeReview, returnToReview } from './help/review.tsx';

const openLayers = computed(() => {
  const review = shownReview.value;
  return whyClosed.value ? 0 : [sheet.value, review, review && isAside(review)].filter(Boolean).length;
});

/** The history moves in its own time, and nothing may be added to it meanwhile. */
let isReturning = false;

const layersInHistory = (): number => history.state?.layers ?? 0;

function matchHistory(): void {
  if (isReturning) return;
  const [had, open] = [layersInHistory(), openLayers.value];
  for (let layers = had + 1; layers <= open; layers++)
    history.pushState({ layers }, '', location.pathname + location.search);
  isReturning = had > open;
  if (isReturning) history.go(open - had);
}

/**
 * Gives a sheet, a review and a line or idea in it an entry each in the history, for as long as they are open.
 * Not for a frame: its history is also that of the page around it, so going back could take Discord to another channel.
 */
export function closeOnBack(): void {
  addEventListener('popstate', () => {
    const wasPlayer = !isReturning;
    isReturning = false;
    batch(() => {
      for (const close of [closeSheet, returnToReview, closeReview])
        if (wasPlayer && openLayers.value > layersInHistory()) close();
    });
    matchHistory();
  });
  // One sheet may give way to another, or to a review, in two steps.
  openLayers.subscribe(() => queueMicrotask(matchHistory));
}
