import type { Move } from '../../rules/move.ts';
import type { Position } from '../../rules/position.ts';

export type Goal =
  | { readonly kind: 'win'; readonly moves: number }
  /** Of `choices` moves, all but those in `right` are proved to lose. Only a puzzle from a review has more than one. */
  | { readonly kind: 'only'; readonly right: readonly Move[]; readonly choices: number };

export interface Puzzle {
  readonly start: Position;
  readonly goal: Goal;
  /** A win that begins with the answer. */
  readonly line: readonly Move[];
  /** The rating that it starts from. */
  readonly estimate: number;
}
