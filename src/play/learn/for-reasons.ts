import { rankOf } from '../../rules/card.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Reason, ReasonKind } from '../../solver/reasons/reason.ts';
import { LESSONS, type LessonName } from './course/course.ts';
import { lessonNumber } from './progress.ts';

const TAUGHT_BY: Record<ReasonKind, LessonName> = {
  buried: 'lowCards',
  tookPlace: 'building',
  longRun: 'countFirst',
  filledCell: 'keepCells',
  cellForRun: 'keepCells',
  parkedBase: 'cells',
  spentColumn: 'singleCard',
  singleCard: 'singleCard',
  columnForRun: 'columnWorth',
  sentHome: 'building',
  leftCovered: 'lowCards',
  splitRun: 'runs',
  deadEnd: 'keepCells',
  changedNothing: 'countFirst',
  movedTwice: 'countFirst',
  detour: 'countFirst',
  goesByItself: 'home',
};

/** The lesson that teaches a player to avoid a mistake. */
export function lessonFor({ kind, cards }: Reason): { number: number; title: Phrase } {
  const isAce = kind === 'leftCovered' && rankOf(cards[0]) === 1;
  const number = lessonNumber(isAce ? 'aces' : TAUGHT_BY[kind]);
  return { number, title: LESSONS[number - 1].title };
}
