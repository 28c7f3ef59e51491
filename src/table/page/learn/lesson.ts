import type { Card } from '../../../rules/card.ts';
import { phrase } from '../../../rules/phrase.ts';
import type { Phrase } from '../../../rules/result.ts';
import type { Snapshot } from '../../protocol.ts';
import { type Game, judged } from '../game/game.ts';

export type Lesson = NonNullable<Snapshot['lesson']>;

/** The lesson, if the server has said that the board as it stands is its end or a wrong turn. */
export function endedLesson(game: Game): Lesson | null {
  const lesson = judged(game)?.lesson;
  return lesson && lesson.state !== 'open' ? lesson : null;
}

/** Those of a wrong turn go as soon as it is taken back. */
export function lessonMarks(game: Game): readonly Card[] {
  const { lesson } = game.saved;
  return lesson && (lesson.state === 'open' || judged(game)) ? lesson.marks : [];
}

export function verdictOf({ state }: Lesson): Phrase {
  return phrase(state === 'done' ? 'learn.done' : 'learn.wrongTurn');
}
