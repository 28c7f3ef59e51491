import { type Card, KING, rankOf, suitOf } from '../../rules/card.ts';
import { realMoves, unorderedKey } from '../../rules/choices.ts';
import type { Move } from '../../rules/move.ts';
import { isWon, type Position } from '../../rules/position.ts';
import { buildsOn } from '../../rules/ruleset.ts';
import { applyMove } from '../../rules/step.ts';
import type { Goal } from './puzzle.ts';

/**
 * Cards that lie over a lower card of their own suit, and so must move before they can go home. Those of one run could
 * move together, so each run gives only one. No win is shorter than this list.
 */
export function blockers({ columns, ruleset }: Position): Card[] {
  const found: Card[] = [];
  for (const column of columns) {
    const lowest = [KING, KING, KING, KING];
    let isRunCounted = false;
    column.forEach((card, depth) => {
      if (depth > 0 && !buildsOn(ruleset, card, column[depth - 1])) isRunCounted = false;
      if (rankOf(card) <= lowest[suitOf(card)]) lowest[suitOf(card)] = rankOf(card);
      else if (!isRunCounted) {
        found.push(card);
        isRunCounted = true;
      }
    });
  }
  return found;
}

/** What searches from one puzzle have found out, by position and moves left. Its size is the work done. */
export type Known = Map<string, boolean>;

/** A position with so many moves left. Puzzles are stored with these, so their form must not change. */
export function stageKey(position: Position, moves: number): string {
  return `${moves} ${unorderedKey(position)}`;
}

/** Exact. Once `known` has outgrown `budget` it gives up, and its answers mean nothing. */
export function winsWithin(position: Position, moves: number, known: Known = new Map(), budget = Infinity): boolean {
  if (isWon(position)) return true;
  if (moves <= 0 || blockers(position).length > moves || known.size > budget) return false;
  const key = stageKey(position, moves);
  const wins = known.get(key) ?? winningMoves(position, moves, known, budget).length > 0;
  known.set(key, wins);
  return wins;
}

/** Tries every move, even after one has won, so that `known` gets every winning line. */
export function winningMoves(position: Position, moves: number, known: Known = new Map(), budget = Infinity): Move[] {
  return realMoves(position).filter((move) => winsWithin(applyMove(position, move).after, moves - 1, known, budget));
}

/** For a position that has a win in `moves`, and none shorter. */
export function winGoal(start: Position, moves: number): Goal {
  const known: Known = new Map();
  winningMoves(start, moves, known);
  return { kind: 'win', moves, through: [...known.keys()].filter((key) => known.get(key)) };
}
