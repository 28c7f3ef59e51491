import type { MoveRequest } from './move.ts';
import { formatMove, formatRequest, parseRequest } from './notation.ts';
import { isWon, type Position } from './position.ts';
import { refuse } from './reason.ts';
import { ok, type Result } from './result.ts';
import { playMove, type Step } from './step.ts';

/** Plays every move or none, and names the first that is illegal. */
export function playLine(start: Position, requests: readonly MoveRequest[]): Result<Step[]> {
  const steps: Step[] = [];
  for (const request of requests) {
    const step = playMove(endOf(start, steps), request);
    if (!step.ok)
      return refuse('rules.inLine', { number: steps.length + 1, move: formatRequest(request), reason: step });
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

export function formatLine(steps: readonly Step[]): string {
  return steps.map(({ before, move }) => formatMove(before, move)).join(' ');
}

/** Reads what `formatLine` wrote. What people type goes through `readMoves`. */
export function parseLine(text: string): MoveRequest[] {
  if (text === '') return [];
  return text.split(' ').map((word) => {
    const request = parseRequest(word);
    if (!request) throw new Error(`Not a move: ${word}`);
    return request;
  });
}
