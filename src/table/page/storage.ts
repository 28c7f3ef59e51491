import type { Account } from '../protocol.ts';
import type { Game } from './game/game.ts';

interface Kept {
  /** `session` is null until the link has been exchanged for it. */
  signIn: { link: string; session: string | null };
  /** The latest of any tab, for one that is opened with no link. */
  session: string;
  game: Pick<Game, 'saved' | 'unsent'>;
  /** The latest game of any tab while it has unsent moves, so that they outlive that tab. */
  unsaved: Kept['game'];
  account: Account;
  sound: boolean;
}

/** The rest belongs to one tab, so that two tabs can hold two games. */
const FOR_EVERY_TAB: readonly (keyof Kept)[] = ['session', 'unsaved', 'sound'];

function storeFor(name: keyof Kept): Storage {
  return FOR_EVERY_TAB.includes(name) ? localStorage : sessionStorage;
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
    storeFor(name).setItem(`freecell.${name}`, JSON.stringify(value));
  } catch {}
}
