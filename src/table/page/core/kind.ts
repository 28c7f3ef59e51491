import type { ComponentChildren, FunctionComponent } from 'preact';
import type { Phrase } from '../../../rules/result.ts';
import type { Part } from '../../../words/words.ts';
import type { TableRequest } from '../../server/features.ts';
import type { Game, Stored } from '../game/game.ts';

export interface OnGame {
  readonly game: Game;
}

/** What the line under the cards says. */
export interface Message {
  readonly tone: 'quiet' | 'news' | 'problem';
  readonly phrases: readonly (Phrase | null)[];
  readonly footnote?: Phrase | null;
  /** For a screen reader, where that is not what shows. */
  readonly spoken?: readonly Phrase[];
  readonly buttons?: ComponentChildren;
}

export type Span = TableRequest<'standings'>['span'];

/** How a kind of game is worded and drawn. Its rules are in the snapshot. */
export interface Kind {
  owns?(saved: Stored): boolean;
  /** What is said once every card is home, where that need not be a win. */
  headline?(game: Game): Phrase;
  /** What stays above the cards. */
  readonly Banner?: FunctionComponent<OnGame>;
  /** What lies over the cards once the game has ended. Until then it draws nothing. */
  readonly Ending: FunctionComponent<OnGame>;
  /** Its part of the sheet of new games. */
  readonly NewGames?: FunctionComponent;
  /** Its part of the sheet of a game from history. */
  readonly Past?: FunctionComponent<{ saved: Stored }>;

  // Each of these takes the place of what a plain game has.
  /** In the header. */
  details?(saved: Stored): Part[];
  /** While nothing else is to be said. */
  message?(game: Game): Message | undefined;
  /** In the More sheet, where Review would be. */
  readonly MoreButton?: FunctionComponent;
  /** The standings that open first. */
  readonly standings?: Span;
}
