import type { BoardScene } from '../../../render/scene.ts';
import { type Card, suitOf } from '../../../rules/card.ts';
import { type Move, movedCards } from '../../../rules/move.ts';
import { HOME, type Place } from '../../../rules/place.ts';
import { cardsAt } from '../../../rules/position.ts';
import { type Arrow, drawArrows } from './arrows.ts';
import { element, setRect, transformTo } from './elements.ts';
import { animate, EASE_OUT, IN_THE_AIR } from './glide.ts';
import { areaOf, type Layout, landingOf, type Point, type Spot } from './layout.ts';

const REHEARSAL_MS = 1100;

/** A scene as it lies on the screen. `cards` and `spots` are indexed by card. */
export interface Laid {
  readonly scene: BoardScene;
  readonly layout: Layout;
  readonly spots: readonly Spot[];
  readonly cards: readonly HTMLElement[];
  readonly targets: HTMLElement;
  readonly arrows: SVGElement;
}

/** What a card would be put on: a column's last card, or the empty place. */
function endOf({ scene, layout, spots }: Laid, place: Place, card: Card): Point {
  const last = place === HOME ? undefined : cardsAt(scene.position, place).at(-1);
  return last === undefined ? areaOf(layout, place, suitOf(card)) : spots[last];
}

/** Rings the places that a card may go to, and returns the rings in the same order. */
export function ringPlaces(laid: Laid, card: Card, places: readonly Place[]): HTMLElement[] {
  const rings = places.map((place) => {
    const ring = element('div', 'target');
    setRect(ring, { ...endOf(laid, place, card), ...laid.layout.card });
    return ring;
  });
  laid.targets.replaceChildren(...rings);
  return rings;
}

function arrowsFor(laid: Laid, kind: Arrow['kind']): Arrow[] {
  const move = laid.scene[kind];
  if (!move) return [];
  const [head] = movedCards(laid.scene.position, move);
  const { width, height } = laid.layout.card;
  const middle = ({ x, y }: Point) => ({ x: x + width / 2, y: y + height * 0.62 });
  return [{ kind, from: middle(laid.spots[head]), to: middle(endOf(laid, move.to, head)) }];
}

/** The tints, rings and arrows that a scene asks for. */
export function mark(laid: Laid): void {
  const { position, needed, lastMove, picked, hint, mistake } = laid.scene;
  const run = picked ?? hint;
  const chosen = run ? cardsAt(position, run.from).slice(-run.count) : [];
  const wrong = mistake ? movedCards(position, mistake) : [];
  for (const [card, { classList }] of laid.cards.entries()) {
    classList.toggle('needed', needed.includes(card));
    classList.toggle('moved', laid.spots[card].place !== HOME && (lastMove?.cards.includes(card) ?? false));
    classList.toggle('chosen', chosen.includes(card));
    classList.toggle('wrong', wrong.includes(card));
  }
  ringPlaces(laid, chosen.at(-1) ?? 0, picked?.destinations ?? (hint ? [hint.to] : []));
  drawArrows(laid.arrows, [...arrowsFor(laid, 'mistake'), ...arrowsFor(laid, 'hint')], laid.layout.card.width);
}

/** A hint's cards go there and come back. */
export function rehearse({ scene: { position }, layout, spots, cards }: Laid, move: Move): void {
  for (const [index, card] of movedCards(position, move).entries()) {
    const { x, y } = landingOf(layout, position, move.to, suitOf(card));
    const frame = (at: Point, offset: number) => ({
      transform: transformTo(at),
      offset,
      easing: EASE_OUT,
      zIndex: IN_THE_AIR + index,
    });
    const there = { x, y: y + index * layout.step };
    animate(cards[card], [frame(spots[card], 0), frame(there, 0.4), frame(there, 0.65), frame(spots[card], 1)], {
      duration: REHEARSAL_MS,
    });
  }
}
