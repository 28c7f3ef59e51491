import { isDeadEnd } from '../src/rules/dead-end.ts';
import { LAST_DEAL, numberedDeal } from '../src/rules/deal.ts';
import { legalMoves } from '../src/rules/move.ts';
import { isCell } from '../src/rules/place.ts';
import { type Position, positionKey } from '../src/rules/position.ts';
import { applyMove, type Step } from '../src/rules/step.ts';

export const MODULUS = 2_147_483_647;

export type Pick = (below: number) => number;

/** The moves that a player prefers, three times in four. */
export type Habit = (step: Step) => boolean;

const builds: Habit = ({ move }) => !isCell(move.to);

/** Park and Miller's generator: a whole number from 0 up to, but not including, `below`. */
export function seeded(seed: number): Pick {
  let state = seed;
  return (below) => {
    state = (state * 48_271) % MODULUS;
    return state % below;
  };
}

/** A player with no plan, who never goes back. Stops when stuck. */
export function carelessLine(start: Position, length: number, pick: Pick, likes = builds): Step[] {
  const steps: Step[] = [];
  const seen = new Set([positionKey(start)]);
  for (let position = start; steps.length < length; ) {
    const fresh = legalMoves(position)
      .filter(({ from, to }) => !(isCell(from) && isCell(to)))
      .map((move) => applyMove(position, move))
      .filter(({ after }) => !seen.has(positionKey(after)));
    const liked = fresh.filter(likes);
    const choices = liked.length > 0 && pick(4) > 0 ? liked : fresh;
    if (choices.length === 0) break;
    const step = choices[pick(choices.length)];
    steps.push(step);
    position = step.after;
    seen.add(positionKey(position));
  }
  return steps;
}

const LONGEST_GAME = 60;

/** One from each game. A dead end needs no search, so none is counted. */
export function carelessPositions(count: number): Position[] {
  const pick = seeded(1);
  const positions: Position[] = [];
  while (positions.length < count) {
    const steps = carelessLine(numberedDeal(1 + pick(LAST_DEAL)), LONGEST_GAME, pick);
    const { after } = steps[pick(steps.length)];
    if (!isDeadEnd(after)) positions.push(after);
  }
  return positions;
}
