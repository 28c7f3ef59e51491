import type { Db } from '../../db/database.ts';
import { afterCommit } from '../../db/query.ts';

/** Enough to tell whether a view of a game is still the latest. */
export interface GameVersion {
  readonly id: number;
  readonly revision: number;
  readonly coached: boolean;
  readonly slot: string;
}

export type Change =
  /** The game was opened, played or marked. */
  | { readonly kind: 'game'; readonly playerId: string; readonly game: GameVersion }
  /** What the game's view says or offers, though the game is as it was. */
  | { readonly kind: 'view'; readonly playerId: string; readonly gameId: number }
  /** Its lobby has no message in the channel of the race before it. */
  | { readonly kind: 'rematchAtTable'; readonly raceId: number; readonly afterId: number }
  /** Its racers, their progress or its phase. */
  | { readonly kind: 'race'; readonly raceId: number }
  /** The time of day has changed what is true of every game in it. */
  | { readonly kind: 'slot'; readonly slot: string }
  /** `launched`: the player has asked for a game in the Activity. */
  | { readonly kind: 'launched' | 'settings' | 'signedOut' | 'forgotten'; readonly playerId: string };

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
