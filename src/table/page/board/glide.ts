import type { BoardScene } from '../../../render/scene.ts';
import { type Card, rankOf, suitOf } from '../../../rules/card.ts';
import { HOME } from '../../../rules/place.ts';
import type { Position } from '../../../rules/position.ts';
import { transformTo } from './elements.ts';
import { type Layout, landingOf, type Spot } from './layout.ts';

const GLIDE_MS = 230;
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
function seenAt(card: HTMLElement): string {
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

const AUTO_PLAY_GAP_MS = 85;
const LONGEST_AUTO_PLAY_MS = 1300;
const FIRST_AUTO_PLAY_MS = 170;
const DEAL_GAP_MS = 7;

function autoPlayGap(cards: number): number {
  return Math.min(AUTO_PLAY_GAP_MS, LONGEST_AUTO_PLAY_MS / cards);
}

/** How long until the last of these cards is home. */
export function autoPlayMs(cards: number): number {
  return FIRST_AUTO_PLAY_MS + cards * autoPlayGap(cards) + GLIDE_MS;
}

/** Row by row, from a pack just below the table. */
export function dealing(layout: Layout, spot: Spot): Flight {
  const { size, card } = layout;
  const order = spot.depth * 8 + Math.round((spot.x / size.width) * 8);
  // A card first drawn between two pixels stays blurred.
  const pack = { x: Math.round((size.width - card.width) / 2), y: Math.round(size.height + card.height / 3) };
  return { from: transformTo(pack, (order % 8) * 8 - 32), wait: order * DEAL_GAP_MS, duration: 280 };
}

/** The player's cards go first, then those that go home by themselves, one by one. */
export function moving(layout: Layout, before: Position, { lastMove }: BoardScene, card: Card, spot: Spot): Flight {
  const turn = spot.place === HOME ? (lastMove?.wentHome.indexOf(card) ?? -1) : -1;
  if (!lastMove || turn < 0) return { order: spot.place === HOME ? rankOf(card) : spot.depth };
  const isPlayers = lastMove.cards.includes(card);
  if (isPlayers && lastMove.move.to === HOME) return { order: 0 };
  const via = isPlayers ? transformTo(landingOf(layout, before, lastMove.move.to, suitOf(card))) : undefined;
  const wait = FIRST_AUTO_PLAY_MS + turn * autoPlayGap(lastMove.wentHome.length);
  return { via, wait, duration: 280, order: 20 + turn };
}
