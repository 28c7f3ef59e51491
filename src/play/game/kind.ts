import type { Phrase } from '../../rules/result.ts';
import type { Step } from '../../rules/step.ts';
import { type Actor, type Play, Refusal } from '../core/index.ts';
import type { Named } from '../player/index.ts';
import type { Game, GameRef } from './game.ts';
import type { GameView, Started } from './game-view.ts';
import { firstMoves } from './line-key.ts';
import type { SavedGame, Win } from './saved-games.ts';

declare module '../core/index.ts' {
  interface Feature {
    readonly kinds?: Readonly<Record<string, Kind>>;
    /** A game of any kind has been stored, and may not be opened for a while. */
    onCreate?(play: Play, game: Game): void;
    /** A game of any kind has been opened or changed. */
    onOpen?(play: Play, actor: Actor, game: Game): void;
    /** What a first hint would cost in a ranking that games of any kind enter. */
    rankAtStake?(play: Play, actor: Actor, game: Game): Phrase | null;
    /** The player's line in statistics, for games that are counted apart. */
    record?(play: Play, playerId: string): ContestRecord | null;
    /** Adds to the view of a game of any kind, after that kind has had its say. */
    view?(play: Play, actor: Actor, game: Game, view: GameView): GameView;
  }
  interface Play {
    /** Those of every feature, by the name that a saved game has. */
    readonly kinds: Readonly<Record<string, Kind>>;
  }
}

export interface ContestRecord {
  readonly sign: string;
  readonly parts: readonly Phrase[];
}

export type Use = 'hint' | 'review' | 'replay' | 'export';

/** How a move came with others: in one text, or only in one request of a client that plays ahead. */
export type Bulk = 'typed' | 'batched';

/** Where a player's games of some kinds wait, apart from all others. */
export interface Slot {
  readonly name: string;
  /** Opens the game that the player would expect here, or the one of `unopened` that has this key. */
  resume(play: Play, actor: Actor, key?: number): Game | Promise<Game>;
  /** Opens a game that has become the one that commands act on, though the player has yet to see it. */
  awaited?(play: Play, actor: Actor): Game | null;
  /** The player has opened or played a game, in this slot or another. */
  onAnyOpen?(play: Play, playerId: string): void;
  /** Those that the player can turn to. */
  games?(play: Play, playerId: string): readonly (GameRef | null)[];
  /** Those that wait for the player, and whose cards they may not see before they choose to play. */
  unopened?(play: Play, playerId: string): readonly Omit<UnopenedGame, 'slot'>[];
  /** Where it holds one game at a time: the game itself, or the one that has taken its place. */
  holder?(play: Play, game: Game): Game;
  /** There too: puts a game in it, and returns an unfinished one that made way. */
  hold?(play: Play, game: Game): Game | null;
  /** The deals at stake, whose cards the player may neither import nor be coached on now. */
  secrets?(play: Play, playerId: string): readonly Secret[];
  /** Deals that nobody may import, where they can be thousands. Only a close likeness to one is refused. */
  allSecrets?(play: Play): readonly Secret[];
  /** Makes any of those that is due and has yet to be dealt. */
  prepareSecrets?(play: Play): Promise<unknown>;
}

export interface UnopenedGame extends Pick<GameView, 'slot' | 'title' | 'opponent'> {
  readonly key: number;
  /** What choosing it does. */
  readonly says: Phrase;
}

interface Secret {
  readonly dealId: number;
  /** Why an import is refused. */
  readonly why: Phrase;
  /** It starts near the end of a game. */
  readonly isLate?: boolean;
}

/** `viewed` is for moves that are not the player's own. */
export type GameResult = 'won' | 'lost' | 'givenUp' | 'viewed';

/** How games of a kind are kept. */
export interface KindHistory {
  /** What history's filter knows it by. It is stored, and travels in button ids. */
  readonly family: string;
  readonly hidesPar?: boolean;
  /** Null while it is in hand. One that is given up with no moves is deleted. */
  resultOf(play: Play, game: SavedGame): GameResult | null;
  /** Says how it ended, where the plain word for its result would not do. */
  verdict?(play: Play, game: SavedGame): Phrase | null;
  /** It has been given up, but the command `turnTo` is still offered for it. */
  canResume?(play: Play, game: SavedGame): boolean;
  /** Why it cannot be played again now. */
  barsAgain?(play: Play, game: Game): Phrase | null;
  /** Opens its deal from the start. A second call returns to that try. */
  again(play: Play, actor: Actor, game: Game): Started;
}

