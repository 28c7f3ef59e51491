import { useLayoutEffect, useRef } from 'preact/hooks';
import { positionOf } from '../../../rules/edit.ts';
import { isWon } from '../../../rules/position.ts';
import { Button } from '../core/controls.tsx';
import type { Kind, OnGame } from '../core/kind.ts';
import { say, tell } from '../core/state.ts';
import { useHasLanded, Win } from '../game/win.tsx';
import { ReviewButton } from '../help/review.tsx';
import { deal } from '../practice/run.tsx';
import { endedLesson, type Lesson, verdictOf } from './lesson.ts';
import { LearnButtons, LessonsButton, openLesson } from './list.tsx';
import { lessonMessage, RetryButton } from './message.tsx';

interface OnLesson {
  readonly lesson: Lesson;
}

function Banner({ game }: OnGame) {
  const { lesson } = game.saved;
  if (!lesson || (lesson.isWholeDeal && isWon(positionOf(game)))) return null;
  const short = game.cursor === 0 ? 'goal short unplayed' : 'goal short';
  return <p class={lesson.isWholeDeal ? 'goal' : short}>{tell(lesson.goal)}</p>;
}

function WaysOn({ lesson }: OnLesson) {
  const { state, next } = lesson;
  if (state === 'wrong') return <RetryButton />;
  return (
    <>
      {next !== null && (
        <Button isMain press={() => openLesson(next)}>
          {say('button.nextLesson')}
        </Button>
      )}
      {lesson.isWholeDeal && (
        <Button isMain={next === null} press={() => deal(() => ({ do: 'new', difficulty: 'easy' }))}>
          {say('button.easyGame')}
        </Button>
      )}
    </>
  );
}

function Result({ lesson }: OnLesson) {
  const heading = useRef<HTMLHeadingElement>(null);
  // The places take no more moves, and the way on would be many presses of Tab away.
  useLayoutEffect(() => {
    if (document.hasFocus() && document.activeElement?.matches('.place, body'))
      heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <>
      <h2 ref={heading} tabIndex={-1}>
        {tell(verdictOf(lesson))}
      </h2>
      <p>{lesson.note && tell(lesson.note)}</p>
      <div class="choices">
        <WaysOn lesson={lesson} />
      </div>
    </>
  );
}

/** The cards stay in sight. Making room would cut their flight short, so it waits for them. */
function Verdict({ game, lesson }: OnGame & OnLesson) {
  if (!useHasLanded(game)) return null;
  return (
    <section class={`verdict of-lesson ${lesson.state === 'wrong' ? 'wrong-turn' : ''}`}>
      <Result lesson={lesson} />
    </section>
  );
}

function Ending({ game }: OnGame) {
  const lesson = endedLesson(game);
  if (!lesson) return null;
  if (!lesson.isWholeDeal) return <Verdict game={game} lesson={lesson} />;
  return (
    <Win game={game}>
      <Result lesson={lesson} />
    </Win>
  );
}

function MoreButton() {
  return (
    <>
      <LessonsButton />
      <ReviewButton />
    </>
  );
}

export const LESSON_KIND: Kind = {
  owns: ({ lesson }) => Boolean(lesson),
  Banner,
  Ending,
  NewGames: LearnButtons,
  details: ({ lesson }) => [lesson && tell(lesson.title)],
  message: (game) => game.saved.lesson && lessonMessage(game, game.saved.lesson),
  MoreButton,
};
