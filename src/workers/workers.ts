import type { BoardScene, Look } from '../render/scene.ts';
import type { Move } from '../rules/move.ts';
import type { Position } from '../rules/position.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import type { Analysis, Effort, Foothold, LineReview, Verdict } from '../solver/verdict.ts';

/** Work that a player waits for goes ahead of work done in advance. */
export type Urgency = 'player' | 'background';

/** All slow work, off the event loop. A call rejects with `WorkersBusy` or `WorkerFailed`. */
export interface Workers {
  /** A short win from here, on the thread that does nothing but hints. */
  hint(position: Position): Promise<Verdict>;
  /** The latest position of the line, later than `known` moves in, that a bounded search wins. On the hint thread. */
  lastWinnable(start: Position, moves: readonly Move[], known: number): Promise<Foothold | null>;
  analyse(position: Position, effort: Effort, urgency: Urgency): Promise<Analysis>;
  /** The first of these numbered deals that a bounded search wins, and that `analyse` then solves at `par`. */
  firstWinnable(deals: readonly number[], ruleset: Ruleset): Promise<{ deal: number; analysis: Analysis } | null>;
  /** `solution` is a known win from `start`, or empty. Progress runs from 0 to 1. */
  review(
    start: Position,
    moves: readonly Move[],
    solution: readonly Move[],
    onProgress: (share: number) => void,
  ): Promise<LineReview>;
  /** An animated GIF. */
  animate(scenes: readonly BoardScene[], look: Look): Promise<Uint8Array>;
  /** Jobs waiting or running. */
  backlog(): { hints: number; other: number };
  close(): Promise<void>;
}

/** The queue is full. */
export class WorkersBusy extends Error {}

/** The thread died or the job threw. The next job gets a fresh thread. */
export class WorkerFailed extends Error {}
