import { type Answer, rateLimited } from './answer.ts';
import { Allowance } from './rate-limit.ts';
import type { ApiRequest } from './route.ts';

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
  'follow-up': WEBHOOK,
  'get-reply': WEBHOOK,
  'edit-reply': WEBHOOK,
  'delete-reply': WEBHOOK,
};

const SWEEP_ABOVE = 10_000;

/** A limit for each route in each channel, and one for each interaction's token. */
export class RouteLimits {
  readonly #allowances = new Map<string, Allowance>();

  /** Gives `answer` with the limit's headers, or a 429 without running it. */
  apply({ route, params }: ApiRequest, answer: () => Answer): Answer {
    const bucket = BUCKETS[route];
    if (!bucket) return answer();
    const allowance = this.#allowanceFor(`${bucket.name} ${params.token ?? params.channel}`, bucket);
    const given = allowance.take() ? answer() : rateLimited(allowance.resetsInMs, false);
    const headers = {
      'x-ratelimit-bucket': bucket.name,
      'x-ratelimit-limit': String(bucket.limit),
      'x-ratelimit-remaining': String(allowance.remaining),
      'x-ratelimit-reset-after': String(allowance.resetsInMs / 1000),
    };
    return { ...given, headers: { ...headers, ...given.headers } };
  }

  #allowanceFor(key: string, { limit, windowMs }: Bucket): Allowance {
    if (this.#allowances.size > SWEEP_ABOVE) {
      for (const [old, { resetsInMs }] of this.#allowances) if (resetsInMs === 0) this.#allowances.delete(old);
    }
    const allowance = this.#allowances.get(key) ?? new Allowance(limit, windowMs);
    this.#allowances.set(key, allowance);
    return allowance;
  }
}
