import type { Words } from '../../words/words.ts';
import type { Button } from '../interactions/view.ts';

export function historyButton(words: Words): Button {
  return { label: words.say('button.history'), action: { do: 'history' } };
}
