import { LRUCache } from 'lru-cache';
import type { LineReview } from '../solver/verdict.ts';
import type { Db } from '../store/database.ts';
import type { Deal } from '../store/deals.ts';
import { type GroupCommit, groupCommit } from '../store/group-commit.ts';
import type { Workers } from '../workers/workers.ts';

export interface PlayOptions {
  readonly db: Db;
  readonly workers: Workers;
  readonly now: () => number;
  /** A whole number from 0 up to, but not including, `below`. */
  readonly random: (below: number) => number;
  readonly dailyTimezone: string;
  readonly dailySeed: string;
  /** The cue to call `refillStock` once the work in hand is done. */
  readonly onStockTaken?: () => void;
}

/** What every function of this layer works with. */
export interface Play extends PlayOptions {
  readonly inGroup: GroupCommit;
  /** The players who are waiting for a worker. */
  readonly searching: Set<string>;
  /** The daily deals being solved, by day. */
  readonly preparing: Map<string, Promise<Deal>>;
  /** Recent reviews, so that turning their pages does not search again. */
  readonly reviews: LRUCache<string, LineReview>;
  /** A forgotten player may still be in the write-ahead log. */
  purgeOwed: boolean;
}

export function createPlay(options: PlayOptions): Play {
  return {
    ...options,
    inGroup: groupCommit(options.db),
    searching: new Set(),
    preparing: new Map(),
    reviews: new LRUCache({ max: 200 }),
    purgeOwed: false,
  };
}

/** Who is acting, and where. */
export interface Actor {
  readonly playerId: string;
  /** The server whose standings apply; null outside servers, and in those that have not installed the bot. */
  readonly guildId: string | null;
  /** The server or, outside servers, the conversation. */
  readonly venueId: string;
}
