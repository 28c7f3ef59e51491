import type { Words } from '../../words/words.ts';
import type { Button } from '../interactions/view.ts';

/** It takes the place of the message that it is on. */
export function nextPuzzleButton(words: Words): Button {
  return { label: words.say('button.nextPuzzle'), action: { do: 'puzzle', step: 'next' }, style: 'primary' };
}

export function openPuzzleButton(words: Words): Button {
  return { label: words.say('button.openPuzzle'), action: { do: 'puzzle', step: 'open' } };
}

export function dayPuzzleButton(day: string, words: Words): Button {
  return { label: words.say('button.dayPuzzle'), action: { do: 'puzzle', step: 'day', day } };
}

export function ratingsButton(words: Words): Button {
  return { label: words.say('button.standings'), action: { do: 'puzzle', step: 'ratings' } };
}
