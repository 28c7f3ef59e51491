import { computed, effect } from '@preact/signals';
import { positionOf } from '../../../rules/edit.ts';
import { isWon } from '../../../rules/position.ts';
import { shownGame, shownReview, whyClosed } from '../core/state.ts';
import { isDecided } from '../game/game.ts';
import { isIdleFor, isVisible } from './idle.ts';

/** Longer than anyone looks at one position, and short enough for a phone that was put down. */
const LEFT_ALONE_MS = 5 * 60_000;

const isInPlay = computed(() => {
  const game = shownGame.value;
  if (!game || whyClosed.value) return false;
  return shownReview.value !== null || !(isWon(positionOf(game)) || isDecided(game));
});

/** Plain http has no wake lock, and a frame or a low battery is refused it. */
export function keepScreenAwake(): void {
  const isLeftAlone = isIdleFor(LEFT_ALONE_MS);
  const isWanted = computed(() => isInPlay.value && isVisible.value && !isLeftAlone.value);
  effect(() => {
    if (!isWanted.value) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const take = () => {
      lock = Promise.resolve(lock)
        .then((held) => (held?.released === false ? held : navigator.wakeLock?.request('screen')))
        .catch(() => null);
    };
    take();
    // Safari grants it only after a touch.
    addEventListener('pointerup', take);
    return () => {
      removeEventListener('pointerup', take);
      void lock?.then((held) => held?.release());
    };
  });
}
