import type { Words } from '../../words/words.ts';
import type { Button } from '../interactions/view.ts';

/** Opens that lesson, or else the one that the player has come to, in a new private message. Anyone may press it. */
export function learnButton(words: Words, lesson?: number): Button {
  return { label: words.say('button.learn'), action: { do: 'learn', lesson } };
}

/** It takes the place of the message that it is on. */
export function nextLessonButton(lesson: number, words: Words): Button {
  return { label: words.say('button.nextLesson'), action: { do: 'nextLesson', lesson }, style: 'primary' };
}

export function lessonsButton(words: Words): Button {
  return { label: words.say('button.lessons'), action: { do: 'lessons' } };
}

export function easyGameButton(words: Words): Button {
  return { label: words.say('button.easyGame'), action: { do: 'easyGame' } };
}
