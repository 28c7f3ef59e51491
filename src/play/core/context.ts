import { LRUCache } from 'lru-cache';
import type { Db } from '../../db/database.ts';
import { type GroupCommit, groupCommit } from '../../db/group-commit.ts';
import type { LineReview } from '../../solver/verdict.ts';
import type { Workers } from '../../workers/workers.ts';
import type { Deal } from '../game/deals.ts';
import { type Changes, createChanges } from './changes.ts';
import { type PlayerLimit, playerLimit } from './rate-limit.ts';

/** About twenty replays of ordinary games. */
const ANIMATION_BYTES = 12_000_000;

export interface PlayOptions {
  readonly db: Db;
  readonly workers: Workers;
  readonly now: () => number;
  /** True while the computer's clock is in doubt. No day is opened then, and nothing is posted. */
  readonly isClockInDoubt?: () => boolean;
  /** A whole number from 0 up to, but not including, `below`. */
  readonly random: (below: number) => number;
  readonly dailyTimezone: string;
  readonly dailySeed: string;
  /** The cue to call `refillStock` once the work in hand is done. */
  readonly onStockTaken?: () => void;
  /** The same for `refillPuzzles`. */
  readonly onPuzzleTaken?: () => void;
  /** Actions a minute for one player, over all clients. With none or 0 there is no limit. */
  readonly ratePerMinute?: number;
  /** Set where the browser table is on. Its `url` ends in a slash. */
  readonly table?: { readonly url: string; readonly isActivity: boolean };
  /** Told when a listener to `changes` throws. */
  readonly onListenerFault?: (error: unknown) => void;
}

/** What every function of this layer works with. */
export interface Play extends PlayOptions {
  readonly inGroup: GroupCommit;
  readonly changes: Changes;
  readonly limit: PlayerLimit;
  /** Results shared a moment ago, so that a double press posts once. */
  readonly recentShares: LRUCache<string, true>;
  /** The players who are waiting for a worker. */
  readonly searching: Set<string>;
  /** The daily deals being solved, by day. */
  readonly preparing: Map<string, Promise<Deal>>;
  /** Recent reviews, so that turning their pages does not search again. */
  readonly reviews: LRUCache<string, LineReview>;
  /** Recent replays, by all that they show. None names a player. */
  readonly animations: LRUCache<string, Uint8Array, () => Promise<Uint8Array>>;
  /** A forgotten player may still be in the write-ahead log, or missing from the backups' list, as after a kill. */
  purgeOwed: boolean;
}

export function createPlay(options: PlayOptions): Play {
  return {
    ...options,
    inGroup: groupCommit(options.db),
    changes: createChanges(options.db, options.onListenerFault ?? console.error),
    limit: playerLimit(options.ratePerMinute ?? 0, options.now),
    recentShares: new LRUCache({ max: 1000, ttl: 60_000 }),
    searching: new Set(),
    preparing: new Map(),
    reviews: new LRUCache({ max: 200 }),
    animations: new LRUCache({
      maxSize: ANIMATION_BYTES,
      sizeCalculation: (gif) => gif.length,
      fetchMethod: (_key, _stale, { context: draw }) => draw(),
      ignoreFetchAbort: true,
    }),
    purgeOwed: true,
  };
}

/** Who is acting, and where. */
export interface Actor {
  readonly playerId: string;
  /** The server whose standings apply; null outside servers, and in those that have not installed the bot. */
  readonly guildId: string | null;
  /** The server or, outside servers, the conversation. */
  readonly venueId: string;
  /** As others there see it. */
  readonly name?: string;
  readonly isAtTable?: boolean;
  /** Their moves were made earlier, so they may go into a game that is set aside, and do not make it the current one. */
  readonly isCatchingUp?: boolean;
  /** Whether the client that asked has gone, so that no answer could be shown. */
  readonly hasLeft?: () => boolean;
  /** That of their client. */
  readonly locale?: string;
  /** Set in any server, installed or not. */
  readonly serverLocale?: string | null;
}
