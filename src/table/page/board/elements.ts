import { formatCard, rankLabel } from '../../../notation/card.ts';
import { type Card, rankOf, SUIT_NAMES, suitOf } from '../../../rules/card.ts';
import { drawing } from '../core/art.ts';
import type { Point, Size } from './layout.ts';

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
