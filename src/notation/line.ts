import { type Move, type MoveRequest, resolveMove } from '../rules/move.ts';
import { isPlace, isSource, type Place } from '../rules/place.ts';
import type { Position } from '../rules/position.ts';
import type { Step } from '../rules/step.ts';

/** `26`, or `26v3` when the request names a count. */
export function formatRequest({ from, to, count }: { from: Place; to: Place; count?: number }): string {
  return count === undefined ? from + to : `${from}${to}v${count}`;
}

/** Reads exactly what `formatRequest` writes. */
export function parseRequest(text: string): MoveRequest | null {
  const from = text.charAt(0);
  const to = text.charAt(1);
  if (!isSource(from) || !isPlace(to)) return null;
  if (text.length === 2) return { from, to };
  return /^..v\d+$/.test(text) ? { from, to, count: Number(text.slice(3)) } : null;
}

/** Writes the count only where leaving it out would mean another move. */
export function formatMove(position: Position, move: Move): string {
  const bare = { from: move.from, to: move.to };
  const implied = resolveMove(position, bare);
  return formatRequest(implied.ok && implied.value.count === move.count ? bare : move);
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
