import { parseLine } from '../notation/line.ts';
import { playLine } from '../rules/line.ts';
import { legalMoves, type Move } from '../rules/move.ts';
import { type Position, positionKey } from '../rules/position.ts';
import { unwrap } from '../rules/result.ts';
import { applyMove } from '../rules/step.ts';
import { checkWinQuickly } from './check.ts';
import { decide } from './search.ts';
import type { Verdict } from './verdict.ts';

/** Settles nineteen positions in twenty, for no more than it costs to play a known win out. */
const FIRST_BUDGET = 600;

/** A win from an earlier position of the same game, in notation. */
export interface KnownWin {
  readonly start: Position;
  readonly line: string;
}

/** The known win from here, if this position or one a move away lies on it, as after any move that can be played back. */
function rejoined(position: Position, { start, line }: KnownWin): Move[] | null {
  const steps = unwrap(playLine(start, parseLine(line)));
  const playedAt = new Map(steps.map(({ before }, played) => [positionKey(before), played]));
  for (const move of [null, ...legalMoves(position)]) {
    const played = playedAt.get(positionKey(move ? applyMove(position, move).after : position));
    if (played !== undefined) return [...(move ? [move] : []), ...steps.slice(played).map((step) => step.move)];
  }
  return null;
}

function search(position: Position, budget: number, known?: KnownWin): Verdict {
  const first = known && decide(position, Math.min(budget, FIRST_BUDGET)).result;
  if (first && first.verdict !== 'unknown') return first;
  const moves = known && rejoined(position, known);
  return moves ? { verdict: 'solved', moves } : decide(position, budget).result;
}

/** Any win, however long, or a proof that there is none, within about `budget` states. */
export function quickVerdict(position: Position, budget: number, known?: KnownWin): Verdict {
  const found = search(position, budget, known);
  if (found.verdict === 'solved') checkWinQuickly(position, found.moves);
  return found;
}