/** All that differs between kinds of game. What is left out is as in a plain game of FreeCell. */
export interface Kind {
  readonly slot: Slot;
  readonly history: KindHistory;
  readonly inStatistics: boolean;
  /** Nothing is at stake in it, so the coach may work. */
  readonly isPractice?: boolean;
  /** The deal after it need not be as hard. */
  readonly isAnyDifficulty?: boolean;
  /** It says at once when it is lost, in its own words, whether or not the player has the coach on. */
  readonly tellsOfLoss?: boolean;
  /** It is too short to look back at, so it is never the game before a new deal. */
  readonly isDrill?: boolean;
  /** It is played against the clock. */
  readonly isTimed?: boolean;
  /** It can be taken up again from a position in its review. Other games are reviewed only once they are over. */
  readonly canRetry?: boolean;
  title(play: Play, game: SavedGame): Phrase;
  opponent?(play: Play, game: SavedGame): Named | undefined;
  /** Changes what `usual` says, where this kind is different. */
  view(play: Play, actor: Actor, game: Game, usual: GameView): GameView;
  /** Whether a tap that could mean more than one move is refused. */
  readonly neverGuesses?: boolean;
  /** Why this is not allowed now, or null if it is. Every view asks. */
  bars?(play: Play, game: Game, use: Use): Phrase | null;
  /** What a first hint would cost in standings or in a rating, or null if nothing. Meanwhile `bars` all other help. */
  rankAtStake?(play: Play, game: Game): Phrase | null;
  /** Why the game takes no more moves, or null while it does. */
  ended?(play: Play, game: Game): Refusal | null;
  /** Whether a win now could still become the game's result. */
  takesResults?(play: Play, game: Game): boolean;
  /** The streak that its win made. */
  streak?(play: Play, game: Game): number;
  /** The line to review and replay, where that is not the one on the board. */
  lineToStudy?(play: Play, game: SavedGame): string | null;
  /** The part of a line that is played, whose moves are new from `from` on. It may refuse them all. */
  judge?(play: Play, game: Game, steps: readonly Step[], from: number): readonly Step[];
  /** Where one move can end the game: whether one of this line does. Nothing then tells where a move leads before it is made. */
  isDecidedBy?(play: Play, game: Game, steps: readonly Step[]): boolean;
  /** The hint, where it is not just any move towards a win. */
  hint?(play: Play, game: Game): Step | undefined;
  /** What Share posts, where that is not simply the best win. */
  toShare?(play: Play, game: Game): Win | null;
  /** Why it may not be posted where the actor is, or null if it may. */
  barsShare?(play: Play, actor: Actor, game: Game): Phrase | null;
  /** Before it is shown to others. */
  onShare?(play: Play, game: Game): void;

  // These run in the transaction of the change. Every change opens its game.
  onOpen?(play: Play, actor: Actor, game: Game): void;
  onWin?(play: Play, actor: Actor, game: Game, win: Win): void;
  onUndo?(play: Play, game: Game): void;
  /** Before moves that came with others are played, as they may win. */
  onBulk?(play: Play, game: Game, added: readonly Step[], bulk: Bulk): void;
  /** After moves that were made earlier have gone in. */
  onCatchUp?(play: Play, game: Game): void;
}

export function kindOf(play: Play, { kind }: Pick<SavedGame, 'kind'>): Kind {
  return play.kinds[kind];
}

export function kindsThat(play: Play, trait: 'inStatistics' | 'isDrill'): string[] {
  return Object.keys(play.kinds).filter((name) => play.kinds[name][trait]);
}

export function slotsOf(play: Play): Slot[] {
  return [...new Set(Object.values(play.kinds).map(({ slot }) => slot))];
}

export function secretsOf(play: Play, playerId: string): Secret[] {
  return slotsOf(play).flatMap((slot) => slot.secrets?.(play, playerId) ?? []);
}

export function takesResults(play: Play, game: Game): boolean {
  return kindOf(play, game).takesResults?.(play, game) ?? true;
}

export function holderOf(play: Play, game: Game): Game {
  return kindOf(play, game).slot.holder?.(play, game) ?? game;
}

/** The moves that a review or a replay shows. */
export function lineToStudy(play: Play, game: Game): string {
  return kindOf(play, game).lineToStudy?.(play, game) ?? firstMoves(game.moves, game.cursor);
}

export function refuseUnlessAllowed(play: Play, game: Game, use: Use): void {
  const barred = kindOf(play, game).bars?.(play, game, use);
  if (barred) throw new Refusal(barred);
}
