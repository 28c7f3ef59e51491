import { LRUCache } from 'lru-cache';

// The workers' FairQueue looks at all that waits for each job it gives out, and here thousands may wait.

/** A player's share of the main thread is one part in `parts`, and they may do `allowanceMs` of work at once beyond it. */
interface Terms {
  readonly parts: number;
  readonly allowanceMs: number;
}

/** Of each step. A move at the table takes less, and the limit on the number of requests is enough for such work. */
const FREE_MS = 0.5;
const LONGEST_DEBT_MS = 60_000;
const PLAYERS_TRACKED = 20_000;

/** A request that has waited longer is the next in its line, and is refused, which costs no commit and no picture. */
export const LONGEST_WAIT_MS = 2000;

/** How much of the main thread each player has had lately. Times are those of `performance.now`. */
export class Shares {
  readonly #paidOffAt = new LRUCache<string, number>({ max: PLAYERS_TRACKED });
  readonly #terms: Terms;

  constructor(terms: Terms) {
    this.#terms = terms;
  }

  charge(playerId: string, ms: number, now: number): void {
    if (ms <= FREE_MS) return;
    const from = Math.max(this.#paidOffAt.get(playerId) ?? 0, now);
    this.#paidOffAt.set(playerId, Math.min(from + (ms - FREE_MS) * this.#terms.parts, now + LONGEST_DEBT_MS));
  }

  isOver(playerId: string, now: number): boolean {
    return (this.#paidOffAt.peek(playerId) ?? 0) > now + this.#terms.allowanceMs * this.#terms.parts;
  }
}

export interface InLine {
  /** Null for the bot's own work, which has no share. */
  readonly playerId: string | null;
  readonly since: number;
}

/** First come, first served, but players who are over their share wait behind all others. Each one's requests keep their order. */
export class FairLine<Request extends InLine> {
  readonly #shares: Shares;
  readonly #front: Request[] = [];
  readonly #back: Request[] = [];
  readonly #countAtBack = new Map<string | null, number>();

  constructor(shares: Shares) {
    this.#shares = shares;
  }

  get isEmpty(): boolean {
    return this.#front.length + this.#back.length === 0;
  }

  /** How many would be served before a new request of this player's. */
  ahead(playerId: string | null, now: number): number {
    return this.#front.length + (this.#belongsAtBack(playerId, now) ? this.#back.length : 0);
  }

  push(request: Request): void {
    this.#front.push(request);
  }

  /** The request whose turn it is. Those at the back have none unless `isBackOpen`. */
  next(now: number, isBackOpen: boolean): Request | undefined {
    // Only now, as those who sent many at once had no debt when they did.
    while (this.#front.length > 0 && this.#belongsAtBack(this.#front[0].playerId, now)) {
      const request = this.#front.shift() as Request;
      this.#back.push(request);
      this.#count(request, 1);
    }
    const [first, behind] = [this.#front.at(0), isBackOpen ? this.#back.at(0) : undefined];
    return behind && (!first || now - behind.since > LONGEST_WAIT_MS) ? behind : first;
  }

  /** Takes out what `next` gave, and says where it was. */
  take(request: Request): 'front' | 'back' {
    if (request !== this.#back[0]) {
      this.#front.shift();
      return 'front';
    }
    this.#back.shift();
    this.#count(request, -1);
    return 'back';
  }

  #belongsAtBack(playerId: string | null, now: number): boolean {
    return playerId !== null && (this.#countAtBack.has(playerId) || this.#shares.isOver(playerId, now));
  }

  #count({ playerId }: Request, change: 1 | -1): void {
    const count = (this.#countAtBack.get(playerId) ?? 0) + change;
    if (count > 0) this.#countAtBack.set(playerId, count);
    else this.#countAtBack.delete(playerId);
  }
}

/** For each millisecond of their work. */
const REST_MS = 3;
const OTHERS_PLAYING_MS = 1000;

/**
 * While others are playing, those at the back go one at a time, with a rest after each. A thread that is never idle is
 * slow for everyone, whoever goes first: it collects more garbage, and leaves a small machine no core for hints.
 */
export class Rests {
  #othersSeenAt = Number.NEGATIVE_INFINITY;
  #begunAt: number | null = null;
  #endsAt = 0;

  msLeft(now: number): number {
    if (now - this.#othersSeenAt > OTHERS_PLAYING_MS) return 0;
    return this.#begunAt === null ? Math.max(0, this.#endsAt - now) : REST_MS;
  }

  noteOther(now: number): void {
    this.#othersSeenAt = now;
  }

  beginWork(now: number): void {
    this.#begunAt ??= now;
  }

  endWork(now: number): void {
    if (this.#begunAt !== null) this.#endsAt = now + Math.min(REST_MS * (now - this.#begunAt), OTHERS_PLAYING_MS);
    this.#begunAt = null;
  }
}
