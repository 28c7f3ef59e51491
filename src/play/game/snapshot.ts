import type { Difficulty } from '../../rules/par.ts';
import type { Position } from '../../rules/position.ts';
import type { Phrase } from '../../rules/result.ts';

/** All that a player may know of their game. It has no room for the solver's line or a hint's guide. */
export interface Snapshot {
  readonly id: number;
  readonly revision: number;
  readonly kind: string;
  readonly title: Phrase;
  readonly start: Position;
  /** The player's own line in notation, with what Redo would play. */
  readonly moves: string;
  /** How many of those moves are on the board. */
  readonly cursor: number;
  readonly par: number | null;
  readonly difficulty: Difficulty | null;
  readonly assisted: boolean;
  /** The player has had help with this deal. A line that was won before that is not `assisted`. */
  readonly coached: boolean;
  readonly playedMs: number;
  readonly best: { readonly moves: number; readonly assisted: boolean; readonly ms: number } | null;
  readonly daily: DailySnapshot | null;
  readonly puzzle?: PuzzleProgress;
}

export interface DailySnapshot {
  readonly day: string;
  readonly closesAt: number;
  /** In `grace` a first win still earns the crown, but no rank. */
  readonly phase: 'open' | 'grace' | 'closed';
  /** These two are given while the board is won. */
  readonly streak: number | null;
  readonly rank: number | null;
}

/** All that a player may know of their puzzle. Nothing in it tells of the answer. */
export interface PuzzleProgress {
  readonly state: 'open' | 'solved' | 'missed';
  readonly title: Phrase;
  /** `Win in 3`, as it was set and as it stands. */
  readonly goal: Phrase;
  readonly goalLeft: Phrase;
  /** What to do, or why it is over. */
  readonly note: Phrase;
  /** What is at stake. */
  readonly terms: Phrase | null;
  /** The player's, with any `change`. */
  readonly rating: Phrase;
  /** `+12`, on the board that ended a rated try. */
  readonly change: string | null;
  readonly isProvisional: boolean;
  /** The puzzle's own rating, once it has been tried. */
  readonly difficulty: number | null;
  /** Null while it lasts. */
  readonly firstTry: 'solved' | 'missed' | 'helped' | null;
  readonly mayMoveOn: boolean;
}
