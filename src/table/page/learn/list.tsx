import { phrase } from '../../../rules/phrase.ts';
import { openGame, useAnswer } from '../connection/server.ts';
import { Button } from '../core/controls.tsx';
import { Icon } from '../core/icons.tsx';
import { openSheet } from '../core/sheet.tsx';
import { say, shownGame, tell } from '../core/state.ts';

/** That lesson, or else the player's next. */
export function openLesson(lesson?: number): Promise<boolean> {
  return openGame({ do: 'learn', lesson });
}

function Lessons() {
  const lessons = useAnswer({ do: 'lessons' })?.lessons ?? [];
  const shown = shownGame.value?.saved.lesson?.number;
  return (
    <ol class="lessons">
      {lessons.map(({ number, title, isDone }) => (
        <li key={number} aria-current={number === shown}>
          <Button press={() => openLesson(number)}>
            <span>{number}</span> <span>{tell(title)}</span>
            {isDone && (
              <span role="img" aria-label={say('learn.done')}>
                <Icon name="saved" />
              </span>
            )}
          </Button>
        </li>
      ))}
    </ol>
  );
}

export function LessonsButton() {
  const title = phrase('button.lessons');
  return <Button press={() => openSheet(title, () => <Lessons />)}>{tell(title)}</Button>;
}

export function LearnButtons() {
  return (
    <div class="choices">
      <Button press={openLesson}>{say('button.learn')}</Button>
      <LessonsButton />
    </div>
  );
}
