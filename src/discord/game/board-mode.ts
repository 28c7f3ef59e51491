import type { Play } from '../../play/core/index.ts';
import type { GameView } from '../../play/game/index.ts';
import type { Hint } from '../../play/help/index.ts';
import { type Preferences, preferencesOf } from '../../play/player/index.ts';
import type { BoardScene, Notice } from '../../render/scene.ts';
import { positionOf } from '../../rules/edit.ts';
import type { Place, Source } from '../../rules/place.ts';
import type { Position } from '../../rules/position.ts';
import type { Words } from '../../words/words.ts';
import type { Call, DiscordFeature } from '../interactions/call.ts';
import type { Button, Row } from '../interactions/view.ts';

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
export interface Board extends Pick<Play, 'table'> {
  readonly game: GameView;
  readonly kind: BoardKind;
  readonly position: Position;
  readonly mode: Mode;
  readonly preferences: Preferences;
  readonly words: Words;
}

/** How the games of one slot are laid out. What may be pressed is in the game's view. */
export interface BoardKind {
  /** All the rows of a game that is over. Null while it is not. */
  finalRows(board: Board): Row[] | null;
  /** They take the place of the cells and columns, as far as can be from the finger that pressed More. */
  moreRows(board: Board): Row[];
  deadEndRow(board: Board): Button[];
  /** How the game stands, in place of the stars that are within reach. */
  status?(board: Board): string | null;
  /** These two take the place of all the usual text, and of the picture's notice. */
  text?(board: Board, note?: string): string;
  notice?(board: Board): Notice | undefined;
  /** Amends what the picture, its alt text and the text board show. */
  scene?(board: Board, usual: BoardScene): BoardScene;
}

declare module '../interactions/call.ts' {
  interface DiscordFeature {
    /** By the slot of their games. */
    readonly boards?: Readonly<Record<string, BoardKind>>;
  }
}

export function boardKindOf(features: readonly DiscordFeature[], { slot }: GameView): BoardKind {
  const kind = features.find(({ boards }) => boards?.[slot])?.boards?.[slot];
  if (!kind) throw new Error(`No feature lays out the boards of the slot ${slot}`);
  return kind;
}

export function boardOf({ play, words, features }: Call, game: GameView, mode: Mode = { name: 'usual' }): Board {
  const preferences = preferencesOf(play, game.playerId);
  return {
    game,
    kind: boardKindOf(features, game),
    position: positionOf(game),
    mode,
    preferences,
    words: preferences.textBoard ? words.spoken : words,
    table: play.table,
  };
}

/** Whether pressing a column or cell is part of a pick, not a whole move. */
export function isPicking({ mode, preferences }: Board): boolean {
  return mode.name === 'picks' || 'from' in mode || (preferences.pickFirst && mode.name !== 'taps');
}
