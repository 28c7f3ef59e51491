import { formatCard, rankLabel } from '../../../notation/card.ts';
import type { BoardScene } from '../../../render/scene.ts';
import { type Card, cardOf, rankOf, SUIT_NAMES, SUITS, type Suit, suitOf } from '../../../rules/card.ts';
import { CELLS, COLUMNS, HOME, isColumn, type Place } from '../../../rules/place.ts';
import { cardsAt, type Position, sourcesOf } from '../../../rules/position.ts';
import type { Words } from '../../../words/words.ts';
import { drawing } from '../core/art.ts';
import { areaOf, type Layout, type Point, type Size } from './layout.ts';

const JACK = 11;
const COURTS = ['jack', 'queen', 'king'] as const;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function cardElement(card: Card): HTMLElement {
  const suit = SUIT_NAMES[suitOf(card)];
  const rank = rankOf(card);
  const figure = rank >= JACK ? drawing(COURTS[rank - JACK], 'court') : drawing(suit, rank === 1 ? 'ace' : 'pip');
  const made = element('div', `card ${suit}`, element('div', 'index', rankLabel(rank), drawing(suit)), figure);
  made.dataset.card = formatCard(card);
  return made;
}

/** Every card's transform has this one shape, so that any two can be blended. */
export function transformTo({ x, y }: Point, degrees = 0, scale = 1, outward = 0): string {
  return `translate(${x}px, ${y}px) rotate(${degrees}deg) translateY(${-outward}px) scale(${scale})`;
}

export function setRect({ style }: HTMLElement, { x, y, width, height }: Point & Size): void {
  Object.assign(style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

interface PlaceButton {
  readonly place: Place;
  readonly suit: Suit;
  readonly button: HTMLButtonElement;
}

/** A screen reader or the Tab key finds the table as these buttons, each named for the cards that it holds. */
export function placeButtons(): PlaceButton[] {
  const make = (place: Place, suit = 0) => {
    const slot = element('span', 'slot', ...(place === HOME ? [drawing(SUIT_NAMES[suit])] : []));
    const button = element('button', `place ${place === HOME ? 'home' : isColumn(place) ? 'column' : 'cell'}`, slot);
    button.dataset.place = place;
    return { place, suit, button };
  };
  return [
    ...CELLS.map((cell) => make(cell)),
    ...SUITS.map((suit) => make(HOME, suit)),
    ...COLUMNS.map((column) => make(column)),
  ];
}

export function layPlaces(places: readonly PlaceButton[], layout: Layout): void {
  for (const { place, suit, button } of places) setRect(button, areaOf(layout, place, suit));
}

function nameOf({ place, suit }: PlaceButton, position: Position, words: Words): string {
  if (place === HOME) {
    const rank = position.foundations[suit];
    return rank === 0
      ? words.say('table.place.emptyHome', { suit: SUIT_NAMES[suit] })
      : words.say('table.place.home', { card: { card: cardOf(rank, suit) } });
  }
  const cards = cardsAt(position, place).map((card) => ({ card }));
  return cards.length === 0
    ? words.say('table.place.empty', { place: { place } })
    : words.say('table.place.cards', { place: { place }, cards });
}

/** The buttons of the cells that this game has, and all the others. */
export function placesIn(places: readonly PlaceButton[], position: Position): PlaceButton[] {
  const sources = sourcesOf(position);
  return places.filter(({ place }) => place === HOME || sources.includes(place));
}

export function namePlaces(places: readonly PlaceButton[], { position, marked = [] }: BoardScene, words: Words): void {
  for (const each of places) {
    const name = nameOf(each, position, words.spoken);
    const held = each.place === HOME ? [] : cardsAt(position, each.place);
    const cards = held.filter((card) => marked.includes(card)).map((card) => ({ card }));
    const label = cards.length > 0 ? words.spoken.say('table.place.marked', { name, cards }) : name;
    each.button.setAttribute('aria-label', label);
    if (each.suit === SUITS.length / 2) each.button.dataset.name = words.say('picture.board.home');
    if (each.place === CELLS[CELLS.length / 2]) each.button.dataset.name = words.say('table.learn.cells');
  }
}

/** A key's click has no count, and a screen reader's is at the very middle. A stray touch of the felt is neither. */
export function isAssisted({ detail, clientX, clientY }: MouseEvent, button: Element): boolean {
  const { x, y, width, height } = button.getBoundingClientRect();
  return detail === 0 || Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY) < 2;
}
