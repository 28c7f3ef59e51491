import { type Card, DECK, rankOf, suitOf } from '../../src/rules/card.ts';
import { legalMoves } from '../../src/rules/move.ts';
import { isWon, type Position } from '../../src/rules/position.ts';
import type { Ruleset } from '../../src/rules/ruleset.ts';
import { applyMove } from '../../src/rules/step.ts';
import { type Pick, shuffled } from '../support/games.ts';

// A judge that shares nothing with the solver: it knows only `src/rules`.

export function unorderedKey({ columns, cells }: Position): string {
  return `${columns.map(String).sort().join('|')}/${cells.map(String).sort()}`;
}

export function successors(position: Position): Position[] {
  return legalMoves(position).map((move) => applyMove(position, move).after);
}

/** Whether any line wins, or null if there are more than `limit` positions to try. */
export function canBeWon(start: Position, limit = Number.POSITIVE_INFINITY): boolean | null {
  const atHome = ({ foundations }: Position) => foundations.reduce((sum, rank) => sum + rank);
  const seen = new Set([unorderedKey(start)]);
  const waiting = [start];
  for (let position = waiting.pop(); position; position = waiting.pop()) {
    if (isWon(position)) return true;
    if (seen.size > limit) return null;
    for (const next of successors(position).sort((a, b) => atHome(a) - atHome(b))) {
      const key = unorderedKey(next);
      if (!seen.has(key)) waiting.push(next);
      seen.add(key);
    }
  }
  return false;
}

/** The last ranks of a game with the low cards mostly buried and the cells mostly full, so that many are lost. */
export function tightEndgame(pick: Pick, ruleset: Ruleset, ranksHome: number): Position {
  const foundations = [0, 1, 2, 3].map(() => ranksHome + pick(2));
  const left = shuffled(
    DECK.filter((card) => rankOf(card) > foundations[suitOf(card)]),
    pick,
  )
    .map((card) => ({ card, depth: rankOf(card) + pick(2) }))
    .sort((a, b) => a.depth - b.depth)
    .map(({ card }) => card);
  const cells = Array.from({ length: ruleset.cells }, () => (pick(5) > 0 ? (left.pop() ?? null) : null));
  const columns: Card[][] = Array.from({ length: 8 }, () => []);
  for (const [index, card] of left.entries()) columns[index % 8].push(card);
  return { ruleset, columns, cells, foundations };
}
