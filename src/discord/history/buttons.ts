import type { Words } from '../../words/words.ts';
import type { Button } from '../interactions/view.ts';

/** How the name of what Download gives begins. */
export const DATA_FILE = 'freecell-data';

export function historyButton(words: Words): Button {
  return { label: words.say('button.history'), action: { do: 'history' } };
}
