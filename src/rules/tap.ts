import { type Card, KING, rankOf, suitOf } from './card.ts';
import { type Move, movedCards, movesFrom } from './move.ts';
import { failure } from './phrase.ts';
import { COLUMNS, HOME, isCell, type Source } from './place.ts';
import { cardsAt, emptyCells, moveCapacity, type Position, runLength, topCard } from './position.ts';
import type { Failure } from './result.ts';
import { buildsOn } from './ruleset.ts';

type Landing = 'home' | 'column' | 'empty column' | 'cell';

const USUAL_ORDER: readonly Landing[] = ['home', 'column', 'empty column', 'cell'];
const SPARING_COLUMNS: readonly Landing[] = ['home', 'column', 'cell', 'empty column'];

/** What a good player goes by, weightiest first. Each gives a cost, and the next only settles ties. */
const RULES_OF_THUMB: readonly ((position: Position, move: Move) => number)[] = [
  keepRunsWhole,
  spendTheLeastRoom,
  coverWhatIsNeededLast,
];

/** The distinct places for a source's card or run, best first. One tap plays the first. */
export function tapMoves(position: Position, from: Source): Move[] {
  const byPlace = new Map<string, Move>();
  for (const move of movesFrom(position, from)) {
    const landing = landingOf(position, move);
    const place = landing === 'column' ? move.to : landing;
    if (!byPlace.has(place)) byPlace.set(place, move);
  }
  return [...byPlace.values()]
    .filter((move) => !isPointless(position, move))
    .sort((a, b) => RULES_OF_THUMB.reduce((order, cost) => order || cost(position, a) - cost(position, b), 0));
}

function landingOf(position: Position, { to }: Move): Landing {
  if (to === HOME) return 'home';
  if (isCell(to)) return 'cell';
  return topCard(position, to) === null ? 'empty column' : 'column';
}

function isPointless(position: Position, move: Move): boolean {
  const landing = landingOf(position, move);
  if (isCell(move.from)) return landing === 'cell';
  return landing === 'empty column' && move.count === cardsAt(position, move.from).length;
}

/** Moving all of a run uncovers a new card; moving part of it does not. */
function keepRunsWhole(position: Position, move: Move): number {
  return move.count === runLength(position, move.from) ? 0 : 1;
}

/** An empty column is worth more than a cell. One card takes it only to save the last cell, or if it is a king. */
function spendTheLeastRoom(position: Position, move: Move): number {
  const [head] = movedCards(position, move);
  const spareColumns = runLength(position, move.from) === 1 && rankOf(head) < KING && emptyCells(position) > 1;
  return (spareColumns ? SPARING_COLUMNS : USUAL_ORDER).indexOf(landingOf(position, move));
}

/** Of two columns, build on the one whose cards the foundations will want later. */
function coverWhatIsNeededLast(position: Position, { to }: Move): number {
  const covered = to === HOME ? [] : cardsAt(position, to);
  return covered.reduce((urgency, card) => urgency + 1 / (rankOf(card) - position.foundations[suitOf(card)]), 0);
}

/** Why `tapMoves` has nothing for this source. */
export function stuckFailure(position: Position, from: Source): Failure {
  const card = topCard(position, from);
  if (card === null) return failure('rules.noCard', { place: { place: from } });
  const run = cardsAt(position, from).slice(-runLength(position, from));
  const tops = COLUMNS.map((column) => topCard(position, column));
  const fits = (head: Card) => tops.some((top) => top !== null && buildsOn(position.ruleset, head, top));
  const head = run.findLastIndex(fits);
  if (head >= 0) return failure('rules.noRoom', { count: run.length - head, room: moveCapacity(position) });
  if (isCell(from)) return failure('rules.stuck.inCell', { card: { card } });
  if (tops.includes(null)) return failure('rules.stuck.wholeColumn', { place: { place: from } });
  return failure(position.cells.length === 0 ? 'rules.stuck.noCells' : 'rules.stuck.cellsFull', { card: { card } });
}
