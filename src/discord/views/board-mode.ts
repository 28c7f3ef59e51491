import type { Game } from '../../play/game.ts';
import type { Hint } from '../../play/hints.ts';
import type { Card } from '../../rules/card.ts';
import type { Place, Source } from '../../rules/place.ts';
import type { Position } from '../../rules/position.ts';
import type { Preferences } from '../../store/players.ts';

/** What a board is in the middle of. It lives in the message's buttons, never in the game. */
export type Mode =
  /** `taps` and `picks` override, for one move, the player's setting for what a press does. */
  | { readonly name: 'usual' | 'taps' | 'picks' | 'tapped' | 'more' | 'consent' }
  | { readonly name: 'hint'; readonly hint: Hint }
  | { readonly name: 'destination'; readonly from: Source }
  | { readonly name: 'count'; readonly from: Source; readonly to: Place };

/** What the picture, text and buttons of one board are all made from. */
export interface Board {
  readonly game: Game;
  readonly position: Position;
  readonly state: 'playing' | 'dead end' | 'won';
  readonly mode: Mode;
  readonly preferences: Preferences;
  /** `7♥`, or `7 hearts` for a screen reader. */
  readonly nameOf: (card: Card) => string;
}

/** Whether pressing a column or cell is part of a pick, not a whole move. */
export function isPicking({ mode, preferences }: Board): boolean {
  return mode.name === 'picks' || 'from' in mode || (preferences.pickFirst && mode.name !== 'taps');
}
