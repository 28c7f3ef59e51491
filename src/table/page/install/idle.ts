import { type ReadonlySignal, signal } from '@preact/signals';

export const isVisible = signal(!document.hidden);
document.addEventListener('visibilitychange', () => {
  isVisible.value = !document.hidden;
});

/** Whether no finger, button or key has been down for this long. Coming back to the tab counts as a touch. */
export function isIdleFor(ms: number): ReadonlySignal<boolean> {
  const isIdle = signal(false);
  let timer: ReturnType<typeof setTimeout> | undefined;
  function restart(event?: Event): void {
    clearTimeout(timer);
    isIdle.value = false;
    // A drag lasts until its release.
    if (event?.type === 'pointerdown') return;
    timer = setTimeout(() => {
      isIdle.value = true;
    }, ms);
  }
  for (const type of ['pointerdown', 'pointerup', 'pointercancel', 'contextmenu', 'keydown', 'visibilitychange'])
    addEventListener(type, restart, true);
  restart();
  return isIdle;
}
