import { type Answer, errorAnswer, rateLimited } from '../http.ts';
import { timeOf } from '../model/state.ts';
import type { World } from '../model/world.ts';
import type { ApiRequest } from './route.ts';

/** Counts events in fixed windows of time, each opened by the first event after the last one closed. */
export class RateLimit {
  readonly #limit: number;
  readonly #windowMs: number;
  readonly #now: () => number;
  #used = 0;
  #closesAt = Number.NEGATIVE_INFINITY;

  constructor(limit: number, windowMs: number, now = () => performance.now()) {
    this.#limit = limit;
    this.#windowMs = windowMs;
    this.#now = now;
  }

  get resetsInMs(): number {
    return Math.max(0, Math.ceil(this.#closesAt - this.#now()));
  }

  get remaining(): number {
    return this.resetsInMs > 0 ? this.#limit - this.#used : this.#limit;
  }

  /** False, and nothing is counted, if there is not room for all of them. */
  take(count = 1): boolean {
    if (this.resetsInMs === 0) {
      this.#used = 0;
      this.#closesAt = this.#now() + this.#windowMs;
    }
    if (this.#used + count > this.#limit) return false;
    this.#used += count;
    return true;
  }
}

interface Bucket {
  readonly name: string;
  readonly limit: number;
  readonly windowMs: number;
}

const WEBHOOK: Bucket = { name: 'webhook', limit: 5, windowMs: 2000 };

/** Discord does not publish its numbers. These are the ones that bot authors commonly report from its headers. */
const BUCKETS: Partial<Record<ApiRequest['route'], Bucket>> = {
  post: { name: 'post', limit: 5, windowMs: 5000 },
  'edit-message': { name: 'edit', limit: 5, windowMs: 5000 },
  'delete-message': { name: 'delete', limit: 5, windowMs: 1000 },
  member: { name: 'member', limit: 5, windowMs: 1000 },
  'follow-up': WEBHOOK,
  'get-reply': WEBHOOK,
  'edit-reply': WEBHOOK,
  'delete-reply': WEBHOOK,
};

const SWEEP_ABOVE = 10_000;

/** A limit for each route in each channel or server, and one for each interaction's token. */
export class RouteLimits {
  readonly #limits = new Map<string, RateLimit>();

  /** Gives `answer` with the limit's headers, or a 429 without running it. */
  apply({ route, params }: ApiRequest, answer: () => Answer): Answer {
    const bucket = BUCKETS[route];
    if (!bucket) return answer();
    const rate = this.#limitFor(`${bucket.name} ${params.token ?? params.channel ?? params.guild}`, bucket);
    const given = rate.take() ? answer() : rateLimited(rate.resetsInMs, false);
    const headers = {
      'x-ratelimit-bucket': bucket.name,
      'x-ratelimit-limit': String(bucket.limit),
      'x-ratelimit-remaining': String(rate.remaining),
      'x-ratelimit-reset-after': String(rate.resetsInMs / 1000),
    };
    return { ...given, headers: { ...headers, ...given.headers } };
  }

  #limitFor(key: string, { limit, windowMs }: Bucket): RateLimit {
    if (this.#limits.size > SWEEP_ABOVE) {
      for (const [old, { resetsInMs }] of this.#limits) if (resetsInMs === 0) this.#limits.delete(old);
    }
    const rate = this.#limits.get(key) ?? new RateLimit(limit, windowMs);
    this.#limits.set(key, rate);
    return rate;
  }
}

/** Three in six seconds for each channel, by the world's clock. The route's own headers do not show this limit. */
export class OldEditLimit {
  readonly #limits = new Map<string, RateLimit>();
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  refusalOf({ route, params }: ApiRequest): Answer | undefined {
    const { oldEditStatus: status, now } = this.#world;
    if (!status || route !== 'edit-message' || now() - timeOf(params.message) <= 3_600_000) return undefined;
    const rate = this.#limits.get(params.channel) ?? new RateLimit(3, 6000, now);
    this.#limits.set(params.channel, rate);
    if (rate.take()) return undefined;
    const [code, seconds] = [30_046, rate.resetsInMs / 1000];
    const message = 'Maximum number of edits to messages older than 1 hour reached.';
    if (status === 400) return errorAnswer(status, code, message);
    const headers = { 'retry-after': String(Math.ceil(seconds)), 'x-ratelimit-scope': 'shared' };
    return { status, code, json: { message, code, retry_after: seconds, global: false }, headers };
  }
}
