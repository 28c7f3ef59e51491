// The package's entry: the rules and the solver, for other programs. See docs/library.md.

import { cardLabel } from './notation/card.ts';
import * as board from './notation/read-board.ts';
import * as moves from './notation/read-line.ts';
import type { Card } from './rules/card.ts';
import { movePhrase } from './rules/describe.ts';
import * as line from './rules/line.ts';
import type { Move } from './rules/move.ts';
import type { Position } from './rules/position.ts';
import type * as inner from './rules/result.ts';
import * as step from './rules/step.ts';
import { ENGLISH } from './words/languages.ts';

export { cardLabel, formatCard } from './notation/card.ts';
export { formatBoard } from './notation/format-board.ts';
export { formatLine, formatMove } from './notation/line.ts';
export type { Card, Suit } from './rules/card.ts';
export { cardOf, rankOf, suitOf } from './rules/card.ts';
export { isDeadEnd } from './rules/dead-end.ts';
export {
  canBeDealt,
  dealNumberOf,
  isDealNumber,
  LAST_DEAL,
  LAST_LARGE_DEAL,
  numberedDeal,
  shuffledDeal,
} from './rules/deal.ts';
export { endOf, winsFrom } from './rules/line.ts';
export { legalMoves, type Move, type MoveRequest } from './rules/move.ts';
export { type Difficulty, starsFor } from './rules/par.ts';
export type { Cell, Column, Place, Source } from './rules/place.ts';
export { isWon, type Position } from './rules/position.ts';
export { type Ruleset, STANDARD, type Variant } from './rules/ruleset.ts';
export type { Step } from './rules/step.ts';
export { analyse } from './solver/analyse.ts';
export { hint } from './solver/hint.ts';
export { review } from './solver/review.ts';
export type { Analysis, Effort, LineReview, Mistake, Rating, Verdict } from './solver/verdict.ts';

/** Inside the program a failure is only a code and its values. Other programs get the sentence too. */
export interface Failure extends inner.Failure {
  /** In English. */
  readonly reason: string;
}

export type Result<T> = { readonly ok: true; readonly value: T } | Failure;

function withReason<Args extends unknown[], T>(run: (...args: Args) => inner.Result<T>): (...args: Args) => Result<T> {
  return (...args) => {
    const result = run(...args);
    if (result.ok) return result;
    const { move } = result.values;
    const values = move === undefined ? result.values : { ...result.values, move: ENGLISH.tell(move) };
    return { ...result, values, reason: ENGLISH.tell(result) };
  };
}

export const readBoard = withReason(board.readBoard);
export const readMoves = withReason(moves.readMoves);
export const playMove = withReason(step.playMove);
export const playLine = withReason(line.playLine);

/** Gives the value, or throws the reason. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}

/** As a screen reader should say it: `10 diamonds`. */
export function cardName(card: Card): string {
  return ENGLISH.spoken.tell({ card });
}

/** `7♥ to column 5, on 8♠`. */
export function describeMove(position: Position, move: Move, name: (card: Card) => string = cardLabel): string {
  const { code, values } = movePhrase(position, move);
  const named = (value: inner.Value) => (typeof value === 'object' && 'card' in value ? name(value.card) : value);
  const entries = Object.entries(values).map(([key, value]) => [key, named(value)]);
  return ENGLISH.tell({ code, values: Object.fromEntries(entries) });
}
