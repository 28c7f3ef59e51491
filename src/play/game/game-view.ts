import type { Line } from '../../rules/edit.ts';
import type { Difficulty, Stars } from '../../rules/par.ts';
import type { Phrase } from '../../rules/result.ts';
import type { GameVersion } from '../core/index.ts';
import type { Named } from '../player/index.ts';
import type { LineKey } from './line-key.ts';
import type { Win } from './saved-games.ts';

/** Something that the player can do with a game, under the name of its command. */
export interface Offer {
  /** True only if it would be done. Otherwise it is barred, or has nothing to act on, as Undo at the start. */
  readonly isReady: boolean;
  /** Why it is barred. */
  readonly whyNot?: Phrase;
  /** What it would cost, to be said wherever it is offered. */
  readonly warning?: Phrase;
}

/** One that is left out does not belong to this game. A kind's folder adds its own. */
export interface Actions {
  /** To play on. A game that has ended, or has been set aside, takes no moves. */
  readonly open: Offer;
  readonly undo: Offer;
  readonly redo: Offer;
  readonly restart: Offer;
  readonly hint: Offer;
  readonly review: Offer;
  readonly replay: Offer;
  readonly share: Offer;
  /** From a position in its review. */
  readonly retry?: Offer;
}

export interface Notice {
  readonly says: Phrase;
  /** For where there is little room. */
  readonly brief?: Phrase;
  /** The moment that it tells of, which fills `{time}` and `{fromNow}` by the reader's own clock. */
  readonly at?: number;
}

/** What a win is worth. */
export interface Outcome extends Win {
  readonly stars: Stars | null;
  /** The streak that it made, where the kind keeps one. */
  readonly streak: number | null;
  /** It is the player's new best on this deal, and the last one took this many moves. */
  readonly beaten?: number;
  /** Every card is home, but in a contest that the player has not won. */
  readonly isOnlyFinished?: boolean;
}

/**
 * All that a player may know of their game, with every rule applied: a client only words and draws it. It has no room
 * for the solver's line. A kind's folder adds a field under its own name.
 */
export interface GameView extends Line, GameVersion {
  readonly playerId: string;
  readonly isPublic: boolean;
  readonly title: Phrase;
  /** Whom it is played against, to be named after its title. */
  readonly opponent?: Named;
  readonly dealId: number;
  readonly number: number | null;
  /** That of a daily deal, whether it is played on its day or after. */
  readonly day: string | null;
  readonly par: number | null;
  readonly difficulty: Difficulty | null;
  /** `steps` in notation. */
  readonly moves: string;
  readonly state: 'playing' | 'dead end' | 'won';
  /** Its kind has judged the line so far, and takes no move from here. */
  readonly isDecided: boolean;
  readonly playedMs: number;
  /** When its position last changed, which is where `playedMs` ends. */
  readonly updatedAt: number;
  readonly assisted: boolean;
  readonly best: Win | null;
  /** The moves of the player's best win of this deal, in any game. */
  readonly bestOnDeal: number | null;
  /** A tap that could mean more than one move must ask which. */
  readonly neverGuesses: boolean;
  /** Help with it leaves no mark that matters, and is told without notation. */
  readonly isForNovices?: boolean;
  /** The stars that are still within reach. */
  readonly goal: Phrase;
  /** Set while the board is won, unless that win is not the player's own. */
  readonly outcome: Outcome | null;
  readonly notices: readonly Notice[];
  /** Of the line that a review or a replay would show. */
  readonly lineKey: LineKey;
  readonly actions: Actions;
}

/** A game that has been opened, and the title of an unfinished one that made way for it. */
export interface Started {
  readonly game: GameView;
  readonly setAside: Phrase | null;
}
