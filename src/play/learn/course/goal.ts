import { type Card, isRed, rankOf, suitOf } from '../../../rules/card.ts';
import { emptyCells, isHome, moveCapacity, type Position } from '../../../rules/position.ts';
import { buildsOn } from '../../../rules/ruleset.ts';

interface HomeGoal {
  readonly home: readonly Card[];
  /** How many cells must be empty by then. */
  readonly emptyCells?: number;
}

interface RunGoal {
  /** Highest first. */
  readonly run: readonly Card[];
  /** Null for the foot of a column. */
  readonly onto: Card | null;
}

/** Something that is true of a position, however it came about. `moves` is the limit, if there is one. */
export type Goal = (HomeGoal | RunGoal) & { readonly moves?: number };

/** Empty for a card that is in a cell or at home. */
function columnWith({ columns }: Position, card: Card): readonly Card[] {
  return columns.find((column) => column.includes(card)) ?? [];
}

export function cardsOver(position: Position, card: Card): readonly Card[] {
  const column = columnWith(position, card);
  return column.slice(column.indexOf(card) + 1);
}

/** The card, and those that lie on it in order. */
export function runFrom(position: Position, head: Card): Card[] {
  const cards = [head, ...cardsOver(position, head)];
  const end = cards.findIndex((card, at) => at > 0 && !buildsOn(position.ruleset, card, cards[at - 1]));
  return end < 0 ? cards : cards.slice(0, end);
}

function isHeadInPlace(position: Position, { run: [head], onto }: RunGoal): boolean {
  const column = columnWith(position, head);
  return column.length > 0 && (column[column.indexOf(head) - 1] ?? null) === onto;
}

export function isMet(goal: Goal, position: Position): boolean {
  if ('home' in goal) {
    return goal.home.every((card) => isHome(position, card)) && emptyCells(position) >= (goal.emptyCells ?? 0);
  }
  if (!isHeadInPlace(position, goal)) return false;
  const built = runFrom(position, goal.run[0]);
  return goal.run.every((card, at) => built[at] === card);
}

/** Whether the goal cannot be met until this card has been reached. */
export function isWanted(goal: Goal, card: Card): boolean {
  if ('run' in goal) return card === goal.run[0] || card === goal.onto;
  return goal.home.some((last) => suitOf(last) === suitOf(card) && card <= last);
}

/** Auto-play never takes `card` before `other`. */
export function waitsFor(card: Card, other: Card): boolean {
  if (rankOf(card) <= rankOf(other)) return false;
  return suitOf(card) === suitOf(other) || (isRed(card) !== isRed(other) && rankOf(card) > 2);
}

/** Each run over a wanted card takes a move, unless auto-play might take it. */
function movesToUncover(goal: Goal, { columns, ruleset }: Position): number {
  let moves = 0;
  for (const column of columns) {
    const deepest = column.findIndex((card) => isWanted(goal, card));
    if (deepest < 0) continue;
    for (let at = deepest + 1; at < column.length; at++) {
      if (buildsOn(ruleset, column[at], column[at - 1])) continue;
      if (column.some((other, depth) => depth < at && waitsFor(column[at], other))) moves++;
    }
  }
  return moves;
}

/** Never more than the goal really takes, so a search may drop what this puts past the limit. 0 only once it is met. */
export function fewestMoves(goal: Goal, position: Position): number {
  if (isMet(goal, position)) return 0;
  if ('home' in goal) return Math.max(1, movesToUncover(goal, position));
  if (isHeadInPlace(position, goal)) return 1;
  const [head] = goal.run;
  const isCounted = goal.onto !== null && cardsOver(position, goal.onto).includes(head);
  const lacksRoom = goal.run.length > moveCapacity(position, goal.onto === null);
  return Math.max(movesToUncover(goal, position) + (isCounted ? 0 : 1), lacksRoom ? 2 : 1);
}
