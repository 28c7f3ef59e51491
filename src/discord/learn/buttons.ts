import type { Words } from '../../words/words.ts';
import type { Button } from '../interactions/view.ts';

/** Opens that lesson, or else the one that the player has come to, in a new private message. Anyone may press it. */
export function learnButton(words: Words, lesson?: number): Button {
  return { label: words.say('button.learn'), action: { do: 'learn', lesson } };
}
