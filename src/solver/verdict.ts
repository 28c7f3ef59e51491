import type { Move } from '../rules/move.ts';
import type { Difficulty } from '../rules/par.ts';
import type { Reason } from './reasons/reason.ts';

export const EFFORTS = ['quick', 'par', 'deep'] as const;
export type Effort = (typeof EFFORTS)[number];

/** The most states that a search for a winnable deal may spend, on all its candidates. */
export const CANDIDATES_BUDGET = 3_000_000;

/** The same for the verdict on a move. What this leaves undecided, a full arena nearly always does too. */
export const VERDICT_BUDGET = 300_000;

/** `solved` lines have replayed to a win through the rules, and `impossible` is proved. */
export type Verdict =
  | { readonly verdict: 'solved'; readonly moves: readonly Move[] }
  | { readonly verdict: 'impossible' }
  | { readonly verdict: 'unknown' };

export interface Rating {
  readonly difficulty: Difficulty;
  /** From 0 to 1, higher is harder: roughly the share of deals that are easier. */
  readonly score: number;
}

/** The rating comes with solved games under the standard rules, at `par` and `deep` effort. */
export type Analysis = Verdict & { readonly rating?: Rating };

/** The position after the first `played` moves of a line, and moves that win from it. */
export interface WinnablePoint {
  readonly played: number;
  readonly moves: readonly Move[];
}

/** A move that lengthened the shortest win found. */
export interface CostlyMove {
  /** Counted from 0. */
  readonly index: number;
  readonly cost: number;
  readonly better: Move;
}

export interface Mistake {
  /** Counted from 0. */
  readonly index: number;
  /** Null for the move that lost, or may have. */
  readonly cost: number | null;
  /** A whole win from before the move. */
  readonly better: readonly Move[];
  readonly reason: Reason | null;
}

export interface LineReview {
  /** For each position from the start to the end, the shortest win found; null where none was. */
  readonly movesNeeded: readonly (number | null)[];
  /** The move after the last winnable position, or else the costliest moves, worst first. */
  readonly mistakes: readonly Mistake[];
  readonly finding:
    | { readonly kind: 'won' | 'winnable'; readonly costliest: readonly CostlyMove[] }
    /** Move `lastWinnable.played` (from 0) is proved to leave no win. */
    | { readonly kind: 'lost'; readonly lastWinnable: WinnablePoint }
    /** No win was found after `lastWinnable`. `lostBy` moves are proved to leave none, if any are. */
    | { readonly kind: 'unsure'; readonly lastWinnable: WinnablePoint | null; readonly lostBy: number | null }
    | { readonly kind: 'never-winnable' };
}
