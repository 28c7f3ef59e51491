import type { Db } from '../../db/database.ts';
import { afterCommit } from '../../db/query.ts';

/** Enough to tell whether a view of a game is still the latest. */
export interface GameVersion {
  readonly id: number;
  readonly revision: number;
  readonly coached: boolean;
  readonly slot: string;
}

interface OfPlayer {
  readonly playerId: string;
}

/**
 * The fields of each change, by its kind.
 * @public A feature adds its own, which knip does not see.
 */
export interface ChangeFields {
  /** The game was opened, played or marked. */
  game: OfPlayer & { readonly game: GameVersion };
  /** What the game's view says or offers, though the game is as it was. */
  view: OfPlayer & { readonly gameId: number };
  /** The time of day has changed what is true of every game in it. */
  slot: { readonly slot: string };
  /** The player has asked for a game in the Activity. */
  launched: OfPlayer;
  settings: OfPlayer;
  signedOut: OfPlayer;
  forgotten: OfPlayer;
}

export type Change = { [Kind in keyof ChangeFields]: { readonly kind: Kind } & ChangeFields[Kind] }[keyof ChangeFields];

export interface Changes {
  /** Hears each change once it is on disk, and none that was rolled back. Returns the way to stop. */
  listen(listener: (change: Change) => void): () => void;
  announce(change: Change): void;
}

/** A listener's fault goes to `onFault`: the change is saved, so its maker must not be told that it failed. */
export function createChanges(db: Db, onFault: (error: unknown) => void): Changes {
  const listeners = new Set<(change: Change) => void>();
  const tell = (change: Change) => {
    for (const listener of listeners) {
      try {
        listener(change);
      } catch (error) {
        onFault(error);
      }
    }
  };
  return {
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    announce(change) {
      if (listeners.size > 0) afterCommit(db, () => tell(change));
    },
  };
}
