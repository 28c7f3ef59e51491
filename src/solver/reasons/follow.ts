import type { Card } from '../../rules/card.ts';
import { type Move, resolveMove } from '../../rules/move.ts';
import { HOME, isCell, isColumn, type Place, type Source } from '../../rules/place.ts';
import { cardsAt, type Position, runLength, sourcesOf, topCard } from '../../rules/position.ts';
import { applyMove, type Step } from '../../rules/step.ts';

/** Where a move takes its cards, whichever cell or column that is: onto a card, or to a kind of place. */
type Target = Card | 'home' | 'cell' | 'column';

export function targetOf({ before, move }: Step): Target {
  if (move.to === HOME) return 'home';
  return isCell(move.to) ? 'cell' : (topCard(before, move.to) ?? 'column');
}

function placeOf(position: Position, card: Card): Source | undefined {
  return sourcesOf(position).find((place) => cardsAt(position, place).includes(card));
}

/** The card and all that lie on it, or none if it is home. */
export function pileFrom(position: Position, card: Card): readonly Card[] {
  const place = placeOf(position, card);
  const cards = place ? cardsAt(position, place) : [];
  return cards.slice(cards.indexOf(card));
}

/** The target that a card lies at. */
export function seatOf(position: Position, card: Card): Target {
  const place = placeOf(position, card);
  if (!place) return 'home';
  const cards = cardsAt(position, place);
  return isCell(place) ? 'cell' : (cards[cards.indexOf(card) - 1] ?? 'column');
}

function freePlace(position: Position, target: Target): Place | undefined {
  if (target === 'home') return HOME;
  const places = sourcesOf(position);
  if (typeof target === 'number') return places.filter(isColumn).find((place) => topCard(position, place) === target);
  return places.find((place) => isCell(place) === (target === 'cell') && topCard(position, place) === null);
}

/** The card cannot be picked up, its target is not free, it is not yet due at home, or its run is too long to move. */
type Obstacle = 'covered' | 'noPlace' | 'notDue' | 'noRoom';

/** Moves a card, with the run on it. Null if it is at its target already, or home. */
function send(position: Position, card: Card, target: Target): Move | Obstacle | null {
  const from = placeOf(position, card);
  if (!from || seatOf(position, card) === target) return null;
  const count = pileFrom(position, card).length;
  if (count > (target === 'home' || target === 'cell' ? 1 : runLength(position, from))) return 'covered';
  const to = freePlace(position, target);
  if (!to) return 'noPlace';
  const move = resolveMove(position, { from, to, count });
  if (move.ok) return move.value;
  return to === HOME ? 'notDue' : 'noRoom';
}

export interface Followed {
  /** The position before each step that was tried, and after the last if none was stopped. */
  readonly positions: readonly Position[];
  /** Those that were made, without any that had nothing left to do. */
  readonly moves: readonly Move[];
  readonly obstacle: Obstacle | null;
}

/** Plays a line from a position other than its own, card for card, until something is in its way. */
export function follow(start: Position, line: readonly Step[]): Followed {
  const positions = [start];
  const moves: Move[] = [];
  for (const step of line) {
    const position = positions[positions.length - 1];
    const move = send(position, step.cards[0], targetOf(step));
    if (typeof move === 'string') return { positions, moves, obstacle: move };
    if (move) moves.push(move);
    positions.push(move ? applyMove(position, move).after : position);
  }
  return { positions, moves, obstacle: null };
}
