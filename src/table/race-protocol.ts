import type { Difficulty } from '../rules/par.ts';
import type { Position } from '../rules/position.ts';

// What the server sends about races. Until the end there is no card in it.

export interface TableRacer {
  readonly rank: number;
  /** A user's text. Null where none is known. */
  readonly name: string | null;
  readonly isYou: boolean;
  /** In a lobby, the one who may start it. */
  readonly isHost: boolean;
  readonly isRacing: boolean;
  readonly cardsHome: number;
  readonly moves: number;
  readonly finishMs: number | null;
  readonly usedTable: boolean;
  readonly gaveUp: boolean;
}

export interface TableRace {
  readonly id: number;
  readonly phase: 'lobby' | 'running' | 'ended';
  readonly difficulty: Difficulty | null;
  readonly minutes: number;
  /** These two are by the server's clock. */
  readonly startsAt: number | null;
  readonly dueAt: number;
  /** The player's own board, once they have asked for it. */
  readonly gameId: number | null;
  /** By rank. */
  readonly racers: readonly TableRacer[];
}

export interface RaceNews {
  /** The latest first: the player's race, that of the game on the table, the Activity's, and their rematches. */
  readonly races: readonly TableRace[];
  readonly now: number;
}

export interface RaceChart {
  /** For each racer by rank, their cards home from each moment on. */
  readonly progress: readonly (readonly (readonly [ms: number, cardsHome: number])[])[];
}

export interface RaceReplay {
  readonly start: Position;
  readonly moves: string;
}
