import { type Card, rankOf, suitOf } from '../../rules/card.ts';
import { type Move, resolveMove } from '../../rules/move.ts';
import { failure } from '../../rules/phrase.ts';
import { CELLS, COLUMNS, HOME, isColumn, type Place, type Source } from '../../rules/place.ts';
import { cardsAt, isHome, type Position, runLength, sourcesOf, topCard } from '../../rules/position.ts';
import { ok, type Result } from '../../rules/result.ts';

export const ANY_CELL = 'f';
export const ANY_EMPTY_COLUMN = 'empty column';

/** A move as someone wrote it. Only a position can say which places a card or an `f` stands for. */
export interface WrittenMove {
  /** To name it by in a refusal. */
  readonly text: string;
  readonly from: Source | typeof ANY_CELL | Card;
  readonly to: Place | typeof ANY_CELL | typeof ANY_EMPTY_COLUMN | Card;
  readonly count?: number;
}

export const ARROW = '(?:[-=]{0,3}[>→⇒➔➜➝➞➡⟶⮕»]{1,2}|-{1,3})';

/** The legal moves that a written one can stand for: several only for an `f` that several cells fit. */
export function meaningsOf(position: Position, written: WrittenMove): Result<Move[]> {
  const to = destinationOf(position, written);
  if (!to.ok) return to;
  const { from, count } = written;
  if (from === ANY_CELL) {
    const tried = CELLS.map((cell) => resolveMove(position, { from: cell, to: to.value, count }));
    const moves = tried.flatMap((move) => (move.ok ? [move.value] : []));
    return moves.length > 0 ? ok(moves) : failure('read.move.noCellFits');
  }
  const source = typeof from === 'number' ? findCard(position, from) : ok({ from, count });
  const move = source.ok ? resolveMove(position, { ...source.value, to: to.value }) : source;
  return move.ok ? ok([move.value]) : move;
}

function findCard(position: Position, card: Card): Result<{ from: Source; count: number }> {
  const from = sourcesOf(position).find((source) => cardsAt(position, source).includes(card));
  if (from === undefined) return failure('read.move.cardIsHome', { card: { card } });
  const cards = cardsAt(position, from);
  const count = cards.length - cards.indexOf(card);
  if (count <= runLength(position, from)) return ok({ from, count });
  return failure('read.move.cardIsCovered', { card: { card }, place: { place: from } });
}

function destinationOf(position: Position, { from, to }: WrittenMove): Result<Place> {
  const isEmpty = (place: Source) => topCard(position, place) === null;
  if (to === ANY_CELL) {
    const cell = CELLS.slice(0, position.cells.length).find(isEmpty);
    return cell ? ok(cell) : failure('read.move.noFreeCell');
  }
  if (to === ANY_EMPTY_COLUMN) {
    const column = COLUMNS.find(isEmpty);
    return column ? ok(column) : failure('read.move.noEmptyColumn');
  }
  if (typeof to !== 'number') return ok(to);
  if (isHome(position, to)) {
    const isNextInSuit = typeof from === 'number' && suitOf(from) === suitOf(to) && rankOf(from) === rankOf(to) + 1;
    return isNextInSuit ? ok(HOME) : failure('read.move.cardIsHome', { card: { card: to } });
  }
  const column = sourcesOf(position).find((source) => isColumn(source) && topCard(position, source) === to);
  return column ? ok(column) : failure('read.move.parentNotFree', { card: { card: to } });
}
