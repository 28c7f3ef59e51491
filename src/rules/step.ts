import { type Card, isRed, isRedSuit, rankOf, SUITS, suitOf } from './card.ts';
import { type Move, type MoveRequest, movedCards, resolveMove } from './move.ts';
import { failure } from './phrase.ts';
import { cellIndex, columnIndex, HOME, isColumn } from './place.ts';
import { canGoHome, isWon, type Position } from './position.ts';
import { ok, type Result } from './result.ts';

/** One move of the player's, together with the auto-play that followed it. */
export interface Step {
  readonly before: Position;
  readonly move: Move;
  /** The cards that the player moved, highest first. */
  readonly cards: readonly Card[];
  /** The cards that then went home by themselves, in order. */
  readonly autoPlayed: readonly Card[];
  readonly after: Position;
}

interface Table extends Position {
  readonly columns: (readonly Card[])[];
  readonly cells: (Card | null)[];
  readonly foundations: number[];
}

/** Columns are replaced and never changed, so positions share those that a move leaves alone. */
function copyOf({ ruleset, columns, cells, foundations }: Position): Table {
  return { ruleset, columns: [...columns], cells: [...cells], foundations: [...foundations] };
}

/** Published solutions assume exactly this rule; a bolder one breaks half of them. */
export function goesHomeByItself(position: Position, card: Card): boolean {
  if (!canGoHome(position, card)) return false;
  const rank = rankOf(card);
  if (rank <= 2 || position.ruleset.variant === 'baker') return true;
  return SUITS.every((suit) => isRedSuit(suit) === isRed(card) || position.foundations[suit] >= rank - 1);
}

function autoPlay(table: Table): Card[] {
  const played: Card[] = [];
  const sendHome = (card: Card | null): boolean => {
    if (card === null || !goesHomeByItself(table, card)) return false;
    table.foundations[suitOf(card)]++;
    played.push(card);
    return true;
  };
  for (let known = -1; known < played.length; ) {
    known = played.length;
    table.columns.forEach((column, index) => {
      if (column.length > 0 && sendHome(column[column.length - 1])) table.columns[index] = column.slice(0, -1);
    });
    table.cells.forEach((card, index) => {
      if (sendHome(card)) table.cells[index] = null;
    });
  }
  return played;
}

function afterMoving(before: Position, { from, to, count }: Move, cards: readonly Card[]): Table {
  const after = copyOf(before);
  if (isColumn(from)) after.columns[columnIndex(from)] = after.columns[columnIndex(from)].slice(0, -count);
  else after.cells[cellIndex(from)] = null;
  if (to === HOME) after.foundations[suitOf(cards[0])]++;
  else if (isColumn(to)) after.columns[columnIndex(to)] = after.columns[columnIndex(to)].concat(cards);
  else after.cells[cellIndex(to)] = cards[0];
  return after;
}

/** Applies a move that `resolveMove` or `legalMoves` gave for this position. */
export function applyMove(before: Position, move: Move): Step {
  const cards = movedCards(before, move);
  const after = afterMoving(before, move, cards);
  return { before, move, cards, autoPlayed: autoPlay(after), after };
}

/** For following a line from a program that sends nothing home by itself. */
export function applyWithoutAutoPlay(before: Position, move: Move): Step {
  const cards = movedCards(before, move);
  return { before, move, cards, autoPlayed: [], after: afterMoving(before, move, cards) };
}

export function playMove(position: Position, request: MoveRequest): Result<Step> {
  if (isWon(position)) return failure('rules.alreadyWon');
  const move = resolveMove(position, request);
  return move.ok ? ok(applyMove(position, move.value)) : move;
}
