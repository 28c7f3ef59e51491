import { type Move, type MoveRequest, resolveMove } from './move.ts';
import { isPlace, isSource } from './place.ts';
import type { Position } from './position.ts';

/** `26`, or `26v3` when the request names a count. */
export function formatRequest({ from, to, count }: MoveRequest): string {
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
