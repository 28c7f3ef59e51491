import { playLine } from '../../rules/line.ts';
import type { Move } from '../../rules/move.ts';
import type { Position } from '../../rules/position.ts';
import { unwrap } from '../../rules/result.ts';
import { checkWin } from '../check.ts';
import type { Mistake } from '../verdict.ts';
import { blocked } from './blocked.ts';
import { type Evidence, HORIZON } from './evidence.ts';
import { follow } from './follow.ts';
import { deadEnd, leftCovered, splitRun } from './missed.ts';
import type { Reason } from './reason.ts';
import { changedNothing, movedTwice, notNeeded } from './wasted.ts';

type Finder = (evidence: Evidence) => Reason | null;

/** A move of the better line up to this one is easier to see than any other reason. */
const NEAR = 3;
/** Moving a card there and back costs two moves, so it cannot account for more. */
const MOST_WASTED = 2;

const nearlyBlocked: Finder = (evidence) => (evidence.tried.positions.length <= NEAR ? blocked(evidence) : null);

/** The most telling first. */
const HARMS: readonly Finder[] = [nearlyBlocked, leftCovered, splitRun, blocked, deadEnd];
const WASTES: readonly Finder[] = [changedNothing, movedTwice];

function findersFor(cost: number | null): readonly Finder[] {
  if (cost === null) return HARMS;
  return cost <= MOST_WASTED ? [...WASTES, notNeeded, ...HARMS] : [...HARMS, ...WASTES];
}

/** Why the move at `index` of a game is worse than `better`, if that can be shown. It makes no search. */
export function reasonFor(
  positions: readonly Position[],
  moves: readonly Move[],
  { index, cost, better: win }: Omit<Mistake, 'reason'>,
): Reason | null {
  const [played, ...later] = unwrap(playLine(positions[index], moves.slice(index, index + HORIZON)));
  const better = checkWin(played.before, win);
  const evidence = { index, played, card: played.cards[0], later, better, tried: follow(played.after, better) };
  for (const finder of findersFor(cost)) {
    const found = finder(evidence);
    if (found) return found;
  }
  return null;
}
