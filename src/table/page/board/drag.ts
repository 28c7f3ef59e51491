import type { Card } from '../../../rules/card.ts';
import { HOME, type Place } from '../../../rules/place.ts';
import { cardsAt } from '../../../rules/position.ts';
import { dropTarget } from './drop.ts';
import { transformTo } from './elements.ts';
import { IN_THE_AIR, stop } from './glide.ts';
import type { Point } from './layout.ts';
import { type Laid, ringPlaces } from './marks.ts';
import type { Press } from './pointer.ts';

const LIFT = 1.06;
const MOST_TILT_DEGREES = 7;

/** The board knows no rules. It reports what the player did, and is shown what came of it. */
export interface CardInput {
  /** Where a card and those on it may go; null if they cannot be lifted together. */
  destinations(card: Card): readonly Place[] | null;
  tap(card: Card): void;
  /** The second half of a double click, on whichever card now lies there. */
  tapAgain(card: Card): void;
  drop(card: Card, to: Place): void;
}

/** Lifts cards off the table. The result moves them by an offset, leaning into the way that they go. */
function lift(cards: readonly HTMLElement[], head: Point, step: number): (offset: Point) => void {
  for (const [index, card] of cards.entries()) {
    stop(card);
    card.classList.add('carried');
    card.style.zIndex = String(2 * IN_THE_AIR + index);
    // The first card is fixed to the finger, and the rest of the run trails a little.
    card.style.setProperty('--lag', `${Math.min(index * 28, 140)}ms`);
  }
  let lastX = 0;
  let tilt = 0;
  return ({ x, y }) => {
    tilt = tilt * 0.75 + Math.max(-MOST_TILT_DEGREES, Math.min(MOST_TILT_DEGREES, (x - lastX) * 0.5)) * 0.25;
    lastX = x;
    for (const [index, card] of cards.entries()) {
      card.style.transform = transformTo({ x: head.x + x, y: head.y + y + index * step * LIFT }, tilt, LIFT);
    }
  };
}

/** Takes hold of a card at `start`. `settle` sends the cards that were carried to wherever they then belong, and marks the table again. */
export function grab(laid: Laid, card: Card, start: Point, input: CardInput, settle: () => void): Press {
  const { layout, cards } = laid;
  const { position } = laid.scene;
  const spot = laid.spots[card];
  const from = spot.place;
  const legal = input.destinations(card);
  const run = (from === HOME ? [] : cardsAt(position, from).slice(spot.depth)).map((each) => cards[each]);
  const isCovered = run.length > 1;
  let carried: { carry(offset: Point): void; rings: HTMLElement[] } | undefined;

  const peek = (isShown: boolean) => cards[card].classList.toggle('peeked', isShown && isCovered);

  function targetAt(pointer: Point): Place | null {
    const middleX = spot.x + layout.card.width / 2 + pointer.x - start.x;
    return legal && from !== HOME ? dropTarget(layout, position, { from, legal, pointer, middleX }) : null;
  }

  function drag(to: Point): void {
    if (!legal) return;
    if (!carried) {
      peek(false);
      laid.arrows.replaceChildren();
      carried = { carry: lift(run, spot, spot.step), rings: ringPlaces(laid, card, legal) };
    }
    carried.carry({ x: to.x - start.x, y: to.y - start.y });
    const target = targetAt(to);
    for (const [index, ring] of carried.rings.entries()) ring.classList.toggle('aimed', legal[index] === target);
  }

  function end(report?: () => void): void {
    peek(false);
    for (const each of run) each.classList.remove('carried');
    report?.();
    if (carried) settle();
  }

  const tap = (isSecond: boolean) => end(() => (isSecond ? input.tapAgain(card) : input.tap(card)));

  function drop(at: Point, isSecond: boolean): void {
    const target = targetAt(at);
    if (target) end(() => input.drop(card, target));
    // A tap on a card that cannot be lifted says why not.
    else if (!legal) tap(isSecond);
    else end();
  }

  peek(!legal);
  return { hold: isCovered ? () => peek(true) : undefined, drag, drop, tap, cancel: () => end() };
}
