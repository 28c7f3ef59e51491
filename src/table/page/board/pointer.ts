import type { Point } from './layout.ts';

const HOLD_MS = 380;
/** In pixels: less than this is an unsteady tap, and no drag. */
const SLOP = { mouse: 4, finger: 8 };
const DOUBLE_CLICK_MS = 260;

/** What one press of a card can turn into. Exactly one of the last three ends it. */
export interface Press {
  /** Missing where a hold has nothing to show, and is then only a slow tap. */
  hold?(): void;
  drag(to: Point): void;
  tap(): void;
  drop(at: Point): void;
  cancel(): void;
}

/** Tells taps, holds and drags apart, for one finger or mouse at a time. Returns a way to abandon the press. */
export function followPointer(root: HTMLElement, begin: (at: Point, event: PointerEvent) => Press | null): () => void {
  let abandon = () => {};
  let isPressing = false;
  let lastTap = { x: 0, y: 0, time: Number.NEGATIVE_INFINITY };

  root.addEventListener('contextmenu', (event) => event.preventDefault());
  root.addEventListener('pointerdown', (down) => {
    // A hand that rests on the felt makes every finger a second one.
    if (isPressing && !down.isPrimary) return;
    abandon();
    const origin = root.getBoundingClientRect();
    const pointOf = (event: PointerEvent) => ({ x: event.clientX - origin.x, y: event.clientY - origin.y });
    const start = pointOf(down);
    const press = begin(start, down);
    if (!press) return;

    const slop = down.pointerType === 'mouse' ? SLOP.mouse : SLOP.finger;
    const isNear = ({ x, y }: Point) => Math.hypot(x - start.x, y - start.y) < slop;
    let phase: 'down' | 'held' | 'dragged' = 'down';
    const hold = () => {
      phase = 'held';
      press.hold?.();
    };
    const timer = setTimeout(hold, down.button === 0 ? HOLD_MS : 0);
    const listeners = new AbortController();
    const end = (finish: () => void) => {
      clearTimeout(timer);
      listeners.abort();
      abandon = () => {};
      isPressing = false;
      finish();
    };
    const on = (type: 'pointermove' | 'pointerup' | 'pointercancel', handle: (event: PointerEvent) => void) =>
      root.addEventListener(type, (event) => event.pointerId === down.pointerId && handle(event), {
        signal: listeners.signal,
      });

    abandon = () => end(press.cancel);
    isPressing = true;
    root.setPointerCapture(down.pointerId);
    on('pointercancel', abandon);
    on('pointermove', (event) => {
      if (down.button !== 0 || (phase !== 'dragged' && isNear(pointOf(event)))) return;
      clearTimeout(timer);
      phase = 'dragged';
      press.drag(pointOf(event));
    });
    on('pointerup', (event) => {
      if (phase === 'dragged') return end(() => press.drop(pointOf(event)));
      // People who double-click out of habit do not mean the card that the first click uncovered.
      const isDouble = down.timeStamp - lastTap.time < DOUBLE_CLICK_MS && isNear(lastTap);
      // By the events' own times, since a busy page can run the timer before it hears of the release.
      const wasHeld = press.hold && event.timeStamp - down.timeStamp > HOLD_MS;
      if (down.button !== 0 || wasHeld || isDouble) return abandon();
      lastTap = { ...start, time: down.timeStamp };
      end(press.tap);
    });
  });
  return () => abandon();
}
