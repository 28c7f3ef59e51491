import type { Account } from '../../protocol.ts';
import type { Game, Stored } from '../game/game.ts';

/** A game with moves that the server has yet to confirm. Its player is null where the page had not been told. */
export interface Unsent extends Pick<Game, 'saved' | 'unsent'> {
  readonly playerId: string | null;
}

/** Help that was asked for, and has not been shown. */
export interface OwedHelp {
  readonly help: 'hint' | 'review' | 'answer';
  readonly playerId: string;
  /** These three are of the game when it was asked for. */
  readonly id: number;
  readonly revision: number;
  readonly played: number;
}

/** A table as it last stood, for a new tab that has no connection. */
export interface Copy {
  readonly account: Account;
  readonly game: Stored | null;
  readonly turnedTo: number | null;
  readonly unfinished: readonly Stored[];
}

interface Kept {
  /** Who this tab plays as, and by which link. Once the session has ended it is nobody, and not the browser's latest. */
  signIn: { link: string | null; session: string | null };
  /** Until it has been exchanged for a session. */
  link: string;
  game: Pick<Game, 'saved' | 'unsent'>;
  account: Account;
  turnedTo: number;
  /** The release that this tab last reloaded itself to get. */
  reloadedFor: string;
  /** The latest of any tab, for one that is opened with no link. */
  session: string;
  /** Of that session's player. */
  copy: Copy;
  /** Those of every tab, open or closed, for Sign out to end. */
  [name: `session.${string}`]: { session: string; playerId: string | null; seenAt: number };
  /** These two are by the game's id, and outlive their tab. */
  [name: `unsent.${number}`]: Unsent;
  [name: `help.${number}`]: OwedHelp;
  /** Version 1.1's one place for unsent moves. */
  unsaved: Kept['game'];
  sound: boolean;
}

/** So that two tabs can hold two players, and two games. */
const FOR_ONE_TAB: readonly (keyof Kept)[] = ['signIn', 'link', 'game', 'account', 'turnedTo', 'reloadedFor'];

function storeFor(name: keyof Kept): Storage {
  return FOR_ONE_TAB.includes(name) ? sessionStorage : localStorage;
}

// A browser may deny storage, above all to a frame. The table then works until it is reloaded.

export function recall<Name extends keyof Kept>(name: Name): Kept[Name] | null {
  try {
    return JSON.parse(storeFor(name).getItem(`freecell.${name}`) ?? 'null');
  } catch {
    return null;
  }
}

export function keep<Name extends keyof Kept>(name: Name, value: Kept[Name] | null): void {
  try {
    if (value === null) storeFor(name).removeItem(`freecell.${name}`);
    else storeFor(name).setItem(`freecell.${name}`, JSON.stringify(value));
  } catch {}
}

/** Of every player who has used this browser. Null where storage is denied. */
export function recallAll<Kind extends 'unsent' | 'help' | 'session'>(kind: Kind): Kept[`${Kind}.0`][] | null {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`freecell.${kind}.`));
    return keys.flatMap((key) => JSON.parse(localStorage.getItem(key) ?? 'null') ?? []);
  } catch {
    return null;
  }
}

/** Version 1.1's snapshot did not say whether a tap may guess. */
function upgraded(game: Kept['game'] | null): Kept['game'] | null {
  return game && { ...game, saved: { ...game.saved, neverGuesses: Boolean(game.saved.puzzle) } };
}

/** Version 1.1 did not note whose its unsent moves were. The server knows, and takes them only from that player. */
export function upgradeStorage(): void {
  const inTab = recall('account')?.playerId ? null : upgraded(recall('game'));
  if (inTab) keep('game', inTab);
  for (const game of [upgraded(recall('unsaved')), inTab]) {
    if (game?.unsent.length) keep(`unsent.${game.saved.id}`, { ...game, playerId: null });
  }
  keep('unsaved', null);
}

/** Leaves nothing of its player in this tab. Their unsent moves are kept apart. */
export function clearTab(): void {
  for (const name of ['game', 'account', 'turnedTo'] as const) keep(name, null);
}
