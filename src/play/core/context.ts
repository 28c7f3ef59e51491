import type { Db } from '../../db/database.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Workers } from '../../workers/workers.ts';
import type { Changes } from './changes.ts';
import type { Queue } from './queue.ts';
import type { RateLimit } from './rate-limit.ts';

export interface PlayOptions {
  readonly db: Db;
  readonly workers: Workers;
  readonly now: () => number;
  /** True while the computer's clock is in doubt. No day is opened then, and nothing is posted. */
  readonly isClockInDoubt?: () => boolean;
  /** Whether Discord's presses reach the bot. Left out, the bot is never taken to have been down. */
  readonly isConnected?: () => boolean;
  /** A whole number from 0 up to, but not including, `below`. */
  readonly random: (below: number) => number;
  readonly dailyTimezone: string;
  readonly dailySeed: string;
  /** The cue to call `refillDeals` once the work in hand is done. */
  readonly onDealTaken?: () => void;
  /** The same for `refillPuzzles`. */
  readonly onPuzzleTaken?: () => void;
  /** Actions a minute for one player, over all clients. With none or 0 there is no limit. */
  readonly ratePerMinute?: number;
  /** Set where the browser table is on. Its `url` ends in a slash. */
  readonly table?: { readonly url: string; readonly isActivity: boolean };
  /** Told of a fault that fails no command, such as that of a listener to `changes`. */
  readonly onFault?: (error: unknown, what: string) => void;
}

/** What every function of this layer works with. Clients pass it on, and leave its database alone. */
export interface Play extends PlayOptions {
  readonly features: readonly Feature[];
  readonly commands: Feature['commands'];
  readonly queue: Queue;
  readonly changes: Changes;
  readonly limit: RateLimit;
  /** The players who are waiting for a worker. */
  readonly searching: Set<string>;
  /** See `inMemory`. */
  readonly memory: Map<(play: Play) => unknown, unknown>;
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

/** `destroys` deals, restarts, deletes or ends something, and `costs` may mark a deal as helped. */
export type Risk = 'safe' | 'destroys' | 'costs';

export type Handler<Fields, Value> = (play: Play, actor: Actor, fields: Fields) => Value;

/** All that a folder of this layer adds to it. Each hook runs in the transaction of the change that it follows. */
export interface Feature {
  readonly commands: Readonly<Record<string, { readonly risk: Risk; readonly run: CallableFunction }>>;
  onRename?(play: Play, venueId: string, playerId: string): void;
  onServerLanguage?(play: Play, guildId: string): void;
  /** The player has been hidden in a server or restored, by an admin or as they left it or came back. */
  onHidden?(play: Play, guildId: string, playerId: string): void;
  /** Runs before the player's rows are deleted. Returns what to tell them of anything that has to stay. */
  onForget?(play: Play, playerId: string): readonly Phrase[];
  /** Keeps a restore from undoing what people have seen since the backup. `live` is null where it cannot be read. */
  onRestore?(play: Play, live: Db | null): void;
  /** Ends or deletes what has had its time. Runs every minute. */
  tidy?(play: Play): void | Promise<void>;
}

/** What a feature holds in memory, made once for each `Play`. */
export function inMemory<State>(make: (play: Play) => State): (play: Play) => State {
  return (play) => {
    const { memory } = play;
    if (!memory.has(make)) memory.set(make, make(play));
    return memory.get(make) as State;
  };
}
