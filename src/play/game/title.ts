import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Words } from '../../words/words.ts';
import type { SavedGame } from './saved-games.ts';

type Titled = Pick<SavedGame, 'kind' | 'day' | 'deal'>;

export function titleOf({ kind, day, deal }: Titled): Phrase {
  if (kind === 'race') return phrase('title.race');
  if (kind === 'puzzle') return phrase('title.puzzle');
  if (day !== null) return phrase(kind === 'daily' ? 'title.daily' : 'title.past', { day: { day } });
  return deal.number === null ? phrase('title.import') : phrase('title.deal', { number: deal.number });
}

export function gameTitle(game: Titled, words: Words): string {
  return words.tell(titleOf(game));
}
