import { type Card, cardLabel, cardOf, isRed, rankLabel, rankOf, suitOf } from './card.ts';
import { counted } from './counted.ts';
import { type Column, cellIndex, HOME, isCell, type Place, placeName, type Source } from './place.ts';
import { canGoHome, cardsAt, isWon, moveCapacity, type Position, runLength, sourcesOf, topCard } from './position.ts';
import { fail, ok, type Result } from './result.ts';
import { buildsOn } from './ruleset.ts';

/** What a player asks for. With no count, the rules work it out. */
export interface MoveRequest {
  readonly from: Source;
  readonly to: Place;
  readonly count?: number;
}

export interface Move extends MoveRequest {
  readonly count: number;
}

export function sameMove(a: Move, b: Move): boolean {
  return a.from === b.from && a.to === b.to && a.count === b.count;
}

/** The cards that a move takes, highest first. */
export function movedCards(position: Position, move: Move): readonly Card[] {
  return cardsAt(position, move.from).slice(-move.count);
}

/** The one judge of legality: players, hints and solver output all pass through it. */
export function resolveMove(position: Position, request: MoveRequest): Result<Move> {
  const { from, to, count } = request;
  const missing = [from, to].find((place) => isCell(place) && cellIndex(place) >= position.cells.length);
  if (missing) return fail(`This game has no cell ${missing}`);
  const card = topCard(position, from);
  if (card === null) return fail(`There is no card in ${placeName(from)}`);
  if (from === to) return fail(`${cardLabel(card)} is already in ${placeName(to)}`);
  if (count !== undefined && !(Number.isInteger(count) && count >= 1)) return fail('A move takes at least one card');
  if (to !== HOME && !isCell(to)) return resolveToColumn(position, request, to);

  if ((count ?? 1) > 1) return fail(to === HOME ? 'Cards go home one at a time' : 'A cell holds only one card');
  if (to === HOME && !canGoHome(position, card)) {
    const needed = cardOf(position.foundations[suitOf(card)] + 1, suitOf(card));
    return fail(`${cardLabel(card)} cannot go home before ${cardLabel(needed)}`);
  }
  const held = to === HOME ? null : topCard(position, to);
  return held === null ? ok({ from, to, count: 1 }) : fail(`Cell ${to} already holds ${cardLabel(held)}`);
}

function resolveToColumn(position: Position, request: MoveRequest, to: Column): Result<Move> {
  const { from } = request;
  const cards = cardsAt(position, from);
  const run = runLength(position, from);
  const parent = topCard(position, to);
  const room = moveCapacity(position, parent === null);
  const top = cards[cards.length - 1];
  const count = request.count ?? (parent === null ? Math.min(run, room) : rankOf(parent) - rankOf(top));

  if (request.count !== undefined && count > run) {
    return fail(`The run in ${placeName(from)} is only ${counted(run, 'card')}, not ${count}`);
  }
  if (parent !== null) {
    const head = count >= 1 && count <= run ? cards[cards.length - count] : top;
    if (!buildsOn(position.ruleset, head, parent)) {
      return fail(`${cardLabel(head)} does not go on ${cardLabel(parent)}, which takes ${wantedOn(position, parent)}`);
    }
  }
  if (count > room) {
    return fail(`That run is ${count} cards; you have room to move ${room}${parent === null ? ' there' : ''}`);
  }
  return ok({ from, to, count });
}

function wantedOn({ ruleset }: Position, parent: Card): string {
  const rank = rankOf(parent) - 1;
  if (rank === 0) return 'nothing';
  if (ruleset.variant === 'baker') return `only ${cardLabel(cardOf(rank, suitOf(parent)))}`;
  return `a ${isRed(parent) ? 'black' : 'red'} ${rankLabel(rank)}`;
}

/** Rules out most places at a glance, which spares `resolveMove` from wording a reason that nobody reads. */
function hasRoomFor(position: Position, run: readonly Card[], to: Place): boolean {
  if (to === HOME) return canGoHome(position, run[run.length - 1]);
  const held = topCard(position, to);
  return held === null || (!isCell(to) && run.some((card) => buildsOn(position.ruleset, card, held)));
}

/** Every legal move from one place, with each possible count into an empty column, longest first. */
export function movesFrom(position: Position, from: Source): Move[] {
  const moves: Move[] = [];
  if (topCard(position, from) === null) return moves;
  const run = cardsAt(position, from).slice(-runLength(position, from));
  for (const to of [HOME, ...sourcesOf(position)] as const) {
    if (!hasRoomFor(position, run, to)) continue;
    const longest = resolveMove(position, { from, to });
    if (!longest.ok) continue;
    const fewest = to !== HOME && topCard(position, to) === null ? 1 : longest.value.count;
    for (let count = longest.value.count; count >= fewest; count--) moves.push({ from, to, count });
  }
  return moves;
}

export function legalMoves(position: Position): Move[] {
  return sourcesOf(position).flatMap((from) => movesFrom(position, from));
}

/** Cards are left, and none of them can move. */
export function isDeadEnd(position: Position): boolean {
  return !isWon(position) && sourcesOf(position).every((from) => movesFrom(position, from).length === 0);
}
