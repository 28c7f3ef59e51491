import type { GameView } from '../play/game/index.ts';
import type { TablePreferences } from '../play/player/index.ts';
import type { Move } from '../rules/move.ts';
import type { Phrase } from '../rules/result.ts';
import type { Catalogue } from '../words/words.ts';
import type { RaceChart, RaceNews, RaceReplay } from './race-protocol.ts';

// What the server sends. What it takes is in requests.ts.

/** The page works out the steps from `moves`. */
export type Snapshot = Omit<GameView, 'steps'>;

/** All are relative to the page. */
export const ROUTES = {
  /** GET with `?locale=`, and no session: `Start`. */
  start: 'api/start',
  /** POST a `LinkSignIn`: `SignedIn`, or 401 for a link that is used, expired or unknown. */
  link: 'api/link',
  /** POST an `ActivitySignIn`: `SignedIn` with an access token, or 401. */
  activity: 'api/activity',
  /** With the session as its subprotocol, which unlike an address is in no proxy's log. */
  socket: 'api/socket',
} as const;

/** In one request. They are made in order, up to the first that is refused, and each raises the revision by one. */
export const MOST_EDITS = 20;

/** The sessions that a browser remembers, so that signing out can end them. */
export const MOST_SESSIONS = 40;

/** Why the server closed a socket. After any other code, connect again. */
export const CLOSED = { sessionEnded: 4001, tooManyTables: 4002, badMessage: 4003 } as const;

export interface Start {
  readonly language: string;
  readonly catalogue: Catalogue;
  /** Every language, with its name in itself. */
  readonly languages: readonly { readonly code: string; readonly name: string }[];
  /** The player's settings that the table offers. */
  readonly switches: readonly { readonly name: keyof TablePreferences; readonly label: Phrase }[];
  /** Set where the table can run as an Activity. */
  readonly clientId: string | null;
}

export interface SignedIn {
  readonly session: string;
  /** For the SDK's `authenticate`. */
  readonly accessToken?: string;
}

export interface Account extends TablePreferences {
  readonly playerId: string;
  /** A user's text. Null where none is known. */
  readonly name: string | null;
  /** The language to show. Where it is not the page's, fetch `start` for it. */
  readonly language: string;
  /** `auto` or a language. */
  readonly languageSetting: string;
  readonly hasStandings: boolean;
}

export type TableHint =
  | { readonly kind: 'move'; readonly move: Move }
  /** `lost` is proved. */
  | { readonly kind: 'lost' | 'unknown'; readonly canGoBack: boolean };

/** Nothing was shown or marked. Say `warning`, and ask again with `consented` if the player agrees. */
export interface NeedsConsent {
  readonly warning: Phrase;
}

export interface TableReview {
  readonly kind: 'won' | 'winnable' | 'lost' | 'unsure' | 'never-winnable';
  /** The line that was studied, in notation: for a daily, the best win. */
  readonly moves: string;
  /** For each position from the start to the end, the shortest win found. */
  readonly movesNeeded: readonly (number | null)[];
  /** Moves counted from 0, each with the solver's choice. The move that lost has no cost. */
  readonly lessons: readonly { readonly index: number; readonly better: Move; readonly cost: number | null }[];
  readonly canRetry: boolean;
  readonly offersPuzzle: boolean;
}

export interface TableStanding {
  readonly rank: number;
  /** A user's text. Null where none is known. */
  readonly name: string | null;
  readonly isYou: boolean;
  /** A day has results, longer periods have points, and puzzles have ratings. */
  readonly result: Snapshot['best'];
  readonly points: number | null;
  readonly rating?: string;
}

export interface TableStandings {
  /** The first page, and then the player's own row if it is further down. Empty outside a server. */
  readonly rows: readonly TableStanding[];
  readonly players: number;
  readonly par: number | null;
  readonly crowns: number;
  readonly streak: number;
  readonly bestStreak: number;
}

export interface ListedGame extends Pick<Snapshot, 'id' | 'title'> {
  readonly ruleset: Snapshot['start']['ruleset'];
  readonly moves: number;
  readonly cardsHome: number;
}

interface Shown {
  readonly game: Snapshot;
}

/** The value that answers each request. */
export interface Answers {
  edit: Shown;
  /** Edits of a game that is not on the table. `caughtUp` is that game as it stands, and `why` is set if one was refused. */
  catchUp: { readonly caughtUp: Snapshot; readonly why: Phrase | null };
  hint: (Shown & { readonly hint: TableHint }) | NeedsConsent;
  /** A hint whose answer was lost, and the game at the position that it is for. */
  hintAgain: { readonly asked: Snapshot; readonly hint: TableHint };
  backToWinnable: Shown;
  new: Shown;
  next: Shown;
  daily: Shown;
  /** The unfinished games that `resume` can open. */
  games: { readonly games: readonly ListedGame[] };
  resume: Shown;
  /** The practice game, which is dealt only if there is none. */
  practice: Shown;
  standings: TableStandings;
  /** `text` is for the clipboard. `posted` says that the share also went to the channel that the table came from. */
  share: { readonly text: string; readonly posted: boolean };
  review: (Shown & { readonly review: TableReview }) | NeedsConsent;
  retry: Shown;
  settings: { readonly account: Account };
  /** Never comes: the socket closes with `sessionEnded`. */
  signOut: { readonly isSignedOut: true };
  openRace: RaceNews;
  /** With the game for the step `play`. */
  race: RaceNews | (RaceNews & Shown);
  raceChart: RaceChart;
  raceReplay: RaceReplay;
  /** The open puzzle, or else the next. */
  puzzle: Shown;
  nextPuzzle: Shown;
  dayPuzzle: Shown;
  reviewPuzzle: Shown;
  /** A puzzle's answer in notation, once its first try has ended. */
  answer: Shown & { readonly moves: string };
}

/** Someone else at a table in the same Activity. */
export interface Neighbour {
  readonly name: string | null;
  readonly cardsHome: number;
}

export interface Refused {
  readonly why: Phrase;
  /** The table's game as it stands, where the request was about one. */
  readonly game?: Snapshot;
  /** Set where nothing was done, and the same request may succeed after this long. */
  readonly retryMs?: number;
}

export type ServerMessage =
  /** A player with no game has been dealt one. If that was refused, `game` is null. */
  | ({ readonly type: 'welcome'; readonly game: Snapshot | null; readonly account: Account } & RaceNews)
  | { readonly type: 'answer'; readonly id: number; readonly value: Answers[keyof Answers] }
  | ({ readonly type: 'refused'; readonly id: number } & Refused)
  /** The game was changed elsewhere, or another has taken its place. */
  | { readonly type: 'game'; readonly game: Snapshot }
  | { readonly type: 'account'; readonly account: Account }
  | { readonly type: 'neighbours'; readonly neighbours: readonly Neighbour[] }
  | ({ readonly type: 'races' } & RaceNews)
  | { readonly type: 'pong' };
