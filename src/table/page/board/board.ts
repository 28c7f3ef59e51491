import type { BoardScene } from '../../../render/scene.ts';
import { type Card, DECK } from '../../../rules/card.ts';
import { isColumn, type Place } from '../../../rules/place.ts';
import { cardsAt, type Position } from '../../../rules/position.ts';
import type { Words } from '../../../words/words.ts';
import { type CardInput, grab } from './drag.ts';
import {
  cardElement,
  element,
  isAssisted,
  layPlaces,
  namePlaces,
  placeButtons,
  placesIn,
  transformTo,
} from './elements.ts';
import { dealing, type Flight, glide, isMoving, moving, shake } from './glide.ts';
import { grip } from './grip.ts';
import {
  cardAt,
  clearOf,
  edgeOf,
  type Layout,
  layoutFor,
  leftSqueezed,
  type Point,
  type Rect,
  type Spot,
  type Squeezed,
  spotsOf,
} from './layout.ts';
import { arrowLayer, type Laid, mark, rehearse } from './marks.ts';
import { followPointer, type Press } from './pointer.ts';
import { formWheel } from './wheel.ts';

/** The lowest z-index of a card in a cell or at home. The end of a very long column runs under their panel. */
const ON_PANEL = 30;

type FlightOf = (card: Card, spot: Spot, was?: Spot) => Flight | null;

interface BoardInput extends CardInput {
  /** A place's button was pressed. */
  choose(place: Place): void;
}

/** The cards on the table, for as long as the page is open. */
export class Board {
  readonly element = element('div', 'board');
  readonly #cards = DECK.map(cardElement);
  readonly #places = placeButtons();
  readonly #placeLayer = element('div', 'places');
  readonly #targets = element('div', 'targets');
  readonly #arrows = arrowLayer();
  readonly #input: BoardInput;
  readonly #abandonPress: () => void;
  #layout: Layout = layoutFor({ width: 0, height: 0 });
  #scene: BoardScene | null = null;
  #words: Words | null = null;
  #spots: Spot[] = [];
  #squeezed: Squeezed | undefined;
  /** The click that ends a card's tap or its double click may land on the place that the card has left. */
  #isClickSpent = false;
  /** What the cards fill after a win. */
  #wheelRoom: Element | null = null;
  readonly #wheelObserver = new ResizeObserver(() => this.#formWheel(false));
  #note: Element | null = null;
  readonly #noteObserver = new ResizeObserver(() => this.#dodgeNote());

