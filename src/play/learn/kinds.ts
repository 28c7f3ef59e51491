import type { Card } from '../../rules/card.ts';
import { playedSteps } from '../../rules/edit.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Step } from '../../rules/step.ts';
import { knownVerdict } from '../coach/index.ts';
import { type Actor, type Play, Refusal } from '../core/index.ts';
import { type Game, type GameView, type Kind, type Slot, turnTo } from '../game/index.ts';
import { type Judgement, judgeLesson, LESSONS, type Lesson, lessonHint, meetsGoal } from './course/course.ts';
import { openLesson, resumeLesson, unfinishedLesson } from './open.ts';
import { firstUndone, isDone, judgementOf, lessonNumber, lessonOf, markDone } from './progress.ts';

export interface LessonView {
  readonly number: number;
  readonly count: number;
  readonly title: Phrase;
  readonly goal: Phrase;
  /** It is played to the last card, as any game is. */
  readonly isWholeDeal: boolean;
  readonly state: Judgement['state'];
  /** What to take away once it is done, or what a wrong turn has cost. */
  readonly note: Phrase | null;
  readonly marks: readonly Card[];
  /** Null where the goal sets no limit. */
  readonly movesLeft: number | null;
  /** The lesson to go on to. Null at the last, once all are done. */
  readonly next: number | null;
}

declare module '../game/index.ts' {
  interface GameView {
    readonly lesson?: LessonView;
  }
}

/** A whole deal is too large for the course's own judge, so there a wrong turn is one that the solver has proved to lose. */
function shownJudgement(play: Play, game: Game, lesson: Lesson): Judgement {
  const judgement = judgeLesson(lesson, playedSteps(game));
  const isLost = lesson.solution && judgement.state === 'open' && knownVerdict(play, game, false) === 'lost';
  return isLost ? { state: 'wrong', cost: phrase('learn.dealLost'), marks: [] } : judgement;
}

function lessonViewOf(play: Play, game: Game): LessonView {
  const lesson = lessonOf(play, game);
  const judgement = shownJudgement(play, game, lesson);
  const [number, count] = [lessonNumber(lesson.name), LESSONS.length];
  const next = number < count ? number + 1 : firstUndone(play, game.playerId);
  const { title, goal } = lesson;
  const known = {
    number,
    count,
    title,
    goal,
    isWholeDeal: Boolean(lesson.solution),
    next,
    state: judgement.state,
    movesLeft: null,
  };
  switch (judgement.state) {
    case 'open':
      return { ...known, note: null, marks: lesson.marks, movesLeft: judgement.movesLeft };
    case 'wrong':
      return { ...known, note: judgement.cost, marks: judgement.marks };
    case 'done':
      return { ...known, note: lesson.takeaway, marks: [] };
  }
}

/** Nothing in a lesson is measured or marked. */
function view(play: Play, _: Actor, game: Game, usual: GameView): GameView {
  const lesson = lessonViewOf(play, game);
  return {
    ...usual,
    lesson,
    par: null,
    goal: lesson.goal,
    outcome: null,
    assisted: false,
    notices: [],
    isForNovices: true,
  };
}

function whyOver({ state }: Judgement): Phrase | null {
  if (state === 'open') return null;
  return phrase(state === 'done' ? 'refusal.lessonDone' : 'refusal.lessonWrongTurn');
}

/** A typed line stops at the move that ends the lesson. */
function judge(play: Play, game: Game, steps: readonly Step[], from: number): readonly Step[] {
  const lesson = lessonOf(play, game);
  for (let played = from; played < steps.length; played++) {
    const over = whyOver(judgeLesson(lesson, steps.slice(0, played)));
    if (over && played === from) throw new Refusal(over);
    if (over) return steps.slice(0, played);
  }
  return steps;
}

const LESSON_SLOT: Slot = {
  name: 'lesson',
  resume: resumeLesson,
  games: (play, playerId) => [unfinishedLesson(play, playerId)],
};

/** The last lesson, which is played, hinted and reviewed as any deal is. */
export const LESSON_DEAL_KIND: Kind = {
  slot: LESSON_SLOT,
  history: {
    family: 'lesson',
    hidesPar: true,
    resultOf: (play, game) => (isDone(play, game) ? 'won' : null),
    verdict: (play, game) => (isDone(play, game) ? phrase('history.lessonDone') : null),
    again: (play, actor, game) =>
      turnTo(play, actor, openLesson(play, actor, { lesson: lessonNumber(lessonOf(play, game).name) })),
  },
  inStatistics: false,
  isAnyDifficulty: true,
  canRetry: true,
  tellsOfLoss: true,
  title: (play, game) =>
    phrase('learn.heading', { number: lessonNumber(lessonOf(play, game).name), count: LESSONS.length }),
  view,
  takesResults: () => false,
  onOpen(play, _, game) {
    if (meetsGoal(lessonOf(play, game), playedSteps(game))) markDone(play, game);
  },
};

/** A few moves towards a goal. */
export const LESSON_KIND: Kind = {
  ...LESSON_DEAL_KIND,
  isDrill: true,
  canRetry: false,
  tellsOfLoss: false,
  view(play, actor, game, usual) {
    const shown = view(play, actor, game, usual);
    return { ...shown, isDecided: shown.lesson?.state !== 'open' };
  },
  bars(play, game, use) {
    if (use === 'hint') return whyOver(judgementOf(play, game));
    return use === 'export' ? null : phrase('refusal.lessonTooShort');
  },
  judge,
  hint: (play, game) => lessonHint(lessonOf(play, game), playedSteps(game)),
};
