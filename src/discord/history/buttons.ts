import type { HistoryWish } from '../../play/history/index.ts';
import type { Words } from '../../words/words.ts';
import type { Button } from '../interactions/view.ts';

/** How the name of what Download gives begins. */
export const DATA_FILE = 'freecell-data';

/** With a wish it returns to that page, in place. */
export function historyButton(words: Words, wish?: HistoryWish): Button {
  return { label: words.say('button.history'), action: { do: 'history', ...wish } };
}
