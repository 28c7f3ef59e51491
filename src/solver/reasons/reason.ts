import type { Card } from '../../rules/card.ts';
import type { Phrase } from '../../rules/result.ts';

export type ReasonKind = 'filledCell' | 'buried' | 'spentColumn' | 'movedTwice';

/** What a move did that the better move does not. */
export interface Reason {
  readonly kind: ReasonKind;
  /** Whole sentences, which call the player's move "it". */
  readonly says: Phrase;
  /** The cards to mark, on the board before the move. */
  readonly cards: readonly Card[];
}
