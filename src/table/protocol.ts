import type { GameView } from '../play/game/index.ts';
import type { TablePreferences } from '../play/player/index.ts';
import type { RACE_TERMS, SeenRace, SeenRacer } from '../play/race/index.ts';
import type { Phrase } from '../rules/result.ts';
import type { Catalogue } from '../words/words.ts';

// What the server and the page share. Each feature's requests and answers are in its file in server/.

export type { SeenRace, SeenRacer };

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
  /** GET: the `Release` of the page that is now served. */
  release: 'release.json',
  worker: 'worker.js',
} as const;

/** In one request. They are made in order, up to the first that is refused, and each raises the revision by one. */
export const MOST_EDITS = 20;

/** From one position of a review. They are sent in one request. */
export const MOST_MOVES_TRIED = 500;

/** The sessions that a browser remembers, so that signing out can end them. */
export const MOST_SESSIONS = 40;

/** Why the server closed a socket. After any other code, connect again. */
export const CLOSED = { sessionEnded: 4001, tooManyTables: 4002, badMessage: 4003 } as const;

/** The reason that comes with `sessionEnded` when the player has deleted their data. */
export const FORGOTTEN = 'forgotten';

export interface Start {
  readonly language: string;
  readonly catalogue: Catalogue;
  /** What the catalogue lacks, in English. It comes apart, as its plurals follow other rules. */
  readonly fallback: Catalogue;
  /** Every language, with its name in itself. */
  readonly languages: readonly { readonly code: string; readonly name: string }[];
  /** The player's settings that the table offers. */
  readonly switches: readonly {
    readonly name: keyof TablePreferences;
    readonly label: Phrase;
    readonly note?: Phrase;
  }[];
  /** Set where the table can run as an Activity. */
  readonly clientId: string | null;
}

export interface Release {
  /** A hash of the page's files and the catalogues. */
  readonly release: string;
}

export interface LinkSignIn {
  readonly link: string;
}

export interface ActivitySignIn {
  readonly code: string;
  readonly instanceId: string;
}

/** Comes with 503 and `Retry-After`. */
export interface SignInDelayed {
  readonly error: string;
  /** The server holds this code's token. After any other failure the page needs a new code. */
  readonly keepsCode: boolean;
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

/** Someone else at a table in the same Activity. */
export interface Neighbour {
  readonly name: string | null;
  readonly cardsHome: number;
}

export interface RaceNews {
  readonly races: readonly SeenRace[];
  readonly raceTerms: typeof RACE_TERMS;
  /** By the server's clock, as are the times in a race. */
  readonly now: number;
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
  | { readonly type: 'answer'; readonly id: number; readonly value: object }
  | ({ readonly type: 'refused'; readonly id: number } & Refused)
  /** The game was changed elsewhere, or another has taken its place. */
  | { readonly type: 'game'; readonly game: Snapshot }
  /** One that is not on the table has changed, so the list that is kept for offline play is out of date. */
  | { readonly type: 'otherGame' }
  | { readonly type: 'account'; readonly account: Account }
  | { readonly type: 'neighbours'; readonly neighbours: readonly Neighbour[] }
  | ({ readonly type: 'races' } & RaceNews)
  | { readonly type: 'pong' };
