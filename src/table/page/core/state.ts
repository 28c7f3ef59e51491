import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { lastStep } from '../../../rules/edit.ts';
import type { Move } from '../../../rules/move.ts';
import type { Source } from '../../../rules/place.ts';
import type { Phrase } from '../../../rules/result.ts';
import type { Step } from '../../../rules/step.ts';
import { createWords, type Words } from '../../../words/words.ts';
import type { Neighbour, RaceNews, SeenRace, Snapshot, Start } from '../../protocol.ts';
import type { RequestName } from '../../server/features.ts';
import type { TableEdit } from '../../server/game.ts';
import type { TableHint, TableReview } from '../../server/help.ts';
import type { Game } from '../game/game.ts';
import { recall } from './storage.ts';

// What more than one feature reads. A component that reads a signal is drawn again before the next frame.

/** Why there is no table to play at. */
export type WhyClosed = 'noLink' | 'usedLink' | 'sessionEnded' | 'tooManyTables' | 'activityFailed' | 'outdated';

export interface Review extends TableReview {
  readonly steps: readonly Step[];
  /** How many of its moves are on the board. */
  readonly at: number;
  /** The win that a mistake at `at` passed over, while it is shown. */
  readonly better?: { readonly steps: readonly Step[]; readonly at: number; readonly isPlaying: boolean };
  /** The moves that the player has tried from there, if any. They are no part of the game. */
  readonly tried?: readonly Step[];
  /** Set where it is of a game from history, which need not be the one on the table. */
  readonly past?: Snapshot;
  /** Set where the line only plays: a race's win, a puzzle's answer or a game from history. */
  readonly replay?: { readonly title: Phrase; readonly caption: Phrase };
}

/** A place that waits for a destination. Where a tap never guesses, `meanings` are the moves that it could still mean. */
export interface Picked {
  readonly from: Source;
  /** Set where a run was picked by its highest card. The free card stands for any run that ends in it. */
  readonly count?: number;
  readonly meanings?: readonly Move[];
}

export const words = signal(createWords('en', { 'language.locale': 'en', 'language.lists': 'en' }));
export const say: Words['say'] = (code, ...values) => words.value.say(code, ...values);
export const tell: Words['tell'] = (value) => words.value.tell(value);

export const settingsOnOffer = signal<Pick<Start, 'languages' | 'switches'>>({ languages: [], switches: [] });
export const account = signal(recall('account'));
export const picksFirst = computed(() => account.value?.pickFirst === true);
export const hasHomeMarks = computed(() => account.value?.homeMarks !== false);
export const whyClosed = signal<WhyClosed | null>(null);
export const isSignInDelayed = signal(false);
export const connection = signal<'connecting' | 'up' | 'down'>('connecting');
/** The request whose answer the player is waiting for. */
export const awaited = signal<RequestName | null>(null);

export const neighbours = signal<readonly Neighbour[]>([]);
export const races = signal<readonly SeenRace[]>([]);
export const raceTerms = signal<RaceNews['raceTerms']>({ mostRacers: 0, usualMinutes: 0, countdownMs: 0 });
export const shownGame = signal<Game | null>(null);
export const shownReview = signal<Review | null>(null);
/** The player's latest on the board. */
export const latestStep = computed(() => {
  if (shownReview.value) return shownReview.value.tried?.at(-1);
  return shownGame.value ? lastStep(shownGame.value) : undefined;
});

/** A typed move that a count may still follow. It shows, but is neither sent nor stored for other tabs. */
export const amendable = signal<TableEdit | null>(null);
export const picked = signal<Picked | null>(null);
export const shownHint = signal<TableHint | null>(null);
export const news = signal<Phrase | null>(null);
/** Why the last thing asked for was not done. */
export const problem = signal<Phrase | null>(null);

/** Ends all that goes with a position. The board sees that and `change` as one. */
export function startAfresh(change?: () => void): void {
  batch(() => {
    for (const each of [amendable, picked, shownHint, shownReview, news, problem]) each.value = null;
    change?.();
  });
}

export function showGame(game: Game): void {
  startAfresh(() => {
    shownGame.value = game;
  });
}

/** As `subscribe`, but only for changes, and with the value before. */
export function onChange<Value>(watched: ReadonlySignal<Value>, listener: (now: Value, before: Value) => void): void {
  let latest = watched.peek();
  watched.subscribe((now) => {
    const before = latest;
    latest = now;
    if (now !== before) listener(now, before);
  });
}
