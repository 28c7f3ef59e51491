import { createHash } from 'node:crypto';

/** Short enough for a button's id. */
const DIGEST_LENGTH = 8;

/** Names a game's first moves. Unlike a revision, it stays the same whatever is played after them. */
export type LineKey = readonly [length: number, digest: string];

export function firstMoves(moves: string, count: number): string {
  return moves.split(' ', count).join(' ');
}

export function lineKeyOf(moves: string, count?: number): LineKey {
  const first = moves === '' ? [] : moves.split(' ', count);
  return [first.length, createHash('sha256').update(first.join(' ')).digest('base64url').slice(0, DIGEST_LENGTH)];
}

export function startsWithLine(moves: string, [length, digest]: LineKey): boolean {
  const [ownLength, ownDigest] = lineKeyOf(moves, length);
  return ownLength === length && ownDigest === digest;
}
