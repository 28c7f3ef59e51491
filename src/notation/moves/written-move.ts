import type { Card } from '../../rules/card.ts';
import type { Place, Source } from '../../rules/place.ts';

export const ANY_CELL = 'f';
export const ANY_EMPTY_COLUMN = 'empty column';

/** A move as someone wrote it. Only a position can say which places a card or an `f` stands for. */
export interface WrittenMove {
  /** To name it by in a refusal. */
  readonly text: string;
  readonly from: Source | typeof ANY_CELL | Card;
  readonly to: Place | typeof ANY_CELL | typeof ANY_EMPTY_COLUMN | Card;
  readonly count?: number;
}

export const ARROW = '(?:[-=]{0,3}[>→⇒➔➜➝➞➡⟶⮕»]{1,2}|-{1,3})';
