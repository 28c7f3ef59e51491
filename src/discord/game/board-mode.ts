import { cardLabel } from '../../notation/card.ts';
import type { Play } from '../../play/core/context.ts';
import { type Game, positionOf } from '../../play/game/game.ts';
import type { PuzzleProgress } from '../../play/game/view.ts';
import type { Hint } from '../../play/help/hints.ts';
import type { Preferences } from '../../play/player/players.ts';
import { preferencesOf } from '../../play/player/settings.ts';
import { progressOf } from '../../play/puzzle/progress.ts';
import type { Card } from '../../rules/card.ts';
import { isDeadEnd } from '../../rules/move.ts';
import type { Place, Source } from '../../rules/place.ts';
import { isWon, type Position } from '../../rules/position.ts';
import type { Words } from '../../words/words.ts';

/** What a board is in the middle of, or has just done. It lives in the message's buttons, never in the game. */
export type Mode =
  /** `taps` and `picks` override, for one move, the player's setting for what a press does. */
  | { readonly name: 'usual' | 'taps' | 'picks' | 'tapped' | 'more' | 'consent' }
  | { readonly name: 'restarted' | 'winnable again' | 'outdated' }
  | { readonly name: 'undone' | 'redone'; readonly count: number }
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
  readonly words: Words;
  readonly puzzle?: PuzzleProgress;
}

export function wordsOf({ words, preferences }: Pick<Board, 'words' | 'preferences'>): Words {
  return preferences.textBoard ? words.spoken : words;
}

export function boardOf(
  call: { readonly play: Play; readonly words: Words },
  game: Game,
  mode: Mode = { name: 'usual' },
): Board {
  const preferences = preferencesOf(call.play, game.playerId);
  const words = wordsOf({ words: call.words, preferences });
  const position = positionOf(game);
  const state = isWon(position) ? 'won' : isDeadEnd(position) ? 'dead end' : 'playing';
  const nameOf = (card: Card) => (preferences.textBoard ? words.tell({ card }) : cardLabel(card));
  const puzzle = game.kind === 'puzzle' ? progressOf(call.play, game) : undefined;
  return { game, position, state, mode, preferences, nameOf, words, puzzle };
}

/** Whether pressing a column or cell is part of a pick, not a whole move. */
export function isPicking({ mode, preferences }: Board): boolean {
  return mode.name === 'picks' || 'from' in mode || (preferences.pickFirst && mode.name !== 'taps');
}
