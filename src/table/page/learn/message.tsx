import { positionOf } from '../../../rules/edit.ts';
import { phrase } from '../../../rules/phrase.ts';
import { moveCapacity, runLength, sourcesOf } from '../../../rules/position.ts';
import type { Phrase } from '../../../rules/result.ts';
import { Button } from '../core/controls.tsx';
import type { Message } from '../core/kind.ts';
import { connection, hasHomeMarks, picksFirst, say } from '../core/state.ts';
import type { Game } from '../game/game.ts';
import { capacityPhrase, idlePhrase, lastMovePhrases } from '../game/messages.tsx';
import { restart } from '../game/moves.ts';
import { ReviewButton } from '../help/review.tsx';
import { endedLesson, type Lesson, verdictOf } from './lesson.ts';

function howToMove({ saved }: Game): Phrase {
  return phrase(picksFirst.value || saved.neverGuesses ? 'table.advice.pick' : 'table.advice.start');
}

/** The limit on a run is given only where some run is over it. */
function advice(game: Game, lesson: Lesson): Phrase | null {
  if (lesson.isWholeDeal)
    return game.cursor === 0 && hasHomeMarks.value ? phrase('table.learn.yellow') : idlePhrase(game);
  const position = positionOf(game);
  const isLimited = sourcesOf(position).some((source) => runLength(position, source) > moveCapacity(position));
  return isLimited ? capacityPhrase(position) : howToMove(game);
}

/** Counts the moves that the server has yet to hear of. */
function movesLeft({ saved, cursor }: Game, lesson: Lesson): Phrase[] {
  const count = lesson.movesLeft === null ? 0 : lesson.movesLeft + saved.cursor - cursor;
  return count > 0 ? [phrase('learn.movesLeft', { count })] : [];
}

function firstMessage(game: Game, told: readonly Phrase[]): Message {
  const phrases = [howToMove(game), phrase('table.learn.stuck')];
  const keys = phrase('table.learn.keys');
  const footnote = matchMedia('(pointer: fine)').matches ? keys : null;
  return { tone: 'news', phrases, footnote, spoken: [...told, keys, phrases[1]] };
}

export function RetryButton() {
  return (
    <Button isMain press={restart}>
      {say('button.retryPuzzle')}
    </Button>
  );
}

/** A whole deal can be played on when it is lost, so its cards must not shift to make room for a verdict. */
function lostMessage(lesson: Lesson, played: readonly Phrase[]): Message {
  const buttons = (
    <div class="offers">
      <RetryButton />
      <ReviewButton />
    </div>
  );
  return {
    tone: 'problem',
    phrases: [lesson.note],
    spoken: [...played, ...(lesson.note ? [lesson.note] : [])],
    buttons,
  };
}

/** The goal and the verdict have places of their own, so here they are only spoken. */
export function lessonMessage(game: Game, lesson: Lesson): Message {
  const played = lastMovePhrases(game, null);
  const ended = endedLesson(game);
  if (ended?.state === 'wrong' && ended.isWholeDeal) return lostMessage(ended, played);
  if (ended)
    return { tone: 'quiet', phrases: [], spoken: [...played, verdictOf(ended), ...(ended.note ? [ended.note] : [])] };
  if (connection.value === 'down') {
    const phrases = [phrase('table.learn.offline')];
    return { tone: 'news', phrases, spoken: [...played, ...phrases] };
  }
  const left = movesLeft(game, lesson);
  const spoken = [
    ...played,
    ...(game.cursor === 0 ? [phrase('table.learn.task', { title: lesson.title, goal: lesson.goal })] : []),
    ...left,
  ];
  if (lesson.number === 1 && game.cursor === 0) return firstMessage(game, spoken);
  return left.length > 0
    ? { tone: 'news', phrases: left, footnote: advice(game, lesson), spoken }
    : { tone: 'quiet', phrases: [advice(game, lesson)], spoken };
}
