import { readBoard } from '../../../notation/read-board.ts';
import type { Card } from '../../../rules/card.ts';
import { endOf } from '../../../rules/line.ts';
import { legalMoves } from '../../../rules/move.ts';
import { phrase } from '../../../rules/phrase.ts';
import { isWon, type Position } from '../../../rules/position.ts';
import { type Phrase, unwrap } from '../../../rules/result.ts';
import { applyMove, type Step } from '../../../rules/step.ts';

export type LessonName =
  | 'home'
  | 'building'
  | 'cells'
  | 'emptyColumn'
  | 'runs'
  | 'aces'
  | 'lowCards'
  | 'keepCells'
  | 'columnWorth'
  | 'singleCard'
  | 'countFirst'
  | 'wholeDeal';

export interface Lesson {
  /** It is stored with a player's progress, so it never changes. */
  readonly name: LessonName;
  readonly title: Phrase;
  readonly goal: Phrase;
  readonly takeaway: Phrase;
  readonly start: Position;
  /** The cards that matter. */
  readonly marks: readonly Card[];
  /** A tap that could mean more than one move asks which. */
  readonly neverGuesses: boolean;
  /** A win in notation, for the lesson that is a whole deal. */
  readonly solution?: string;
}

export type Judgement =
  | { readonly state: 'open'; readonly movesLeft: number | null }
  | { readonly state: 'done' }
  | { readonly state: 'wrong'; readonly cost: Phrase; readonly marks: readonly Card[] };

const HOME_BOARD = 'Foundations: H-Q C-K D-K S-Q\n: KH\n: KS\n:\n:\n:\n:\n:\n:';

export const LESSONS: readonly Lesson[] = [
  {
    name: 'home',
    title: phrase('button.home'),
    goal: phrase('learn.offer'),
    takeaway: phrase('learn.offer'),
    start: unwrap(readBoard(HOME_BOARD)).position,
    marks: [],
    neverGuesses: false,
  },
];

export function judgeLesson(lesson: Lesson, steps: readonly Step[]): Judgement {
  return isWon(endOf(lesson.start, steps)) ? { state: 'done' } : { state: 'open', movesLeft: null };
}

export function lessonHint(lesson: Lesson, steps: readonly Step[]): Step | undefined {
  const position = endOf(lesson.start, steps);
  return applyMove(position, legalMoves(position)[0]);
}
