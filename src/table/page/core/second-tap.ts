// People tap twice. Whatever takes the place of the thing just tapped is covered for a moment, and only under the finger.
// A tap anywhere else, a key and a screen reader never meet the cover.
import { onRedraw } from './redraw.ts';

/** The usual limit of a double click. */
const COVER_MS = 500;
/** How far a second tap strays from the first, in pixels. */
const DRIFT = { mouse: 10, finger: 32 };

interface Under {
  readonly element?: Element | null;
  /** One element may be given another job. */
  readonly label?: string | null;
}

const cover = document.createElement('div');
let lastTap: { x: number; y: number; drift: number; under: Under } | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;

/** The cards count as one thing, since quick taps on them are play. */
function under(x: number, y: number): Under {
  const hit = document.elementsFromPoint(x, y).find((each) => each !== cover);
  const board = hit?.closest('.board');
  const control = board ? null : hit?.closest('button, label, select, input, summary');
  return { element: board ?? control ?? hit, label: control?.textContent };
}

function place(): void {
  // Nothing outside an open sheet can lie over it.
  const layer = document.querySelector('dialog[open]') ?? document.documentElement;
  if (cover.parentNode !== layer) layer.append(cover);
}

function uncover(): void {
  clearTimeout(timer);
  timer = undefined;
  cover.remove();
}

function coverFromNow(): void {
  clearTimeout(timer);
  timer = setTimeout(uncover, COVER_MS);
}

/** The time runs from the change and not from the tap, as a slow answer is what makes people tap again. */
function coverIfChanged(): void {
  if (!lastTap) return;
  const { x, y, drift, under: before } = lastTap;
  lastTap.under = under(x, y);
  if (lastTap.under.element !== before.element || lastTap.under.label !== before.label) {
    Object.assign(cover.style, { left: `${x}px`, top: `${y}px`, padding: `${drift}px` });
    coverFromNow();
  }
  if (timer !== undefined) place();
}

export function guardSecondTaps(): void {
  cover.className = 'tap-cover';
  // The focus stays where it is.
  cover.addEventListener('mousedown', (event) => event.preventDefault());
  const noteTap = ({ target, clientX: x, clientY: y, pointerType }: PointerEvent) => {
    if (target === cover) return coverFromNow();
    uncover();
    lastTap = { x, y, drift: pointerType === 'mouse' ? DRIFT.mouse : DRIFT.finger, under: under(x, y) };
  };
  addEventListener('pointerup', noteTap, { capture: true });
  addEventListener('pointermove', ({ pointerType, clientX, clientY }) => {
    if (pointerType !== 'mouse' || !lastTap || Math.hypot(clientX - lastTap.x, clientY - lastTap.y) <= lastTap.drift)
      return;
    lastTap = null;
    uncover();
  });
  onRedraw(coverIfChanged);
}
