import type { SeenRace } from '../../../play/race/index.ts';
import type { Move } from '../../../rules/move.ts';
import type { Source } from '../../../rules/place.ts';
import type { Position } from '../../../rules/position.ts';
import type { Phrase } from '../../../rules/result.ts';
import type { Step } from '../../../rules/step.ts';
import { createWords, type Words } from '../../../words/words.ts';
import type { Account, Neighbour, Start } from '../../protocol.ts';
import type { AnswerTo, RequestName } from '../../server/features.ts';
import type { TableHint, TableReview } from '../../server/help.ts';
import type { Game } from '../game/game.ts';
import { recall, type Unsent } from './storage.ts';

/** Why there is no table to play at. */
export type Shut = 'noLink' | 'usedLink' | 'sessionEnded' | 'tooManyTables' | 'activityFailed' | 'outdated';

export type Dialog =
  | { readonly name: 'new' | 'more' | 'help' | 'standings' }
  | { readonly name: 'race'; readonly id?: number }
  | { readonly name: 'consent'; readonly warning: Phrase; readonly to: 'hint' | 'review' }
  | ({ readonly name: 'share' } & AnswerTo<'share'>);

export interface Review extends TableReview {
  readonly steps: readonly Step[];
  /** How many of its moves are on the board. */
  readonly at: number;
  /** Set where the line is not the player's own, but a race's win or a puzzle's answer. */
  readonly film?: { readonly title: Phrase; readonly caption: Phrase };
}

/** A hint for a position that the player had left when it came. */
export interface LateHint {
  readonly gameId: number;
  readonly played: number;
  readonly position: Position;
  readonly hint: TableHint;
}

export interface State {
  readonly words: Words;
  readonly languages: Start['languages'];
  readonly switches: Start['switches'];
  readonly account: Account | null;
  readonly shut: Shut | null;
  readonly link: 'connecting' | 'up' | 'down';
  readonly game: Game | null;
  /** The player's other games with unsent moves. */
  readonly backlog: readonly Unsent[];
  /** Chosen by a key or a place's button, and waiting for a destination. */
  readonly picked: Source | null;
  /** In a puzzle, which never guesses: the moves that the pick could still mean. */
  readonly meanings: readonly Move[] | null;
  readonly hint: TableHint | null;
  /** It stays through further moves, so that a quick player cannot miss it. */
  readonly lateHint: LateHint | null;
  readonly review: Review | null;
  readonly news: Phrase | null;
  /** Why the last thing asked for was not done. */
  readonly problem: Phrase | null;
  /** The request whose answer the player is waiting for. */
  readonly awaited: RequestName | null;
  readonly dialog: Dialog | null;
  readonly neighbours: readonly Neighbour[];
  readonly races: readonly SeenRace[];
  /** How far the server's clock is ahead of this device's. */
  readonly serverLeadMs: number;
  /** The start of the player's race, until its board has come. */
  readonly countdownTo: number | null;
  readonly hasSound: boolean;
  /** In the Activity: opens Discord's own dialog for sending a message. */
  readonly shareInDiscord?: (text: string) => Promise<unknown>;
}

export let state: State = {
  words: createWords('en', { 'language.locale': 'en', 'language.lists': 'en' }),
  languages: [],
  switches: [],
  account: recall('account'),
  shut: null,
  link: 'connecting',
  game: null,
  backlog: [],
  picked: null,
  meanings: null,
  hint: null,
  lateHint: null,
  review: null,
  news: null,
  problem: null,
  awaited: null,
  dialog: null,
  neighbours: [],
  races: [],
  serverLeadMs: 0,
  countdownTo: null,
  hasSound: recall('sound') ?? false,
};

/** What goes with a position, and ends when the position changes. */
export const CLEARED = { picked: null, hint: null, review: null, news: null, problem: null } as const;

const watchers: ((before: State) => void)[] = [];

export function watch(watcher: (before: State) => void): void {
  watchers.push(watcher);
}

/** The page is redrawn before this returns, so a move shows in the next frame. */
export function update(change: Partial<State>): void {
  const before = state;
  state = { ...state, ...change };
  for (const watcher of watchers) watcher(before);
}

export interface Playing extends State {
  readonly game: Game;
}

export function openDialog(name: 'new' | 'more' | 'help' | 'standings'): void {
  update({ dialog: { name }, problem: null, picked: null });
}
