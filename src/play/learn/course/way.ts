import { realMoves, unorderedKey } from '../../../rules/choices.ts';
import { cardsHome, moveCapacity, type Position } from '../../../rules/position.ts';
import { applyMove, type Step } from '../../../rules/step.ts';
import { fewestMoves, type Goal } from './goal.ts';

interface Reached {
  readonly position: Position;
  readonly way: readonly Step[];
  readonly isMet: boolean;
}

/** Of two ways that are as short, a hint should show the one that sends cards home and keeps room. */
function worstFirst({ after: a }: Step, { after: b }: Step): number {
  return cardsHome(a) - cardsHome(b) || moveCapacity(a) - moveCapacity(b);
}

/**
 * A shortest way to the goal within `movesLeft`, by A*, or null if there is none. It has no budget and runs on the main
 * thread, so a lesson must leave few positions to search: by its limit, or by having little room.
 */
export function shortestWay(goal: Goal, start: Position, movesLeft: number): readonly Step[] | null {
  const byLength: Reached[][] = [];
  const reachedIn = new Map<string, number>();
  let length = 0;
  const reach = (position: Position, way: readonly Step[]) => {
    const more = fewestMoves(goal, position);
    if (way.length + more > movesLeft) return;
    const key = unorderedKey(position);
    if ((reachedIn.get(key) ?? Infinity) <= way.length) return;
    reachedIn.set(key, way.length);
    const atLeast = Math.max(length, way.length + more);
    byLength[atLeast] ??= [];
    byLength[atLeast].push({ position, way, isMet: more === 0 });
  };
  reach(start, []);
  for (; length < byLength.length; length++) {
    for (let next = byLength[length]?.pop(); next; next = byLength[length].pop()) {
      const { position, way, isMet } = next;
      if (isMet) return way;
      const steps = realMoves(position).map((move) => applyMove(position, move));
      for (const step of steps.sort(worstFirst)) reach(step.after, [...way, step]);
    }
  }
  return null;
}
