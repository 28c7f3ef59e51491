import type { BoardOptions } from '../notation/board/readings.ts';
import type { Imported } from '../notation/read-import.ts';
import type { Look } from '../render/scene.ts';
import type { Move } from '../rules/move.ts';
import type { Position } from '../rules/position.ts';
import type { Result } from '../rules/result.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import type { Goal, Puzzle } from '../solver/puzzle/puzzle.ts';
import type { KnownWin } from '../solver/quick-verdict.ts';
import type { Analysis, Effort, LineReview, Verdict, WinnablePoint } from '../solver/verdict.ts';

/** Work that a player waits for goes ahead of work done in advance. */
export type Urgency = 'player' | 'background';

interface VerdictWish {
  readonly playerId: string;
  /** The win is shortened as a hint's is, for a caller that tells its length. */
  readonly isShort?: boolean;
  /** It may spare a search. */
  readonly known?: KnownWin;
  /** Gives up a search that has not begun. */
  readonly signal?: AbortSignal;
}

/**
 * All slow work, off the event loop. A call rejects with `WorkersBusy` or `WorkerFailed`.
 * `playerId` says whose share of the threads' time the work comes out of.
 */
export interface Workers {
  /** A short win from here. */
  hint(position: Position, playerId?: string): Promise<Verdict>;
  /** Any win from here, or a proof that there is none. No hint waits for it. Null if it was given up. */
  verdict(position: Position, wish: VerdictWish): Promise<Verdict | null>;
  /** Starts their thread, so that the first one is not late. */
  expectVerdicts(): void;
  /** The latest position of the line, later than `known` moves in, that a bounded search wins. */
  lastWinnable(
    start: Position,
    moves: readonly Move[],
    known: number,
    playerId?: string,
  ): Promise<WinnablePoint | null>;
  /** A player's job stops one in the `background`, which then starts again. */
  analyse(position: Position, effort: Effort, urgency: Urgency, playerId?: string): Promise<Analysis>;
  /** The first of these numbered deals that a bounded search wins, and that `analyse` then solves at `par`. */
  firstWinnable(
    deals: readonly number[],
    ruleset: Ruleset,
    playerId?: string,
  ): Promise<{ deal: number; analysis: Analysis } | null>;
  /** `solution` is a known win from `start`, or empty. Progress runs from 0 to 1. */
  review(
    start: Position,
    moves: readonly Move[],
    solution: readonly Move[],
    onProgress: (share: number) => void,
    playerId?: string,
  ): Promise<LineReview>;
  /** A board that may be several positions is looked for among a million deals. */
  readImport(text: string, options: BoardOptions, playerId?: string): Promise<Result<Imported>>;
  /** An animated GIF, with its words in `language`. */
  animate(
    line: { start: Position; moves: readonly Move[] },
    look: Look,
    language?: string,
    playerId?: string,
  ): Promise<Uint8Array>;
  /** The puzzles of one kind in a numbered deal. In the `background` it has a thread that nothing else waits for. */
  puzzles(deal: number, kind: Goal['kind'], urgency: Urgency, playerId?: string): Promise<Puzzle[]>;
  /** A puzzle of a position that `line` wins, where all moves but the `candidates` lose. For nobody, it is background work. */
  ownPuzzle(start: Position, line: readonly Move[], candidates: readonly Move[], playerId?: string): Promise<Puzzle>;
  /** The goals of Win in N puzzles that are proved already. */
  winGoals(puzzles: readonly { start: Position; moves: number }[]): Promise<Goal[]>;
  /** Jobs waiting or running. */
  backlog(): { hints: number; other: number };
  close(): Promise<void>;
}

/** The queue is full. */
export class WorkersBusy extends Error {}

/** The thread died or the job threw. The next job gets a fresh thread. */
export class WorkerFailed extends Error {}