  constructor(input: BoardInput) {
    this.#input = input;
    const cards = element('div', 'cards', ...this.#cards, this.#targets);
    cards.setAttribute('aria-hidden', 'true');
    this.element.append(element('div', 'panel'), this.#placeLayer, cards, this.#arrows);
    for (const { place, button } of this.#places) {
      button.addEventListener('click', (event) => {
        if (this.#isClickSpent && event.detail > 0) return;
        if (isAssisted(event, button) || this.#scene?.picked) input.choose(place);
      });
    }
    this.#abandonPress = followPointer(this.element, (...press) => this.#press(...press));
    new ResizeObserver(() => this.#resize()).observe(this.element);
    grip.subscribe(() => this.#arrange());
  }

  show(scene: BoardScene, words: Words, isNewDeal: boolean): void {
    const last = this.#scene;
    if (scene.position !== last?.position) this.#abandonPress();
    this.#scene = scene;
    if (!last) this.#arrange();
    if (isNewDeal) this.#squeezed = undefined;
    if (isNewDeal) this.#lay((_, spot) => dealing(this.#layout, spot), true);
    else if (last && scene.position !== last.position) this.#move(last.position, scene);

    const places = placesIn(this.#places, scene.position);
    if (places.length !== this.#placeLayer.childElementCount) {
      this.#placeLayer.replaceChildren(...places.map(({ button }) => button));
    }
    const isSame = scene.position === last?.position && scene.marked === last.marked && words === this.#words;
    if (!isSame) namePlaces(places, scene, words);
    this.#words = words;
    for (const { place, button } of places) button.setAttribute('aria-pressed', String(place === scene.picked?.from));
    this.element.classList.toggle('picking', Boolean(scene.picked));
    this.element.classList.toggle('dead-end', scene.deadEnd === true);
    mark(this.#laid(scene));
    // Cards that are on their way show the move before.
    const isAtRest = scene.position === last?.position;
    if (scene.hint && !scene.mistake && scene.hint !== last?.hint && isAtRest) rehearse(this.#laid(scene), scene.hint);
  }

  shake(cards: readonly Card[]): void {
    for (const card of cards) shake(this.#cards[card]);
  }

  /** Makes a wheel of the cards in the room that an element takes up, or with null puts them back. */
  celebrate(room: Element | null): void {
    this.#wheelRoom = room;
    this.element.classList.toggle('won', room !== null);
    this.#wheelObserver.disconnect();
    if (room) this.#wheelObserver.observe(room);
    else if (this.#scene) this.#layTable(this.#scene, this.#fittingLayout(), () => ({}));
    this.#formWheel(true);
  }

  /** Keeps the cells and home in sight as a note grows over the foot of the table. */
  keepClearOf(note: Element | null): void {
    this.#note = note;
    this.#noteObserver.disconnect();
    if (note) this.#noteObserver.observe(note);
  }

  #formWheel(isAnimated: boolean): void {
    if (this.#wheelRoom) formWheel(this.#cards, this.#layout, this.#spots, this.#rectOf(this.#wheelRoom), isAnimated);
  }

  #rectOf(other: Element): Rect {
    const [own, { x, y, width, height }] = [this.element, other].map((each) => each.getBoundingClientRect());
    return { x: x - own.x, y: y - own.y, width, height };
  }

  #resize(): void {
    const { width, height } = this.#layout.size;
    if (width !== this.element.clientWidth || height !== this.element.clientHeight) this.#arrange();
  }

  #arrange(): void {
    if (!this.#scene) return;
    this.#abandonPress();
    this.#squeezed = undefined;
    this.#layTable(this.#scene, this.#fittingLayout(), () => null, true);
    this.#formWheel(false);
  }

  /** A note changes with every move, so this leaves a press and the columns alone. */
  #dodgeNote(): void {
    this.#resize();
    const layout = this.#fittingLayout();
    if (!this.#scene || this.#wheelRoom || layout.lift === this.#layout.lift) return;
    this.#layTable(this.#scene, layout, (card, { depth }) => (isMoving(this.#cards[card]) ? { order: depth } : null));
  }

  #fittingLayout(): Layout {
    const layout = layoutFor({ width: this.element.clientWidth, height: this.element.clientHeight }, grip.peek());
    // The smallest tiles of the Activity show no note.
    return this.#note?.clientHeight ? clearOf(layout, this.#rectOf(this.#note).y) : layout;
  }

  #layTable(scene: BoardScene, layout: Layout, flightOf: FlightOf, all = false): void {
    const { style, dataset } = this.element;
    const { card, label, columns, panel } = layout;
    this.#layout = layout;
    dataset.panel = panel;
    const lengths = { w: card.width, h: card.height, name: label, left: columns[0].x, floor: edgeOf(layout) };
    for (const [name, pixels] of Object.entries(lengths)) style.setProperty(`--${name}`, `${pixels}px`);
    layPlaces(this.#places, layout);
    this.#lay(flightOf, all);
    mark(this.#laid(scene));
  }

  /** Sends each card that is not where it belongs, or `all` of them, to its spot. */
  #lay(flightOf: FlightOf, all = false): void {
    if (!this.#scene) return;
    const { position } = this.#scene;
    const before = this.#spots;
    this.#spots = spotsOf(this.#layout, position, this.#squeezed);
    for (const [card, spot] of this.#spots.entries()) {
      const { dataset, style, classList } = this.#cards[card];
      const transform = transformTo(spot);
      const zIndex = spot.depth + (isColumn(spot.place) ? 1 : ON_PANEL);
      dataset.at = spot.place;
      style.setProperty('--strip', `${Math.round(spot.step)}px`);
      classList.toggle('covered', spot.showing === 0);
      classList.toggle('buried', isColumn(spot.place) && cardsAt(position, spot.place).at(-1) !== card);
      const isThere = style.transform === transform && style.zIndex === String(zIndex);
      if (classList.contains('carried')) continue;
      if (all || !isThere) glide(this.#cards[card], transform, zIndex, flightOf(card, spot, before[card]));
    }
  }

  #move(before: Position, scene: BoardScene): void {
    this.#squeezed = scene.lastMove && leftSqueezed(this.#spots, scene.position, scene.lastMove.move.from);
    this.#lay((card, spot, was) => (was?.place === spot.place ? {} : moving(this.#layout, before, scene, card, spot)));
  }

  #laid(scene: BoardScene): Laid {
    const layers = { cards: this.#cards, targets: this.#targets, arrows: this.#arrows };
    return { ...layers, scene, layout: this.#layout, spots: this.#spots };
  }

  #press(start: Point, event: PointerEvent, isSecond: boolean): Press | null {
    // A screen reader presses a place's button through the cards that lie on it.
    const isOnPlace = this.#placeLayer.contains(event.target as Node) && !this.#cards.some(isMoving);
    // By where the cards belong and not where they show, so that quick play need not wait for them.
    const card = isOnPlace ? null : cardAt(this.#layout, this.#spots, start);
    this.#isClickSpent = card !== null || (isSecond && this.#isClickSpent);
    if (!this.#scene || card === null || this.#wheelRoom) return null;
    const settle = () => {
      this.#lay((_, { depth }) => ({ order: depth }));
      if (this.#scene) mark(this.#laid(this.#scene));
    };
    return grab(this.#laid(this.#scene), card, start, this.#input, settle);
  }
}
