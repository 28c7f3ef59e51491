import type { MoveRequest } from './move.ts';
import { failure } from './phrase.ts';
import { isWon, type Position } from './position.ts';
import { ok, type Result } from './result.ts';
import { playMove, type Step } from './step.ts';

/** Plays every move or none, and names the first that is illegal. */
export function playLine(start: Position, requests: readonly MoveRequest[]): Result<Step[]> {
  const steps: Step[] = [];
  for (const request of requests) {
    const step = playMove(endOf(start, steps), request);
    if (!step.ok) return failure('rules.inLine', { number: steps.length + 1, move: { move: request }, reason: step });
    steps.push(step.value);
  }
  return ok(steps);
}

export function endOf(start: Position, steps: readonly Step[]): Position {
  return steps.at(-1)?.after ?? start;
}

export function winsFrom(start: Position, requests: readonly MoveRequest[]): boolean {
  const steps = playLine(start, requests);
  return steps.ok && isWon(endOf(start, steps.value));
}
