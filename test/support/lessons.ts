import { formatLine } from '../../src/notation/line.ts';
import { judgeLesson, LESSONS, lessonHint } from '../../src/play/learn/course/course.ts';
import { lessonNumber } from '../../src/play/learn/progress.ts';
import { endOf } from '../../src/rules/line.ts';
import { legalMoves } from '../../src/rules/move.ts';
import { applyMove, type Step } from '../../src/rules/step.ts';

export const LAST_LESSON = LESSONS.length;
/** One that can go wrong. */
export const WARNING_LESSON = lessonNumber('singleCard');

/** The moves that the hints of a lesson would give. */
export function wayThrough(number: number): string {
  const lesson = LESSONS[number - 1];
  if (lesson.solution) return lesson.solution;
  const steps: Step[] = [];
  while (judgeLesson(lesson, steps).state === 'open') steps.push(lessonHint(lesson, steps));
  return formatLine(steps);
}

/** The fewest moves that take a wrong turn. */
export function wrongTurnIn(number: number): string {
  const lesson = LESSONS[number - 1];
  const lines: Step[][] = [[]];
  for (const steps of lines) {
    const { state } = judgeLesson(lesson, steps);
    if (state === 'wrong') return formatLine(steps);
    const position = endOf(lesson.start, steps);
    if (state === 'open') lines.push(...legalMoves(position).map((move) => [...steps, applyMove(position, move)]));
  }
  throw new Error(`Lesson ${number} cannot go wrong`);
}
