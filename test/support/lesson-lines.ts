import { judgeLesson, type Lesson, lessonHint } from '../../src/play/learn/course/course.ts';
import { endOf } from '../../src/rules/line.ts';
import { legalMoves } from '../../src/rules/move.ts';
import { applyMove, type Step } from '../../src/rules/step.ts';

/** To the goal of a short lesson, by its hints. */
export function hintedSteps(lesson: Lesson): Step[] {
  const steps: Step[] = [];
  while (judgeLesson(lesson, steps).state === 'open') steps.push(lessonHint(lesson, steps));
  return steps;
}

/** Those that leave the hinted way by one move, the shortest first. */
export function wrongTurns(lesson: Lesson): Step[][] {
  const way = lesson.solution ? [] : hintedSteps(lesson);
  return way
    .flatMap((_, played) => {
      const before = way.slice(0, played);
      const position = endOf(lesson.start, before);
      return legalMoves(position).map((move) => [...before, applyMove(position, move)]);
    })
    .filter((steps) => judgeLesson(lesson, steps).state === 'wrong');
}
