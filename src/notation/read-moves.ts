import type { MoveRequest } from '../rules/move.ts';
import { failure } from '../rules/phrase.ts';
import { ok, type Result } from '../rules/result.ts';
import { bareLine, writtenMoves } from './moves/written-line.ts';
import { ANY_CELL } from './moves/written-move.ts';

export const MAX_MOVES_A_LINE = 500;

/** Reads moves that name their places, as people type or paste them. Given a position, `readLine` reads more. */
export function readMoves(text: string): Result<MoveRequest[]> {
  const line = bareLine(text);
  const written = line.ok ? writtenMoves(line.value.text, MAX_MOVES_A_LINE) : line;
  if (!written.ok) return written;
  const requests: MoveRequest[] = [];
  for (const { text: move, ...request } of written.value) {
    if (typeof request.from === 'number' || request.from === ANY_CELL || request.to === ANY_CELL) {
      const reason = failure(typeof request.from === 'number' ? 'read.move.notAMove' : 'read.move.whichCell');
      return failure('rules.inLine', { number: requests.length + 1, move, reason });
    }
    requests.push(request as MoveRequest);
  }
  return ok(requests);
}
