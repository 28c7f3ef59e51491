import type { Kind } from './core/kind.ts';
import { DAILY_KIND } from './daily/kind.tsx';
import { DUEL_KIND } from './duel/kind.tsx';
import type { Game } from './game/game.ts';
import { LESSON_KIND } from './learn/kind.tsx';
import { PRACTICE_KIND } from './practice/kind.tsx';
import { PUZZLE_KIND } from './puzzle/kind.tsx';
import { RACE_KIND } from './race/kind.tsx';

/** In the order of the sheet of new games. */
export const KINDS: readonly Kind[] = [DAILY_KIND, LESSON_KIND, PUZZLE_KIND, RACE_KIND, DUEL_KIND, PRACTICE_KIND];

/** A game that no kind owns is drawn as practice. */
export function kindOf({ saved }: Pick<Game, 'saved'>): Kind {
  return KINDS.find(({ owns }) => owns?.(saved)) ?? PRACTICE_KIND;
}
