import { unorderedKey } from '../../../rules/choices.ts';
import { isDeadEnd } from '../../../rules/dead-end.ts';
import { endOf } from '../../../rules/line.ts';
import { phrase } from '../../../rules/phrase.ts';
import { isWon, type Position } from '../../../rules/position.ts';
import type { Step } from '../../../rules/step.ts';
import { type Cost, costOf } from './cost.ts';
import { type Goal, isMet } from './goal.ts';
import type { Lesson } from './lessons.ts';
import { shortestWay } from './way.ts';

export { LESSONS, type Lesson, type LessonName } from './lessons.ts';

export type Judgement =
  | { readonly state: 'open'; readonly movesLeft: number | null }
  | { readonly state: 'done' }
  | ({ readonly state: 'wrong' } & Cost);

/** All players share it. It cannot outgrow the few thousand positions that the lessons lead to. */
const reachable = new Map<string, boolean>();

function movesLeftAfter(goal: Goal, played: number): number {
  return (goal.moves ?? Infinity) - played;
}

function canReach({ name }: Lesson, goal: Goal, position: Position, movesLeft: number): boolean {
  const key = `${name} ${movesLeft} ${unorderedKey(position)}`;
  const answer = reachable.get(key) ?? shortestWay(goal, position, movesLeft) !== null;
  reachable.set(key, answer);
  return answer;
}

/** Blames the move that put the goal out of reach, even if more were made after it. */
function costOfLine(goal: Goal, steps: readonly Step[], at = steps.length - 1): Cost {
  const step = steps[at];
  const missed = shortestWay(goal, step.before, movesLeftAfter(goal, at));
  return missed
    ? costOf({ goal, step, missed, movesLeft: movesLeftAfter(goal, at + 1) })
    : costOfLine(goal, steps, at - 1);
}

function judgeDeal(position: Position): Judgement {
  if (!isDeadEnd(position)) return { state: 'open', movesLeft: null };
  return { state: 'wrong', cost: phrase('lesson.cost.deadEnd'), marks: position.cells.filter((card) => card !== null) };
}

/** Unlike `judgeLesson`, it needs no search. */
export function meetsGoal({ aim, start }: Lesson, steps: readonly Step[]): boolean {
  const position = endOf(start, steps);
  return aim ? movesLeftAfter(aim, steps.length) >= 0 && isMet(aim, position) : isWon(position);
}

/** A line is wrong exactly when no line that goes on from it meets the goal. */
export function judgeLesson(lesson: Lesson, steps: readonly Step[]): Judgement {
  if (meetsGoal(lesson, steps)) return { state: 'done' };
  const { aim } = lesson;
  const position = endOf(lesson.start, steps);
  if (!aim) return judgeDeal(position);
  const movesLeft = movesLeftAfter(aim, steps.length);
  if (canReach(lesson, aim, position, movesLeft)) return { state: 'open', movesLeft: aim.moves ? movesLeft : null };
  return { state: 'wrong', ...costOfLine(aim, steps) };
}

/** The first move of a shortest way, so hints never circle. The whole deal takes its hints from the solver. */
export function lessonHint({ aim, start }: Lesson, steps: readonly Step[]): Step | undefined {
  return aim ? shortestWay(aim, endOf(start, steps), movesLeftAfter(aim, steps.length))?.[0] : undefined;
}
