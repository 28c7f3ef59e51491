import { type Card, cardOf, rankOf, SUITS, suitOf } from './card.ts';
import { failure } from './phrase.ts';
import { type Column, cellIndex, HOME, isCell, type Place, type Source } from './place.ts';
import { canGoHome, cardsAt, moveCapacity, type Position, runLength, sourcesOf, topCard } from './position.ts';
import { type Failure, ok, type Result } from './result.ts';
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

function isMissingCell({ cells }: Position, place: Place): boolean {
  return isCell(place) && cellIndex(place) >= cells.length;
}

/** The one judge of legality: players, hints and solver output all pass through it. */
export function resolveMove(position: Position, request: MoveRequest): Result<Move> {
  const { from, to, count } = request;
  if (isMissingCell(position, from)) return failure('rules.noSuchCell', { cell: from });
  if (isMissingCell(position, to)) return failure('rules.noSuchCell', { cell: to });
  const card = topCard(position, from);
  if (card === null) return failure('rules.noCard', { place: { place: from } });
  if (from === to) return failure('rules.alreadyThere', { card: { card }, place: { place: to } });
  if (count !== undefined && !(Number.isInteger(count) && count >= 1)) return failure('rules.noCount');
  if (to !== HOME && !isCell(to)) return resolveToColumn(position, request, to);

  if ((count ?? 1) > 1) return failure(to === HOME ? 'rules.oneGoesHome' : 'rules.oneInACell');
  if (to === HOME && !canGoHome(position, card)) {
    const needed = cardOf(position.foundations[suitOf(card)] + 1, suitOf(card));
    return failure('rules.notHomeYet', { card: { card }, needed: { card: needed } });
  }
  const held = to === HOME ? null : topCard(position, to);
  return held === null ? ok({ from, to, count: 1 }) : failure('rules.cellTaken', { cell: to, card: { card: held } });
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
    return failure('rules.shortRun', { place: { place: from }, run, count });
  }
  if (parent !== null) {
    const head = count >= 1 && count <= run ? cards[cards.length - count] : top;
    if (!buildsOn(position.ruleset, head, parent)) return doesNotFit(position, head, parent);
  }
  if (count > room) return failure(parent === null ? 'rules.noRoomInEmptyColumn' : 'rules.noRoom', { count, room });
  return ok({ from, to, count });
}

function doesNotFit({ ruleset }: Position, card: Card, parent: Card): Failure {
  const rank = rankOf(parent) - 1;
  const pair = { card: { card }, parent: { card: parent } };
  if (rank === 0) return failure('rules.takesNothing', pair);
  const [first, second] = SUITS.map((suit) => cardOf(rank, suit)).filter((child) => buildsOn(ruleset, child, parent));
  if (second === undefined) return failure('rules.takesOnly', { ...pair, wanted: { card: first } });
  // Players are told the two cards, because the four-colour deck is not red and black.
  return failure('rules.takesEither', { ...pair, first: { card: first }, second: { card: second } });
}

/** Rules out most places at a glance, which spares `resolveMove` from making a failure that nobody reads. */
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
