import type { Card } from '../../rules/card.ts';
import type { Phrase } from '../../rules/result.ts';

/** Each is worded by the message `reason.KIND`. */
export type ReasonKind =
  | 'buried'
  | 'tookPlace'
  | 'longRun'
  | 'filledCell'
  | 'cellForRun'
  | 'parkedBase'
  | 'spentColumn'
  | 'singleCard'
  | 'columnForRun'
  | 'sentHome'
  | 'leftCovered'
  | 'splitRun'
  | 'deadEnd'
  | 'changedNothing'
  | 'movedTwice'
  | 'detour'
  | 'goesByItself';

/** What a move did that the better move does not. */
export interface Reason {
  readonly kind: ReasonKind;
  /** Whole sentences, which call the player's move "it". */
  readonly says: Phrase;
  /** The cards to mark, on the board before the move. */
  readonly cards: readonly Card[];
}
