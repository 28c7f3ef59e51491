import type { Account } from '../../protocol.ts';
import type { Game } from '../game/game.ts';

/** A game with moves that the server has yet to confirm. Its player is null where the page had not been told. */
export interface Unsent extends Pick<Game, 'saved' | 'unsent'> {
  readonly playerId: string | null;
}

/** Help that was asked for, and has not been shown. */
export interface OwedHelp {
  readonly help: 'hint' | 'review' | 'answer';
  /** Of the game when it was asked for. */
  readonly revision: number;
  readonly played: number;
}

interface Kept {
  /** Who this tab plays as, and by which link. */
  signIn: { link: string | null; session: string };
  /** Until it has been exchanged for a session. */
  link: string;
  game: Pick<Game, 'saved' | 'unsent'>;
  account: Account;
  /** The release that this tab last reloaded itself to get. */
  reloadedFor: string;
  /** The latest of any tab, for one that is opened with no link. */
  session: string;
  /** Those of every tab, open or closed, for Sign out to end. */
  sessions: string[];
  /** These two are by the game's id, and outlive their tab. */
  [name: `unsent.${number}`]: Unsent;
  [name: `help.${number}`]: OwedHelp;
  /** Version 1.1's one place for unsent moves. */
  unsaved: Kept['game'];
  sound: boolean;
}

/** So that two tabs can hold two players, and two games. */
const FOR_ONE_TAB: readonly (keyof Kept)[] = ['signIn', 'link', 'game', 'account', 'reloadedFor'];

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
export function recallUnsent(): Unsent[] | null {
  try {
    const ids = Object.keys(localStorage).flatMap((key) => /^freecell\.unsent\.(\d+)$/.exec(key)?.[1] ?? []);
    return ids.flatMap((id) => recall(`unsent.${Number(id)}`) ?? []);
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
  keep('game', null);
  keep('account', null);
}
