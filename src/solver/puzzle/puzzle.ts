import type { Move } from '../../rules/move.ts';
import type { Position } from '../../rules/position.ts';

export type Goal =
  /** `through` has the `stageKey` of every position between the start and a win in that many `moves`. */
  | { readonly kind: 'win'; readonly moves: number; readonly through: readonly string[] }
  /**
   * Of `choices` moves, those in `right` are won, and all that are not `undecided` are proved to lose.
   * Only a puzzle from a review has several right moves, or any undecided.
   */
  | {
      readonly kind: 'only';
      readonly right: readonly Move[];
      readonly undecided?: readonly Move[];
      readonly choices: number;
    };

export interface Puzzle {
  readonly start: Position;
  readonly goal: Goal;
  /** A win that begins with the answer. */
  readonly line: readonly Move[];
  /** The rating that it starts from. */
  readonly estimate: number;
}
