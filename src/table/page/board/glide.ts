export const GLIDE_MS = 230;
export const EASE_OUT = 'cubic-bezier(0.2, 0.8, 0.25, 1)';

/** Above every card at rest. */
export const IN_THE_AIR = 100;

export interface Flight {
  /** Where it starts, if not where it now shows. */
  readonly from?: string;
  /** Where it goes first, to wait for its turn. */
  readonly via?: string;
  readonly wait?: number;
  readonly duration?: number;
  /** Its height among the cards in the air. Left out, it slides where it lies. */
  readonly order?: number;
}

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
const running = new WeakMap<Element, Animation[]>();

export function isStill(): boolean {
  return reducedMotion.matches;
}

/** Every animation of a card starts here, so that reduced motion stops them all. */
export function animate(card: HTMLElement, frames: Keyframe[], options: KeyframeAnimationOptions): void {
  if (!isStill()) running.set(card, [...(running.get(card) ?? []), card.animate(frames, options)]);
}

export function isMoving(card: HTMLElement): boolean {
  return running.get(card)?.some((animation) => animation.playState === 'running') ?? false;
}

export function stop(card: HTMLElement): void {
  for (const animation of running.get(card) ?? []) animation.cancel();
  running.delete(card);
}

/** Where a card shows at this moment. */
export function seenAt(card: HTMLElement): string {
  return isMoving(card) ? getComputedStyle(card).transform : card.style.transform;
}

/** The card is in its new place at once, and only seems to travel. So nothing waits for it to arrive. */
export function glide(card: HTMLElement, transform: string, depth: number, flight: Flight | null): void {
  const from = flight && (flight.from ?? seenAt(card));
  const lay = card.style.zIndex || 0;
  stop(card);
  card.style.transform = transform;
  card.style.zIndex = String(depth);
  if (!flight || !from) return;

  const { via, wait = 0, duration = GLIDE_MS, order } = flight;
  const options = { duration: wait + duration };
  const leaves = wait / options.duration;
  const path = [
    { transform: from, easing: EASE_OUT },
    { transform: via ?? from, offset: Math.min(leaves, GLIDE_MS / options.duration) },
    { transform: via ?? from, offset: leaves, easing: EASE_OUT },
    { transform },
  ];
  animate(card, path, options);
  if (order === undefined) return;
  // Apart from the transform, which the compositor can then run by itself.
  const zIndex = IN_THE_AIR + order;
  animate(card, [{ zIndex: via ? zIndex : lay, easing: 'step-end' }, { zIndex, offset: leaves }, { zIndex }], options);
}

export function shake(card: HTMLElement): void {
  const sways = [0, -5, 4, -3, 2, 0].map((pixels) => ({ translate: `${pixels}px 0` }));
  animate(card, sways, { duration: 300 });
}
