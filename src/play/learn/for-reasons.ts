import type { Phrase } from '../../rules/result.ts';
import type { Reason, ReasonKind } from '../../solver/reasons/reason.ts';
import { LESSONS, type LessonName } from './course/course.ts';
import { lessonNumber } from './progress.ts';

const TAUGHT_BY: Record<ReasonKind, LessonName> = {
  filledCell: 'keepCells',
  buried: 'lowCards',
  spentColumn: 'columnWorth',
  movedTwice: 'countFirst',
};

/** The lesson that teaches a player to avoid a mistake. */
export function lessonFor({ kind }: Reason): { number: number; title: Phrase } {
  const number = lessonNumber(TAUGHT_BY[kind]);
  return { number, title: LESSONS[number - 1].title };
}
