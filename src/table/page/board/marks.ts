import type { BoardScene } from '../../../render/scene.ts';
import { type Card, suitOf } from '../../../rules/card.ts';
import { type Move, movedCards } from '../../../rules/move.ts';
import { HOME, type Place } from '../../../rules/place.ts';
import { cardsAt } from '../../../rules/position.ts';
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

const SVG = 'http://www.w3.org/2000/svg';

interface Arrow {
  readonly kind: 'hint' | 'mistake';
  readonly from: Point;
  readonly to: Point;
  /** The cards that it moves, and the one that they land on. */
  readonly cards: readonly Point[];
}

function shape(tag: string, attributes: Record<string, string | number>, ...children: SVGElement[]): SVGElement {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

export function arrowLayer(): SVGElement {
  return shape('svg', { class: 'arrows', 'aria-hidden': 'true' });
}

/** A bowed line with an open head. A mistake bows the other way, so that two arrows from one card stay apart. */
function outline({ kind, from, to }: Arrow, head: number): string {
  const bow = (kind === 'hint' ? 0.18 : -0.18) * (to.x < from.x ? -1 : 1);
  const bend = { x: (from.x + to.x) / 2 + (to.y - from.y) * bow, y: (from.y + to.y) / 2 - (to.x - from.x) * bow };
  const heading = Math.atan2(to.y - bend.y, to.x - bend.x);
  const barb = (turn: number) => `${to.x - head * Math.cos(heading + turn)} ${to.y - head * Math.sin(heading + turn)}`;
  return `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}M${barb(0.6)}L${to.x} ${to.y}L${barb(-0.6)}`;
}

/** No bow can miss a card's rank and suit from every side, so the arrows fade where they cross those of their cards. */
function drawArrows(layer: SVGElement, arrows: readonly Arrow[], { size, card: { width }, step }: Layout): void {
  const paths = arrows.flatMap((arrow) =>
    ['casing', arrow.kind].map((name) => shape('path', { class: name, d: outline(arrow, width * 0.3) })),
  );
  const index = Math.min(step, width * 0.6);
  const indexes = arrows
    .flatMap(({ cards }) => cards)
    .map(({ x, y }) => shape('rect', { x: x - 1, y: y - 1, width: width + 2, height: index + 2, fill: '#333' }));
  const all = shape('rect', { ...size, fill: '#fff' });
  const mask = shape('mask', { id: 'indexes', maskUnits: 'userSpaceOnUse' }, all, ...indexes);
  layer.replaceChildren(...(paths.length > 0 ? [mask, shape('g', { mask: 'url(#indexes)' }, ...paths)] : []));
}

function arrowsFor(laid: Laid, kind: Arrow['kind']): Arrow[] {
  const move = laid.scene[kind];
  if (!move) return [];
  const run = movedCards(laid.scene.position, move);
  const end = endOf(laid, move.to, run[0]);
  const cards = laid.spots.filter(({ x, y }, card) => run.includes(card) || (x === end.x && y === end.y));
  const { width, height } = laid.layout.card;
  const middle = ({ x, y }: Point) => ({ x: x + width / 2, y: y + height * 0.7 });
  return [{ kind, from: middle(laid.spots[run[0]]), to: middle(end), cards }];
}

/** The tints, rings and arrows that a scene asks for. */
export function mark(laid: Laid): void {
  const { position, needed, lastMove, picked, hint, mistake, marked = [] } = laid.scene;
  const run = picked ?? hint;
  const chosen = run ? cardsAt(position, run.from).slice(-run.count) : [];
  const wrong = mistake ? movedCards(position, mistake) : [];
  for (const [card, { classList }] of laid.cards.entries()) {
    classList.toggle('needed', needed.includes(card));
    classList.toggle('moved', laid.spots[card].place !== HOME && (lastMove?.cards.includes(card) ?? false));
    classList.toggle('chosen', chosen.includes(card));
    classList.toggle('marked', marked.includes(card));
    classList.toggle('wrong', wrong.includes(card));
  }
  ringPlaces(laid, chosen.at(-1) ?? 0, picked?.destinations ?? (hint ? [hint.to] : []));
  drawArrows(laid.arrows, [...arrowsFor(laid, 'mistake'), ...arrowsFor(laid, 'hint')], laid.layout);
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
