import type { Card } from '../rules/card.ts';
import type { Move } from '../rules/move.ts';
import type { Difficulty, Stars } from '../rules/par.ts';
import type { Place, Source } from '../rules/place.ts';
import type { Position } from '../rules/position.ts';

/** A player's choice of colours. */
export interface Look {
  readonly fourColour: boolean;
  readonly highContrast: boolean;
  /** Whether the next cards for home are yellow, as they are if this is left out. */
  readonly homeMarks?: boolean;
}

export const DEFAULT_LOOK: Look = { fourColour: false, highContrast: false };

/** A few words that the player must not miss. Those in the catalogue are named `picture.notice.*`. */
export interface Notice {
  readonly text: string;
  readonly tone: 'info' | 'good' | 'warning' | 'bad';
}

/** What the message's text also says. A phone scrolls that text away, and keeps the foot of the picture. */
export interface BoardStatus {
  readonly moves: number;
  readonly par: number | null;
  readonly notice?: Notice;
  /** The coach's word. It takes the place of par, and stays beside any notice. */
  readonly verdict?: Notice;
}

/** A few sentences under the cards. */
export interface Caption {
  readonly heading: string;
  readonly text: string;
}

/** All that a board picture shows. The renderer is told what to mark, and decides no rule. */
export interface BoardScene {
  readonly position: Position;
  /** How many cards can move at once. */
  readonly capacity: number;
  /** The next card for each foundation, wherever it lies. */
  readonly needed: readonly Card[];
  /** Free at the opening, and going home by themselves after the first move. */
  readonly leaving: readonly Card[];
  readonly lastMove?: {
    readonly move: Move;
    readonly cards: readonly Card[];
    /** By the move itself or by auto-play, in order. */
    readonly wentHome: readonly Card[];
  };
  readonly picked?: { readonly from: Source; readonly count: number; readonly destinations: readonly Place[] };
  /** Drawn as an arrow. */
  readonly hint?: Move;
  /** The move that was played instead of the hint, in a review. */
  readonly mistake?: Move;
  /** The cards that a lesson or a reason is about. */
  readonly marked?: readonly Card[];
  readonly deadEnd?: boolean;
  readonly status?: BoardStatus;
  readonly caption?: Caption;
}

/** A large figure over its name. */
export interface Tile {
  readonly value: string;
  readonly label: string;
  readonly ink?: 'gold';
}

export interface WinScene {
  /** `Deal 617`, `Daily · 25 Dec 2026`. */
  readonly title: string;
  /** `Hard`, `Baker's Game, 2 cells`, or empty. */
  readonly subtitle: string;
  readonly moves: number;
  /** Both null for an imported board that the solver could not win. */
  readonly par: number | null;
  readonly stars: Stars | null;
  /** `4:07`. */
  readonly time: string;
  readonly assisted: boolean;
  /** It was a contest, which the player has not won. */
  readonly isOnlyFinished?: boolean;
  /** Set for a daily win, which earns a crown. */
  readonly streak: number | null;
  readonly isNewBest?: boolean;
  /** Set for a win that adds to the wins in a row. */
  readonly inARow?: number;
}

export interface RatingScene {
  /** Before the first puzzle charted, and after each. */
  readonly ratings: readonly number[];
  readonly isProvisional?: boolean;
  /** The days of the first and the last. */
  readonly from: string;
  readonly to: string;
}

export interface TrendScene {
  /** Moves less par of each win charted, the oldest first. */
  readonly overPar: readonly number[];
  /** At each of them, the mean of the latest few. */
  readonly averages: readonly number[];
  /** The days of the first and the last. */
  readonly from: string;
  readonly to: string;
}

export interface StatsScene {
  readonly games: number;
  readonly wins: number;
  /** In whole percent, as the text beside the picture gives it. Left out before the first game. */
  readonly winRate?: number;
  readonly crowns: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** Wins with one, two and three stars. */
  readonly stars: Readonly<Record<Difficulty, readonly [number, number, number]>>;
  /** Consecutive days (`2026-12-25`) that start on a Monday and end today: at most twelve weeks. */
  readonly calendar: readonly { readonly day: string; readonly mark: 'crown' | 'missed' | 'none' }[];
  /** Wins in a row. */
  readonly run: { readonly wins: number; readonly best: number };
  readonly times: { readonly bestMs: number; readonly averageMs: number } | null;
  readonly trend: TrendScene | null;
  readonly puzzles?: RatingScene | null;
}

export interface ChartScene {
  /** For each position of the game, the shortest win found; null where none was. */
  readonly movesNeeded: readonly (number | null)[];
  /** Moves to point out, counted from 0. */
  readonly marked: readonly number[];
  /** The move being shown, counted from 0. */
  readonly shown: number | null;
  /** The number of moves after which the game was proved lost. */
  readonly lostBy: number | null;
}
