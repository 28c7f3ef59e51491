import type { Play } from '../../play/core/index.ts';
import type { Words } from '../../words/words.ts';
import type { Button } from '../interactions/view.ts';

/** None where the table is off. It asks for a private link, so it is safe on a public message. */
export function tableButtons({ table }: Pick<Play, 'table'>, slot: string, words: Words): Button[] {
  return table ? [{ label: words.say('button.table'), action: { do: 'table', slot } }] : [];
}
