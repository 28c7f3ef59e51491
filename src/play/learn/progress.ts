import { query, scalar, scalars } from '../../db/query.ts';
import { playedSteps } from '../../rules/edit.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Play } from '../core/index.ts';
import type { Game, SavedGame } from '../game/index.ts';
import { type Judgement, judgeLesson, LESSONS, type Lesson, type LessonName } from './course/course.ts';

export interface ListedLesson {
  /** Counted from 1. */
  readonly number: number;
  readonly title: Phrase;
  readonly isDone: boolean;
}

export function lessonNumber(name: LessonName): number {
  return LESSONS.findIndex((lesson) => lesson.name === name) + 1;
}

export function lessonOf({ db }: Play, game: SavedGame): Lesson {
  const name = scalar(db, 'SELECT name FROM lesson_games WHERE game_id = ?', game.id);
  const lesson = LESSONS.find((each) => each.name === name);
  if (!lesson) throw new Error(`Game ${game.id} is not a lesson`);
  return lesson;
}

export function lessonsOf({ db }: Play, playerId: string): ListedLesson[] {
  const done = scalars<string>(db, 'SELECT name FROM lesson_games WHERE player_id = ? AND is_done', playerId);
  return LESSONS.map(({ name, title }, index) => ({ number: index + 1, title, isDone: done.includes(name) }));
}

/** Null once all are done. */
export function firstUndone(play: Play, playerId: string): number | null {
  return lessonsOf(play, playerId).find(({ isDone }) => !isDone)?.number ?? null;
}

export function isDone({ db }: Play, game: SavedGame): boolean {
  return scalar(db, 'SELECT is_done FROM lesson_games WHERE game_id = ?', game.id) === 1;
}

/** Undo and doing it again take nothing away. */
export function markDone({ db }: Play, game: Game): void {
  query(db, 'UPDATE lesson_games SET is_done = 1 WHERE game_id = ? AND NOT is_done').run(game.id);
}

export function judgementOf(play: Play, game: Game): Judgement {
  return judgeLesson(lessonOf(play, game), playedSteps(game));
}
