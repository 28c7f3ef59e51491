import type { Point } from './layout.ts';

const HOLD_MS = 380;
/** The longest that people leave between the halves of a double click. */
const DOUBLE_CLICK_MS = 500;
/** In pixels. Under `slop` a press is unsteady, and no drag. Within `double` of a tap, it may be that tap's second half. */
const REACH = { mouse: { slop: 4, double: 12 }, finger: { slop: 8, double: 16 } };
/** A press that slid no more than this, and ended no later, still meant a tap. */
const SLIP = { pixels: 14, ms: 250 };

/** What one press of a card can turn into. Exactly one of the last three ends it. */
export interface Press {
  /** Missing where a hold has nothing to show, and is then only a slow tap. */
  hold?(): void;
  drag(to: Point): void;
  /** `isSecond` in the second half of a double click, when the card may not be the one that was aimed at. */
  tap(isSecond: boolean): void;
  drop(at: Point, isSecond: boolean): void;
  cancel(): void;
}

type Begin = (at: Point, event: PointerEvent, isSecond: boolean) => Press | null;

const reachOf = ({ pointerType }: PointerEvent) => (pointerType === 'mouse' ? REACH.mouse : REACH.finger);
const distance = (a: PointerEvent, b: PointerEvent) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/**
 * Returns whether a press is the second half of a double click. The first half may have been anywhere on the page, as
 * on a sheet that has since closed. A second half starts no wait of its own, so quick play loses one tap at most.
 */
function followDoubleClicks(): (down: PointerEvent) => boolean {
  const presses = new Map<number, PointerEvent>();
  let lastTap: PointerEvent | null = null;
  const isSecond = (down: PointerEvent) =>
    lastTap !== null &&
    down.timeStamp - lastTap.timeStamp <= DOUBLE_CLICK_MS &&
    distance(down, lastTap) <= reachOf(down).double;

  addEventListener('pointerdown', (down) => presses.set(down.pointerId, down), true);
  addEventListener('pointercancel', ({ pointerId }) => presses.delete(pointerId), true);
  addEventListener('pointerup', (up) => {
    const down = presses.get(up.pointerId);
    presses.delete(up.pointerId);
    if (down?.button !== 0 || distance(down, up) >= SLIP.pixels) lastTap = null;
    else if (!isSecond(down)) lastTap = up;
  });
  addEventListener('keydown', () => {
    lastTap = null;
  });
  return isSecond;
}

/** A right click that cancels a drag may come anywhere on the page, and some systems open the menu only as it ends. */
function barContextMenu(root: HTMLElement): void {
  let beganInside = false;
  addEventListener('pointerdown', ({ target }) => {
    beganInside = root.contains(target as Node);
  });
  addEventListener('contextmenu', (event) => {
    if (beganInside || root.contains(event.target as Node)) event.preventDefault();
  });
}

/** Calls `abandon` when the player thinks better of a press, or the page can no longer follow it. */
function onInterruption(root: HTMLElement, down: PointerEvent, abandon: () => void, signal: AbortSignal): void {
  const options = { signal, capture: true };
  const onLoss = (event: PointerEvent) => event.pointerId === down.pointerId && event.target === root && abandon();
  const onKey = (event: KeyboardEvent) => {
    // Escape has done its job, and leaves a hint or a pick as it is.
    if (event.key === 'Escape') event.stopPropagation();
    if (event.key === 'Escape' || event.key.length === 1) abandon();
  };
  addEventListener('keydown', onKey, options);
  addEventListener('blur', abandon, { signal });
  root.addEventListener('lostpointercapture', onLoss, options);
  if (down.pointerType !== 'mouse' || down.button !== 0) return;
  addEventListener('contextmenu', abandon, options);
  // A second button is reported as a move, and so is a release that the page never heard of.
  addEventListener(
    'pointermove',
    (move) => move.pointerId === down.pointerId && move.buttons !== 1 && abandon(),
    options,
  );
}

/** Tells taps, holds and drags apart, for one finger or mouse at a time. Returns a way to abandon the press. */
export function followPointer(root: HTMLElement, begin: Begin): () => void {
  let abandon = () => {};
  let isPressing = false;
  const isSecondHalf = followDoubleClicks();

  barContextMenu(root);
  root.addEventListener('pointerdown', (down) => {
    // A hand that rests on the felt makes every finger a second one.
    if (isPressing && !down.isPrimary) return;
    abandon();
    const origin = root.getBoundingClientRect();
    const pointOf = (event: PointerEvent) => ({ x: event.clientX - origin.x, y: event.clientY - origin.y });
    const isSecond = isSecondHalf(down);
    const press = begin(pointOf(down), down, isSecond);
    if (!press) return;

    let isDragged = false;
    const timer = setTimeout(() => press.hold?.(), down.button === 0 ? HOLD_MS : 0);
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
    onInterruption(root, down, abandon, listeners.signal);
    on('pointercancel', abandon);
    on('pointermove', (event) => {
      if (down.button !== 0 || (!isDragged && distance(down, event) < reachOf(down).slop)) return;
      clearTimeout(timer);
      isDragged = true;
      press.drag(pointOf(event));
    });
    on('pointerup', (up) => {
      // By the events' own times, since a busy page can run the timer before it hears of the release.
      const lastedMs = up.timeStamp - down.timeStamp;
      const isSlip = distance(down, up) < SLIP.pixels && lastedMs < SLIP.ms;
      if (isDragged && !isSlip) end(() => press.drop(pointOf(up), isSecond));
      else if (down.button !== 0 || (press.hold && lastedMs > HOLD_MS)) abandon();
      else end(() => press.tap(isSecond));
    });
  });
  return () => abandon();
}
