import { type Card, cardLabel, KING, rankOf } from './card.ts';
import { type Move, movedCards, movesFrom } from './move.ts';
import { COLUMNS, HOME, isCell, placeName, type Source } from './place.ts';
import { cardsAt, moveCapacity, type Position, runLength, topCard } from './position.ts';
import { buildsOn } from './ruleset.ts';

/** Empty cells are all alike, and so are empty columns. */
function placeOf(position: Position, { to }: Move): string {
  if (to === HOME) return 'home';
  if (isCell(to)) return 'cell';
  return topCard(position, to) === null ? 'empty column' : to;
}

function isPointless(position: Position, move: Move): boolean {
  const place = placeOf(position, move);
  if (isCell(move.from)) return place === 'cell';
  return place === 'empty column' && move.count === cardsAt(position, move.from).length;
}

function merit(position: Position, move: Move): number {
  const place = placeOf(position, move);
  return (
    { home: 4, 'empty column': 2, cell: rankOf(movedCards(position, move)[0]) === KING || move.count > 1 ? 1 : 1 }[
      place
    ] ?? 3
  );
}

/** The distinct places for a source's card or run, best first. One tap plays the first. */
export function tapMoves(position: Position, from: Source): Move[] {
  const byPlace = new Map<string, Move>();
  for (const move of movesFrom(position, from)) {
    const place = placeOf(position, move);
    if (!byPlace.has(place)) byPlace.set(place, move);
  }
  const moves = [...byPlace.values()].filter((move) => !isPointless(position, move));
  return moves.sort((a, b) => merit(position, b) - merit(position, a));
}

/** Why `tapMoves` has nothing for this source. */
export function whyStuck(position: Position, from: Source): string {
  const card = topCard(position, from);
  if (card === null) return `There is no card in ${placeName(from)}`;
  const run = cardsAt(position, from).slice(-runLength(position, from));
  const tops = COLUMNS.map((column) => topCard(position, column));
  const fits = (head: Card) => tops.some((top) => top !== null && buildsOn(position.ruleset, head, top));
  const head = run.findLastIndex(fits);
  if (head >= 0) return `That run is ${run.length - head} cards; you have room to move ${moveCapacity(position)}`;
  if (isCell(from)) return `${cardLabel(card)} fits on no column and cannot go home yet`;
  if (tops.includes(null)) return `Moving all of ${placeName(from)} to an empty column would change nothing`;
  const noCell = position.cells.length === 0 ? 'this game has no cells' : 'no cell is free';
  return `${cardLabel(card)} fits on no column and cannot go home yet, and ${noCell}`;
}
